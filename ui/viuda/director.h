#pragma once

#include "core/match/screen.h"
#include "ui/common/preferences.h"
#include "ui/viuda/scene.h"

#include <QTimer>

namespace sobremesa::viuda {

/// Says whose cards are in sight and when the hands are turned, and has the computer players wait
/// for the table to show each move. It knows no widget.
class Director : public QObject
{
    Q_OBJECT

public:
    explicit Director(const Preferences &preferences);

    /// From wherever the match stands. Null lets go of it.
    void follow(Screen *screen);
    /// To be called after each of the match's moves.
    void onMoved();
    void setRunning(bool running);

    [[nodiscard]] const Viewpoint &viewpoint() const { return m_viewpoint; }
    /// A person is to move, and can see their cards.
    [[nodiscard]] bool awaitsPerson() const;
    [[nodiscard]] bool isSkipping() const { return m_screen->driver().isRushing(); }

    /// Someone who is still in has not left their seat for good.
    [[nodiscard]] bool isAttended() const;

    void liftCurtain();
    /// Where several people play, hides the hand that is in sight.
    void drawCurtain();
    /// The same, for someone who has finished looking at their new hand. Play then goes on.
    void hideNewHand();
    /// Goes straight to the end of a showdown that is being revealed.
    void hurry();
    void dealNextRound();
    /// Lets the computer players finish the match unseen.
    void skipToResult();

signals:
    /// There is a new scene to show, over this long.
    void changed(int milliseconds);

private:
    [[nodiscard]] Client<Rules> &client() const
    {
        return static_cast<Client<Rules> &>(m_screen->client());
    }
    [[nodiscard]] const Table &table() const { return client().view().table; }
    [[nodiscard]] int paced(int milliseconds) const;
    [[nodiscard]] int lengthOfLastMove() const;
    [[nodiscard]] Viewpoint::Linger lingerAfterMove() const;
    void chooseSeat();
    void onSeatsChanged();
    void showBeat(Beat beat);
    void wait(int milliseconds);
    void step();

    const Preferences &m_preferences;
    Screen *m_screen = nullptr;
    Viewpoint m_viewpoint;
    QTimer m_timer;
    bool m_isRunning = false;
};

} // namespace sobremesa::viuda
