#pragma once

#include "ui/common/frame/game_setup.h"
#include "ui/viuda/rule_sets.h"

class QCheckBox;

namespace Ui {
class ViudaSetup;
}

namespace sobremesa::viuda {

/// The game at a glance, and the house rules.
class SetupView : public GameSetup
{
    Q_OBJECT

public:
    explicit SetupView(const PageServices &services);
    ~SetupView() override;

    [[nodiscard]] Seating seating() const override;
    void refresh(const QList<Participant> &seats) override;
    [[nodiscard]] MatchRequest request(const QList<Participant> &seats) override;

private:
    /// In the order of `switches`.
    [[nodiscard]] QList<QCheckBox *> boxes() const;
    void connectRules();
    void choose(const Options &rules);
    void showRules();
    void showSaved();
    void askForName();
    void askToDelete();
    void askForChips();

    std::unique_ptr<Ui::ViudaSetup> m_ui;
    PlayerBook &m_players;
    RuleSets m_sets;
    Options m_rules;
    QStringList m_names; ///< Of those who are seated.
};

} // namespace sobremesa::viuda
