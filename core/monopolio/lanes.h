#pragma once

#include "core/monopolio/rules.h"

namespace sobremesa::monopolio {

/// The first rounds of several games, side by side in 32 bits, so that the compiler can move their
/// money in vector registers. Where a throw leads and what it costs is asked of playTurn().
class Lanes
{
public:
    static constexpr int width = 16;
    static constexpr int mostRounds = 128;
    /// So many games' sums of squares fit in 63 bits.
    static constexpr qint64 mostGames = qint64{1} << 14;

    /// Over the games that went on after a round. Squares are of the distance from the start.
    struct Sums {
        Balances balances{};
        Balances squares{};
    };

    explicit Lanes(const Options &settings);

    /// How many it plays of each game: none, if the money is too much for it.
    [[nodiscard]] int rounds() const { return m_rounds; }

    /// Games `first` and on, each as far as it could take them. Of one that has ended, only the
    /// round, the balances and the bankrupt are true.
    std::array<State, width> play(Seed seed, qint64 first);

    // Of all that it has played.
    [[nodiscard]] const Sums &sumsAfter(qint64 round) const { return m_sums[round]; }
    [[nodiscard]] qint64 landings(Square square) const;

private:
    using Lane = std::array<std::int32_t, width>;
    struct Games;

    void playTurns(Games &games, int seat);
    void addSums(const Games &games);

    Options m_settings;
    int m_rounds = 0;
    std::array<Sums, mostRounds + 1> m_sums{};
    std::array<std::array<std::int32_t, squareCount>, width> m_landings{};
};

} // namespace sobremesa::monopolio
