#pragma once

#include "core/match/game.h"

#include <QObject>

namespace sobremesa {

/// A bot's work on one move or hint.
struct Thought {
    using Deed = std::function<void()>;

    /// Gives what is then to be done on the host's thread. A long one owns all that it reads.
    std::function<Deed()> think;
    Effort effort = Effort::Slight;
};

/// Has one thought at a time: a long one on another thread, and any other on the spot.
class Thinker : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// In place of any other.
    void begin(const Thought &thought);
    /// What it comes to will not be done. So too when the thinker is destroyed.
    void drop();

    [[nodiscard]] bool isBusy() const { return m_watcher != nullptr; }

private:
    QObject *m_watcher = nullptr;
};

} // namespace sobremesa
