#pragma once

#include "ui/shell/players/roster_model.h"
#include "ui/shell/window/services.h"

#include <QButtonGroup>

class QGridLayout;

namespace Ui {
class PlayersPage;
}

namespace sobremesa {

class GroupMenu;
class ImportDialog;
class PlayerActions;

/// The roster: add, search, rename, choose a look, import and export.
class PlayersPage : public Page
{
    Q_OBJECT

public:
    explicit PlayersPage(const Services &services);
    ~PlayersPage() override;
    Q_DISABLE_COPY_MOVE(PlayersPage)

    void takeFocus() override;
    void importFrom(const QString &path);

signals:
    void recordChosen(sobremesa::PlayerId player);

protected:
    void retranslate() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addChoices(QButtonGroup &group, QGridLayout &grid, int count, int Player::*part);
    void select(PlayerId player);
    void showSelected();
    [[nodiscard]] Player selected() const;

    void add();
    void change(const std::function<void(Player &)> &edit);
    void connectLists();
    void paste();
    void preview(const QString &title, const std::function<QByteArray()> &read);
    void takeImport(const ImportDialog &dialog);
    void say(const QString &news);
    void exportTo(const QString &path);

    Services m_services;
    std::unique_ptr<Ui::PlayersPage> m_ui;
    RosterModel *m_model;
    GroupMenu *m_groups;
    PlayerActions *m_actions = nullptr;
    std::function<void()> m_undo; ///< Of the import that the news is about.
    QButtonGroup m_emblems;
    QButtonGroup m_colours;
    PlayerId m_selected;
};

} // namespace sobremesa
