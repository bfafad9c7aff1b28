#pragma once

#include "core/match/thinker.h"

#include <QTimer>

#include <map>

namespace sobremesa {

class AnyHost;

/// Asks a match's bots to move, each when its seat is due and its pause is over. It knows no
/// widget, and must not outlive the host.
class Driver : public QObject
{
    Q_OBJECT

public:
    explicit Driver(AnyHost &host, QObject *parent = nullptr);

    /// It begins stopped. Stopping it drops what the bots were thinking.
    void setRunning(bool running) { set(m_isRunning, running); }
    /// The same, for a page that is paused or has something to show first.
    void setHeld(bool held) { set(m_isHeld, held); }
    /// Whether it also makes the table's moves, such as dealing, which are otherwise left to
    /// people.
    void setUnattended(bool unattended) { set(m_isUnattended, unattended); }
    /// With no pauses, and many moves at a time where there is nothing to decide.
    void setRushing(bool rushing);
    [[nodiscard]] bool isRushing() const { return m_isRushing; }

    /// 100 gives the usual pauses, and 0 none.
    void setPacePercent(int percent) { m_pacePercent = percent; }
    /// Divides the pauses.
    void setSpeed(int speed) { m_speed = speed; }

    /// The first bot that is due moves here and now, even if held. False if there is none.
    bool hurry();

private:
    static constexpr int table = -1;

    /// The pause and the thought before one seat's move, or the table's.
    struct Job {
        int moveNumber = -1;
        QTimer pause;
        Thinker thinker;
    };

    /// For the seats that have none yet.
    void addJobs();
    void set(bool &flag, bool value);
    [[nodiscard]] bool isWanted(int index) const;
    void review();
    void dropAll();
    void act(int index);

    AnyHost &m_host;
    std::map<int, Job> m_jobs;
    int m_pacePercent = 100;
    int m_speed = 1;
    bool m_isRunning = false;
    bool m_isHeld = false;
    bool m_isUnattended = false;
    bool m_isRushing = false;
};

} // namespace sobremesa
