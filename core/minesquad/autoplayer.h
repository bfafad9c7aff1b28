#pragma once

#include "core/minesquad/input.h"
#include "core/minesquad/survey.h"

namespace sobremesa::minesquad {

constexpr int autoplayLimitTicks = 30 * 60 * ticksPerSecond;

/// Plays as a person does: it sees the view, and taps one key at a time. It never guesses.
class Autoplayer
{
public:
    /// The view must outlive it, and be played with no other input from now on.
    explicit Autoplayer(const View &view);

    /// For the next tick.
    Input decide();

private:
    /// A step or a beacon in a direction, or with none, standing still.
    struct Move {
        std::optional<Direction> direction;
        bool plants = false;
    };

    [[nodiscard]] std::optional<Direction> aim() const;
    [[nodiscard]] bool isWanted(const PickUp &pickUp, int cost) const;
    [[nodiscard]] Grid<int> dangers() const;
    [[nodiscard]] Move towardsGoal() const;
    [[nodiscard]] bool isThreatened() const;
    int ticksUntouched(std::optional<Direction> step);
    Move safest(Move wanted);
    Input carryOut(Move move);

    const View &m_view;
    Survey m_survey;
    Random m_guesses; ///< Of where wandering enemies will turn.
    int m_restUntil = 0;
};

} // namespace sobremesa::minesquad
