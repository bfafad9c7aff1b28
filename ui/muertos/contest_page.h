#pragma once

#include "core/muertos/contest.h"
#include "ui/common/frame/play_page.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace Ui {
class ContestPage;
}

namespace sobremesa::muertos {

/// A contest on the big screen, with its host's buttons and its clock.
class ContestPage : public PlayPageOf<contest::Rules>
{
    Q_OBJECT

public:
    explicit ContestPage(const PageServices &services);
    ~ContestPage() override;

    [[nodiscard]] EndingTexts endingTexts() const override;

protected:
    void matchChanged() override;
    void moved() override;
    void runningChanged() override;
    void retranslate() override;

private:
    void startClock();
    void tick();
    void showClock();
    void endRound();

    std::unique_ptr<Ui::ContestPage> m_ui;
    QTimer m_second;
    /// Sixty people move more often than a screen can show.
    QTimer m_redraw;
    int m_secondsLeft = 0;
};

} // namespace sobremesa::muertos
