#pragma once

#include "ui/shell/window/services.h"

class QMenu;

namespace Ui {
class PlayerActions;
}

namespace sobremesa {

/// What can be done to the selected players, be they one or many.
class PlayerActions : public QWidget
{
    Q_OBJECT

public:
    PlayerActions(const Services &services, QWidget *parent);
    ~PlayerActions() override;
    Q_DISABLE_COPY_MOVE(PlayerActions)

    /// It also words everything anew.
    void offerFor(const QList<Player> &players);

private:
    void guard(const std::function<void()> &act);
    void fillGroups(QMenu &menu);
    void changeEach(const std::function<Player(Player)> &change);
    void askToMerge();
    void askToRemove();
    void confirmRemoval(const QList<Player> &players, int results);

    Services m_services;
    std::unique_ptr<Ui::PlayerActions> m_ui;
    QList<Player> m_players;
};

} // namespace sobremesa
