#include "core/monopolio/lanes.h"

namespace sobremesa::monopolio {
namespace {

constexpr Money mostMoneyInALane = Money{1} << 24;

/// A turn's effect, a byte each from the lowest: square, payee, pips of rent, and flags.
using Effect = std::uint32_t;
constexpr Effect earnsSalary = 1U << 24;
constexpr Effect paysFee = 1U << 25;
/// By seat, square and throw. Throws with the same sum and third die share a place.
constexpr int kindsOfThrow = (2 * Dice::faces - 1) * Dice::faces;
using Effects = std::array<std::array<std::array<Effect, kindsOfThrow>, squareCount>, playerCount>;

constexpr auto throwKinds = [] {
    std::array<std::uint8_t, allThrows.size()> kinds{};
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const Dice dice = allThrows[i];
        kinds[i] = (dice.first + dice.second - 2) * Dice::faces + dice.third - 1;
    }
    return kinds;
}();

Effect effectOf(Seat seat, Square from, Dice dice)
{
    View view = openingView({});
    view.turn = seat;
    view.positions.fill(from);
    const Turn turn = turnOf(view, dice);
    return (turn.to.number - 1) | turn.payee.value_or(seat).index << 8 | turn.rentDie << 16 |
           (turn.salary > 0 ? earnsSalary : 0) | (turn.to.isChance() ? paysFee : 0);
}

const Effects &turnEffects()
{
    static const Effects all = [] {
        Effects effects{};
        for (int seat = 0; seat < playerCount; ++seat) {
            for (int from = 0; from < squareCount; ++from) {
                for (std::size_t i = 0; i < allThrows.size(); ++i)
                    effects[seat][from][throwKinds[i]] = effectOf({seat}, {from + 1}, allThrows[i]);
            }
        }
        return effects;
    }();
    return all;
}

} // namespace

struct Lanes::Games {
    View clock; ///< The round and the multiplier, which all share.
    std::array<Random, width> dice;
    std::array<Lane, playerCount> squares{}; ///< From 0.
    std::array<Lane, playerCount> balances{};
    Lane isOn{};  ///< All ones, or zero.
    Lane turns{}; ///< Those played.
};

Lanes::Lanes(const Options &settings) : m_settings(settings)
{
    // The last round is left to the rules themselves, which know what to do at the limit.
    const Money highestCharge = std::max(settings.chanceFee, Dice::faces * settings.rentPerPip);
    for (View clock = openingView(settings);
         clock.round < settings.rounds && clock.round <= mostRounds &&
         playerCount * (settings.startMoney + clock.round * settings.salary) < mostMoneyInALane &&
         highestCharge * clock.multiplier <= std::numeric_limits<std::int32_t>::max();
         detail::beginNextRound(clock))
        ++m_rounds;
}

std::array<State, Lanes::width> Lanes::play(Seed seed, qint64 first)
{
    Games games;
    games.clock = openingView(m_settings);
    for (int lane = 0; lane < width; ++lane)
        games.dice[lane] = start(m_settings, seed, first + lane).dice;
    for (Lane &balance : games.balances)
        balance.fill(static_cast<std::int32_t>(m_settings.startMoney));
    games.isOn.fill(-1);

    for (; games.clock.round <= m_rounds && games.isOn != Lane{};
         detail::beginNextRound(games.clock)) {
        addSums(games);
        for (int seat = 0; seat < playerCount; ++seat)
            playTurns(games, seat);
    }

    std::array<State, width> states;
    for (int lane = 0; lane < width; ++lane) {
        View &view = (states[lane] = {games.clock, games.dice[lane]}).view;
        for (int seat = 0; seat < playerCount; ++seat) {
            view.positions[seat] = {games.squares[seat][lane] + 1};
            view.balances[seat] = games.balances[seat][lane];
        }
        if (games.isOn[lane] == 0) {
            view.phase = Phase::Over;
            view.round = (games.turns[lane] - 1) / playerCount + 1;
            view.bankrupt = view.turn = {(games.turns[lane] - 1) % playerCount};
        }
    }
    return states;
}

void Lanes::playTurns(Games &games, int seat)
{
    const auto &effectsOfSeat = turnEffects()[seat];
    std::array<Effect, width> effects{};
    for (int lane = 0; lane < width; ++lane)
        effects[lane] = effectsOfSeat[games.squares[seat][lane]][games.dice[lane].pick(throwKinds)];
    for (int lane = 0; lane < width; ++lane)
        m_landings[lane][effects[lane] & 0xFF] -= games.isOn[lane];

    const auto narrow = [](Money amount) { return static_cast<std::int32_t>(amount); };
    const std::int32_t salary = narrow(m_settings.salary);
    const std::int32_t fee = narrow(m_settings.chanceFee * games.clock.multiplier);
    const std::int32_t rent = narrow(m_settings.rentPerPip * games.clock.multiplier);
    Lane paid{};
    Lane payees{};
    Lane squares{};
    Lane own = games.balances[seat];
    for (int lane = 0; lane < width; ++lane) {
        const Effect effect = effects[lane] & games.isOn[lane];
        const std::int32_t held = own[lane] + ((effect & earnsSalary) != 0 ? salary : 0);
        const std::int32_t due =
            rent * narrow(effect >> 16 & 0xFF) + ((effect & paysFee) != 0 ? fee : 0);
        paid[lane] = std::min(due, held);
        payees[lane] = narrow(effect >> 8 & 0xFF);
        squares[lane] = narrow(effect & 0xFF);
        own[lane] = held - paid[lane];
        games.turns[lane] -= games.isOn[lane];
        games.isOn[lane] &= own[lane] != 0 ? -1 : 0;
    }
    games.squares[seat] = squares;
    games.balances[seat] = own;
    for (int payee = 0; payee < playerCount; ++payee) {
        for (int lane = 0; lane < width; ++lane)
            games.balances[payee][lane] += paid[lane] & (payees[lane] == payee ? -1 : 0);
    }
}

void Lanes::addSums(const Games &games)
{
    Sums &sums = m_sums[games.clock.round - 1];
    const auto atStart = static_cast<std::int32_t>(m_settings.startMoney);
    for (int seat = 0; seat < playerCount; ++seat) {
        std::int32_t total = 0;
        std::uint64_t squares = 0;
        for (int lane = 0; lane < width; ++lane) {
            const std::int32_t balance = games.balances[seat][lane];
            const std::uint32_t distance = std::abs(balance - atStart) & games.isOn[lane];
            total += balance & games.isOn[lane];
            squares += std::uint64_t{distance} * distance;
        }
        sums.balances[seat] += total;
        sums.squares[seat] += static_cast<Money>(squares);
    }
}

qint64 Lanes::landings(Square square) const
{
    qint64 count = 0;
    for (const auto &ofLane : m_landings)
        count += ofLane[square.number - 1];
    return count;
}

} // namespace sobremesa::monopolio
