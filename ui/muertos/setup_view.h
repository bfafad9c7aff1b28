#pragma once

#include "core/muertos/terms.h"
#include "ui/common/game_page.h"

#include <QButtonGroup>

namespace Ui {
class MuertosSetup;
}

namespace sobremesa::muertos {

/// The rules at a glance, the ways to play, and who plays.
class SetupView : public QWidget
{
    Q_OBJECT

public:
    explicit SetupView(QWidget *parent = nullptr);
    ~SetupView() override;

    void setUp(const PageServices &services);
    /// So that someone who comes back from a match finds its way of playing chosen.
    void selectMode(Mode mode);
    /// Reads the players' figures anew, and words everything.
    void refresh();
    /// Who is to start the next game of two seats that is set up here.
    void rememberStarter(const Terms &next);

signals:
    void matchRequested(const sobremesa::MatchRequest &request);
    void helpRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void addChoices();
    void showAllModes();
    void chooseMode();
    void showPlayersFigures();
    void requestMatch();
    [[nodiscard]] Mode mode() const { return static_cast<Mode>(m_modes.checkedId()); }
    [[nodiscard]] Level level() const { return static_cast<Level>(m_levels.checkedId()); }
    void orderTabs();

    std::unique_ptr<Ui::MuertosSetup> m_ui;
    const PageServices *m_services = nullptr;
    QButtonGroup m_modes;
    QButtonGroup m_levels;
    QString m_toShare;
};

} // namespace sobremesa::muertos
