#pragma once

#include "core/viuda/evaluator.h"
#include "core/viuda/memory.h"
#include "core/viuda/table.h"

#include <functional>

namespace sobremesa::viuda {

/// Imagines the cards that one seat cannot see. Each other hand keeps the cards that were seen to
/// go into it, and is the likelier the better it explains what its player did.
class Inference
{
public:
    /// How well a hand explains what that seat did. From 1 to 2⁴⁶.
    using Weigh = std::function<std::uint64_t(Seat, const Hand &)>;

    /// It weighs `guesses` hands for each other player, by `hard`'s weights unless it is given
    /// others.
    Inference(const View &view, const Memory &memory, int guesses, Random &random);
    Inference(const View &view, const Memory &memory, int guesses, Random &random,
              const Weigh &weigh);

    /// One whole deal that agrees with the view.
    [[nodiscard]] State imagine(Random &random) const;
    /// At a crowded table, the hands drawn last are made of leftovers that explain nothing. This
    /// trades hidden cards between hands, by the Metropolis rule, until each has had its chance.
    void settle(State &imagined, const Weigh &weigh, Random &random) const;

private:
    using CardSet = std::uint64_t;

    struct Guess {
        Hand hand;
        CardSet cards = 0;
        std::uint64_t weightSoFar = 0; ///< Of this guess and all before it.
    };

    struct Rival {
        Seat seat;
        std::vector<Card> known;
        std::vector<Guess> guesses; ///< None if the player has given nothing away.
    };

    static CardSet setOf(std::span<const Card> cards);
    [[nodiscard]] Hand completed(std::span<const Card> known, CardSet taken, Random &random) const;
    [[nodiscard]] Hand handFor(const Rival &rival, CardSet taken, Random &random) const;

    View m_view;
    std::vector<Card> m_unseen;
    std::vector<Rival> m_rivals;
};

} // namespace sobremesa::viuda
