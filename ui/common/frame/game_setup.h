#pragma once

#include "ui/common/game_texts.h"
#include "ui/common/page_services.h"
#include "ui/common/player_box.h"

class QAbstractButton;
class QButtonGroup;
class QSpinBox;

namespace sobremesa {

/// Who may sit down to a game.
struct Seating {
    int fewest = 1;
    int most = fewest;
    int usual = most;
    /// Where the game's own choices settle how many are picked. Otherwise people say.
    std::optional<int> settled;
    /// The computer's, in the language of the moment. With none, only people are picked.
    QList<GameMode> levels;
    /// For the seats after the first, until something else is chosen.
    PlayerBox::Choice others = noPlayer;
    /// Everyone in the room plays, and nobody is picked.
    bool isWholeRoom = false;
    /// Why the seats might be drawn by lot, in a game that offers it.
    QString reasonForLot;
};

/// A game's own choices before a match, which it remembers. The frame has the seats and buttons.
class GameSetup : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    [[nodiscard]] virtual Seating seating() const = 0;
    /// Words everything anew for these people, whenever they, the language or the day change.
    virtual void refresh(const QList<Participant> & /*seats*/) {}
    /// Before that, when the people have changed or come back from a match.
    virtual void welcome(const QList<Participant> & /*seats*/) {}

    /// Before a match that starts by itself with a room of phones.
    virtual void suitPhones() {}

    /// Whether Enter goes on with what was left, if anything was, rather than begin a match.
    [[nodiscard]] virtual bool leadsWithWhatIsSaved() const { return false; }
    /// Its own button for that, which comes after an unfinished match; or null.
    [[nodiscard]] virtual QWidget *savedOffer() const { return nullptr; }

    [[nodiscard]] virtual bool canPlay() const { return true; }
    /// Throws Error, which is shown, if a choice is wrong.
    [[nodiscard]] virtual MatchRequest request(const QList<Participant> &seats) { return {seats}; }

signals:
    /// The frame then asks for the seating, and refreshes it.
    void changed();
    /// By a button of its own.
    void matchRequested(const sobremesa::MatchRequest &request);

protected:
    /// Makes the buttons one choice, by their order, which is kept under that key.
    void rememberChoice(QButtonGroup &group, const QList<QAbstractButton *> &buttons,
                        Preferences &preferences, const QString &key, int usual = 0);
    void rememberNumber(QSpinBox &box, Preferences &preferences, const QString &key, int usual);
    void rememberSwitch(QAbstractButton &button, Preferences &preferences, const QString &key);
};

} // namespace sobremesa
