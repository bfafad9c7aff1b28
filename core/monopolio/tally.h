#pragma once

#include "core/match/share.h"
#include "core/monopolio/rules.h"

#include <vector>

namespace sobremesa::monopolio {

class Lanes;

/// What to simulate: games 0 to `games` − 1 of a seed.
struct Experiment {
    static constexpr qint64 mostGames = 100'000'000;

    Options settings;
    bool thenInflation = false;
    qint64 games = 1;
    Seed seed = 0;
};

/// An exact sum of up to 128 bits, which no standard type holds.
class WideSum
{
public:
    void add(std::uint64_t value)
    {
        m_low += value;
        if (m_low < value) [[unlikely]]
            ++m_high;
    }
    void add(const WideSum &other)
    {
        add(other.m_low);
        m_high += other.m_high;
    }
    /// Of a value below 2^63.
    void addSquare(std::uint64_t value)
    {
        const std::uint64_t high = value >> 32;
        if (high == 0) [[likely]] {
            add(value * value);
            return;
        }
        const std::uint64_t low = value & 0xFFFFFFFF;
        add(low * low);
        add((high * low) << 33);
        m_high += high * high + ((high * low) >> 31);
    }

    [[nodiscard]] double value() const;
    bool operator==(const WideSum &) const = default;

private:
    std::uint64_t m_low = 0;
    std::uint64_t m_high = 0;
};

/// The sums of any number of games, in a fixed space. They are all integers, so they come out
/// the same in whatever order, and on however many threads, the games are played.
class Tally
{
public:
    using PerSeat = std::array<qint64, playerCount>;

    struct Game {
        qint64 rounds = 0;
        qint64 index = 0;

        bool operator==(const Game &) const = default;
    };

    struct Spread {
        double mean = 0;
        double deviation = 0;

        /// One standard deviation either side, but no balance is ever negative.
        [[nodiscard]] double low() const { return std::max(mean - deviation, 0.0); }
        [[nodiscard]] double high() const { return mean + deviation; }
    };

    /// Some consecutive rounds.
    struct Period {
        qint64 firstRound = 0;
        qint64 lastRound = 0;
        qint64 gamesEnded = 0;
        /// After the last round, over all games: one that has ended keeps its balances.
        std::array<Spread, playerCount> balances{};
    };

    /// Of each seat's final balance and its bankruptcies: what an estimate is made from.
    class Ends;

    explicit Tally(const Experiment &experiment) : m_startMoney(experiment.settings.startMoney) {}

    void playGame(const Experiment &experiment, qint64 index);
    /// The same as one by one, and quicker.
    void playGames(const Experiment &experiment, qint64 first, qint64 count);
    void add(Tally other);

    [[nodiscard]] qint64 games() const { return m_games; }
    [[nodiscard]] qint64 turns() const;
    [[nodiscard]] double meanRounds() const;
    [[nodiscard]] const PerSeat &bankruptcies() const { return m_bankruptcies; }
    /// A shared win counts for each who shares it.
    [[nodiscard]] const PerSeat &wins() const { return m_wins; }
    [[nodiscard]] qint64 landings(Square square) const { return m_landings[square.number - 1]; }
    /// Among equals, the first.
    [[nodiscard]] Game shortest() const { return m_shortest; }
    [[nodiscard]] Game longest() const { return m_longest; }
    /// From round 1 to the end of the longest game, so the last one has the final balances.
    [[nodiscard]] std::vector<Period> periods() const;
    [[nodiscard]] Ends ends() const;
    /// The last round that every game played through under its first rules, with nobody short.
    [[nodiscard]] qint64 solventRounds(const Experiment &experiment) const;

    bool operator==(const Tally &) const = default;

private:
    struct Moments {
        std::array<WideSum, playerCount> sums;
        /// Of the distance from the starting money, which keeps the variance precise.
        std::array<WideSum, playerCount> squares;

        void add(const Balances &balances, Money startMoney);
        void add(const Moments &other);
        [[nodiscard]] Spread spread(int seat, qint64 games, Money startMoney) const;
        bool operator==(const Moments &) const = default;
    };

    struct Bin {
        qint64 gamesEnded = 0;
        Moments ofEnded;
        Moments ofOthers; ///< After the bin's last round.

        bool operator==(const Bin &) const = default;
    };

    static constexpr qint64 binCount = 128;

    void playOn(State &state, const Experiment &experiment, qint64 index);
    void playRounds(State &game);
    void add(const Lanes &lanes);
    void noteRound(qint64 round, const Balances &balances);
    void noteEnd(const View &view, qint64 index);
    void noteExtremes(Game shortest, Game longest);
    Bin &binOf(qint64 round);
    void widenBins();

    Money m_startMoney;
    qint64 m_games = 0;
    qint64 m_rounds = 0;
    PerSeat m_bankruptcies{};
    PerSeat m_wins{};
    std::array<qint64, squareCount> m_landings{};
    Game m_shortest{std::numeric_limits<qint64>::max()};
    Game m_longest;
    int m_binShift = 0; ///< A bin has 2 to this power rounds: the fewest that hold every game.
    std::array<Bin, binCount> m_bins{};
};

class Tally::Ends
{
public:
    void add(const Ends &other);

    [[nodiscard]] qint64 games() const { return m_games; }
    [[nodiscard]] Spread balance(Seat seat) const
    {
        return m_balances.spread(seat.index, m_games, m_startMoney);
    }
    /// With its 95% interval, which needs some tens of games to be right.
    [[nodiscard]] Share meanBalance(Seat seat) const;
    [[nodiscard]] Share bankruptcies(Seat seat) const
    {
        return Share::of(m_bankruptcies[seat.index], m_games);
    }

    bool operator==(const Ends &) const = default;

private:
    friend class Tally;

    Money m_startMoney = 0;
    qint64 m_games = 0;
    PerSeat m_bankruptcies{};
    Moments m_balances;
};

} // namespace sobremesa::monopolio
