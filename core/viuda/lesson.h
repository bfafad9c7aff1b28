#pragma once

#include "core/viuda/match.h"

namespace sobremesa::viuda {

/// A first round on a fixed deal, in which the first of three seats learns each move by making it.
class LessonMatch : public ViudaMatch
{
public:
    enum class Step : std::uint8_t { Take, Swap, Wild, Knock, ForcedSwap };

    /// The second telling goes back to before the learner's knock, and has a rival knock first.
    LessonMatch(const QList<Participant> &seats, bool isRetold);

    /// The one that the learner is at, or has just done.
    [[nodiscard]] Step step() const;
    /// The next move, whoever is to make it. The round must be in play.
    [[nodiscard]] Command scripted() const;
    /// The forced swap may be any.
    [[nodiscard]] bool allows(const Command &command) const;

private:
    QStringList m_script;
    bool m_isRetold;
};

} // namespace sobremesa::viuda
