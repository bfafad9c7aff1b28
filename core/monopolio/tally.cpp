#include "core/monopolio/tally.h"

#include "core/monopolio/lanes.h"

#include <cmath>
#include <numeric>

namespace sobremesa::monopolio {
namespace {

template <std::size_t count>
void addEach(std::array<qint64, count> &sums, const std::array<qint64, count> &more)
{
    std::ranges::transform(sums, more, sums.begin(), std::plus());
}

} // namespace

double WideSum::value() const
{
    return std::ldexp(static_cast<double>(m_high), 64) + static_cast<double>(m_low);
}

inline void Tally::Moments::add(const Balances &balances, Money startMoney)
{
    for (int seat = 0; seat < playerCount; ++seat) {
        sums[seat].add(balances[seat]);
        squares[seat].addSquare(std::abs(balances[seat] - startMoney));
    }
}

void Tally::Moments::add(const Moments &other)
{
    for (int seat = 0; seat < playerCount; ++seat) {
        sums[seat].add(other.sums[seat]);
        squares[seat].add(other.squares[seat]);
    }
}

Tally::Spread Tally::Moments::spread(int seat, qint64 games, Money startMoney) const
{
    const double mean = sums[seat].value() / static_cast<double>(games);
    const double gain = mean - static_cast<double>(startMoney);
    const double variance = squares[seat].value() / static_cast<double>(games) - gain * gain;
    return {mean, std::sqrt(std::max(variance, 0.0))};
}

void Tally::playGame(const Experiment &experiment, qint64 index)
{
    State state = start(experiment.settings, experiment.seed, index);
    playOn(state, experiment, index);
}

void Tally::playGames(const Experiment &experiment, qint64 first, qint64 count)
{
    const qint64 end = first + count;
    while (end - first >= Lanes::width) {
        Lanes lanes(experiment.settings);
        if (lanes.rounds() == 0)
            break;
        for (const qint64 stop = std::min(first + Lanes::mostGames, end);
             stop - first >= Lanes::width;) {
            for (State &state : lanes.play(experiment.seed, first))
                playOn(state, experiment, first++);
        }
        add(lanes);
    }
    while (first < end)
        playGame(experiment, first++);
}

void Tally::add(const Lanes &lanes)
{
    const qint64 width = qint64{1} << m_binShift;
    for (qint64 round = width; round < lanes.rounds(); round += width) {
        Moments &moments = binOf(round).ofOthers;
        for (int seat = 0; seat < playerCount; ++seat) {
            moments.sums[seat].add(lanes.sumsAfter(round).balances[seat]);
            moments.squares[seat].add(lanes.sumsAfter(round).squares[seat]);
        }
    }
    for (int square = 1; square <= squareCount; ++square)
        m_landings[square - 1] += lanes.landings({square});
}

void Tally::playOn(State &state, const Experiment &experiment, qint64 index)
{
    while (state.view.phase != Phase::Over) {
        if (state.view.phase == Phase::Playing)
            playRounds(state);
        else
            play(state, unattended(state.view, experiment.settings, experiment.thenInflation),
                 NoEvents{});
    }
    noteEnd(state.view, index);
}

void Tally::playRounds(State &game)
{
    // A copy that nothing else can point at is free to live in registers.
    State state = game;
    const Overloaded land{[this](const Turn &turn) { ++m_landings[turn.to.number - 1]; },
                          NoEvents{}};
    // Saying whose turn it is, though the rules know, lets the compiler fit the turn to the seat.
    const auto playSeat = [&]<int seat>() {
        state.view.turn = {seat};
        roll(state, land);
        return state.view.phase == Phase::Playing;
    };
    while (state.view.phase == Phase::Playing) {
        noteRound(state.view.round - 1, state.view.balances);
        [&]<int... seats>(std::integer_sequence<int, seats...>)
        {
            static_cast<void>((playSeat.template operator()<seats>() && ...));
        }
        (std::make_integer_sequence<int, playerCount>());
    }
    game = state;
}

inline void Tally::noteRound(qint64 round, const Balances &balances)
{
    const auto endsBin = [&] { return (round & ((qint64{1} << m_binShift) - 1)) == 0; };
    if (round == 0 || !endsBin())
        return;
    Bin &bin = binOf(round);
    if (endsBin()) // The bins may just have grown.
        bin.ofOthers.add(balances, m_startMoney);
}

void Tally::noteEnd(const View &view, qint64 index)
{
    ++m_games;
    m_rounds += view.round;
    if (view.bankrupt)
        ++m_bankruptcies[view.bankrupt->index];
    for (int seat = 0; seat < playerCount; ++seat)
        m_wins[seat] += static_cast<int>(monopolio::wins(view, {seat}));
    Bin &bin = binOf(view.round);
    ++bin.gamesEnded;
    bin.ofEnded.add(view.balances, m_startMoney);
    noteExtremes({view.round, index}, {view.round, index});
}

inline void Tally::noteExtremes(Game shortest, Game longest)
{
    if (std::pair(shortest.rounds, shortest.index) < std::pair(m_shortest.rounds, m_shortest.index))
        m_shortest = shortest;
    if (std::pair(-longest.rounds, longest.index) < std::pair(-m_longest.rounds, m_longest.index))
        m_longest = longest;
}

inline Tally::Bin &Tally::binOf(qint64 round)
{
    while (round > binCount << m_binShift)
        widenBins();
    return m_bins[(round - 1) >> m_binShift];
}

void Tally::widenBins()
{
    for (qint64 i = 0; i < binCount / 2; ++i) {
        Bin joined = m_bins[2 * i + 1];
        joined.gamesEnded += m_bins[2 * i].gamesEnded;
        joined.ofEnded.add(m_bins[2 * i].ofEnded);
        m_bins[i] = joined;
    }
    std::fill(m_bins.begin() + binCount / 2, m_bins.end(), Bin{});
    ++m_binShift;
}

void Tally::add(Tally other)
{
    while (m_binShift != other.m_binShift)
        (m_binShift < other.m_binShift ? *this : other).widenBins();
    for (qint64 i = 0; i < binCount; ++i) {
        m_bins[i].gamesEnded += other.m_bins[i].gamesEnded;
        m_bins[i].ofEnded.add(other.m_bins[i].ofEnded);
        m_bins[i].ofOthers.add(other.m_bins[i].ofOthers);
    }
    m_games += other.m_games;
    m_rounds += other.m_rounds;
    addEach(m_bankruptcies, other.m_bankruptcies);
    addEach(m_wins, other.m_wins);
    addEach(m_landings, other.m_landings);
    noteExtremes(other.m_shortest, other.m_longest);
}

qint64 Tally::turns() const
{
    return std::accumulate(m_landings.begin(), m_landings.end(), qint64{0});
}

double Tally::meanRounds() const
{
    return static_cast<double>(m_rounds) / static_cast<double>(m_games);
}

std::vector<Tally::Period> Tally::periods() const
{
    std::vector<Period> all;
    Moments ended;
    for (qint64 i = 0; i << m_binShift < m_longest.rounds; ++i) {
        Period period{.firstRound = (i << m_binShift) + 1,
                      .lastRound = std::min((i + 1) << m_binShift, m_longest.rounds),
                      .gamesEnded = m_bins[i].gamesEnded};
        ended.add(m_bins[i].ofEnded);
        Moments everyGame = ended;
        everyGame.add(m_bins[i].ofOthers);
        for (int seat = 0; seat < playerCount; ++seat)
            period.balances[seat] = everyGame.spread(seat, m_games, m_startMoney);
        all.push_back(period);
    }
    return all;
}

Tally::Ends Tally::ends() const
{
    Ends ends;
    ends.m_startMoney = m_startMoney;
    ends.m_games = m_games;
    ends.m_bankruptcies = m_bankruptcies;
    for (const Bin &bin : m_bins)
        ends.m_balances.add(bin.ofEnded);
    return ends;
}

qint64 Tally::solventRounds(const Experiment &experiment) const
{
    const qint64 limit = experiment.settings.rounds;
    if (m_games == 0 || m_bankruptcies == PerSeat{})
        return m_games == 0 ? 0 : limit;
    return std::min(m_shortest.rounds - 1, limit);
}

Share Tally::Ends::meanBalance(Seat seat) const
{
    const Spread spread = balance(seat);
    const double margin =
        1.96 * spread.deviation / std::sqrt(static_cast<double>(std::max<qint64>(m_games - 1, 1)));
    return {spread.mean, std::max(spread.mean - margin, 0.0), spread.mean + margin};
}

void Tally::Ends::add(const Ends &other)
{
    if (other.m_games > 0)
        m_startMoney = other.m_startMoney;
    m_games += other.m_games;
    addEach(m_bankruptcies, other.m_bankruptcies);
    m_balances.add(other.m_balances);
}

} // namespace sobremesa::monopolio
