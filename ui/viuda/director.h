#pragma once

#include "core/viuda/advice.h"
#include "ui/common/preferences.h"
#include "ui/viuda/scene.h"

#include <QTimer>

namespace sobremesa::viuda {

/// Keeps a match's time: when a computer player moves, when the hands are turned, and whose cards
/// are in sight. It knows no widget.
class Director : public QObject
{
    Q_OBJECT

public:
    Director(const Preferences &preferences, QObject *parent);

    /// From wherever the match stands. Null lets go of it.
    void follow(ViudaMatch *match, bool isReplay);
    /// To be called after each of the match's moves.
    void onMoved();
    void setRunning(bool running);

    [[nodiscard]] const Viewpoint &viewpoint() const { return m_viewpoint; }
    /// A person is to move, and can see their cards.
    [[nodiscard]] bool awaitsPerson() const;
    [[nodiscard]] bool isSkipping() const { return m_isSkipping; }

    void liftCurtain();
    /// Where several people play, hides the hand that is in sight.
    void drawCurtain();
    /// Goes straight to the end of a showdown that is being revealed.
    void hurry();
    void dealNextRound();
    /// Lets the computer players finish the match unseen.
    void skipToResult();
    void askForHint();

signals:
    /// There is a new scene to show, over this long.
    void changed(int milliseconds);
    void hinted(const sobremesa::viuda::Advice &advice);

private:
    [[nodiscard]] int paced(int milliseconds) const;
    [[nodiscard]] int lengthOfLastMove() const;
    [[nodiscard]] bool hasSeveralPeople() const { return m_match->peopleIn().size() > 1; }
    void chooseSeat();
    void showBeat(Beat beat);
    void wait(int milliseconds);
    void step();
    void moveComputer(Level level);
    template <typename Work, typename Use>
    void think(Work work, Use use);

    const Preferences &m_preferences;
    ViudaMatch *m_match = nullptr;
    Viewpoint m_viewpoint;
    QTimer m_timer;
    /// Counts what makes a thought stale: a move, a pause, another match.
    quint64 m_moment = 0;
    bool m_isReplay = false;
    bool m_isRunning = false;
    bool m_isSkipping = false;
    bool m_dealsItself = false;
};

} // namespace sobremesa::viuda
