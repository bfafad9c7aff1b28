#pragma once

#include "core/monopolio/view.h"

#include <vector>

namespace sobremesa::monopolio {

/// The true means, from the Markov chain of a token's square. They suppose that nobody runs short
/// of money, so that every game lasts as long and every charge is paid in full.
class ExactFigures
{
public:
    using Means = std::array<double, playerCount>;

    /// Before the first round.
    explicit ExactFigures(const Options &settings);

    /// Forwards only.
    void advanceTo(qint64 round);

    [[nodiscard]] const Means &meanBalances() const { return m_balances; }
    /// Of all the turns so far, after a round at least.
    [[nodiscard]] double landingShare(Square square) const;

private:
    /// What a round holds for tokens that all begin it on one square.
    struct Prospect {
        std::array<double, squareCount> next{};
        double salary = 0;
        Means gains{}; ///< From the charges, before any doubling.
    };

    /// More than one only once the chain has settled, when each is like the last.
    void playRounds(qint64 count);

    View m_view; ///< Only for its round and multiplier.
    qint64 m_rounds = 0;
    std::array<Prospect, squareCount> m_prospects{};
    std::array<double, squareCount> m_where{1};
    std::array<double, squareCount> m_landings{};
    Means m_balances{};
};

} // namespace sobremesa::monopolio
