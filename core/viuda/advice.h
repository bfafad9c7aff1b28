#pragma once

#include "core/viuda/aim.h"
#include "core/viuda/memory.h"

namespace sobremesa::viuda {

/// A hint: the move of `hard`, its reason and its risk.
struct Advice {
    enum class Reason : std::uint8_t {
        WidowIsBetter, ///< Five unseen cards are the better bet.
        HandIsBetter,  ///< Than five unseen cards.
        Improves,
        Prepares, ///< A swap that gains nothing yet, but opens a draw or denies a card.
        BestForced,
        NothingHelps,
        Waits, ///< A swap would improve the hand, but it would help the others more.
        GoodEnough,
    };

    Command command;
    Reason reason = Reason::NothingHelps;
    Hand result{};  ///< The hand after the move, or the same hand if the widow is taken unseen.
    int losses = 0; ///< In so many of `samples` rounds like this one, the move ends lowest.
    int samples = 1;
    Aim aim;

    [[nodiscard]] int riskPercent() const { return (100 * losses + samples / 2) / samples; }
};

/// For the seat whose turn it is. The same Random gives the same advice.
Advice advise(const View &view, const Memory &memory, Random random);
/// With the reason for a move whose risk has been counted already.
Advice adviceFor(const View &view, const Command &command, int losses, int samples);

/// Every move that the seat whose turn it is may make.
std::vector<Command> legalMoves(const View &view);

/// The hand after a move, as far as the view can tell.
Hand handAfter(const View &view, const Command &command);

} // namespace sobremesa::viuda
