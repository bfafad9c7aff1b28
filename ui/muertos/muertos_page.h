#pragma once

#include "core/muertos/match.h"
#include "ui/common/game_page.h"

#include <QTimer>

namespace Ui {
class MuertosPage;
}

namespace sobremesa::muertos {

/// Joins the panels to the match. All that it shows or plays follows from the match's view, which
/// holds the counts and no secret.
class MuertosPage : public GamePage
{
    Q_OBJECT

public:
    explicit MuertosPage(const PageServices &services);
    ~MuertosPage() override;

    void takeFocus() override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void matchChanged() override;
    void runningChanged() override;
    void retranslate() override;

    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void connectPanels();
    void limitSize();

    [[nodiscard]] MuertosMatch *match() const { return matchAs<MuertosMatch>(); }
    [[nodiscard]] QList<Avatar> guessers() const;
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] Seat padSeat() const;
    [[nodiscard]] QString subtitle() const;
    [[nodiscard]] int animation(int milliseconds) const;

    void readTally();
    void followViewer();
    void showMatch();
    void showCoach();
    void showView(QWidget *view);
    void scheduleComputer();

    void send(const Command &command);
    void onMoved();
    void onGuessed(const Guessed &event);
    void onRevealed(const Revealed &ending);
    void complain(const std::function<QString()> &why);
    void suggest();
    void openReview();
    void playAgain();

    std::unique_ptr<Ui::MuertosPage> m_ui;
    QTimer m_computer;
    bool m_isOwnMove = false;
    /// A match of the number of the day that whoever is playing now may neither see nor hear.
    bool m_isVeiled = false;
    /// The player's results in this mode. Read at the start, so that the end never waits for a
    /// disk.
    QList<SeatResult> m_tally;
};

} // namespace sobremesa::muertos
