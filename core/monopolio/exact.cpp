#include "core/monopolio/exact.h"

#include "core/monopolio/rules.h"

namespace sobremesa::monopolio {
namespace {

/// As the rules play it, for a player who can pay anything.
Turn richTurn(const Options &settings, Seat seat, Square from, Dice dice)
{
    View view = openingView(settings);
    view.turn = seat;
    view.positions.fill(from);
    view.balances.fill(highestMultiplier);
    return turnOf(view, dice);
}

} // namespace

ExactFigures::ExactFigures(const Options &settings) : m_view(openingView(settings))
{
    m_balances.fill(static_cast<double>(settings.startMoney));
    constexpr auto throws = static_cast<double>(allThrows.size());
    for (int from = 0; from < squareCount; ++from) {
        // Whole numbers first, so that what cancels out does so exactly.
        std::array<int, squareCount> arrivals{};
        Balances gains{};
        Money salaries = 0;
        for (const Dice dice : allThrows) {
            for (int seat = 0; seat < playerCount; ++seat) {
                const Turn turn = richTurn(settings, {seat}, {from + 1}, dice);
                ++arrivals[turn.to.number - 1];
                salaries += turn.salary;
                gains[seat] -= turn.paid;
                gains[turn.payee.value_or(Seat{}).index] += turn.paid;
            }
        }
        Prospect &prospect = m_prospects[from];
        prospect.salary = static_cast<double>(salaries) / throws / playerCount;
        for (int to = 0; to < squareCount; ++to)
            prospect.next[to] = arrivals[to] / throws / playerCount;
        for (int seat = 0; seat < playerCount; ++seat)
            prospect.gains[seat] = static_cast<double>(gains[seat]) / throws;
    }
}

void ExactFigures::advanceTo(qint64 round)
{
    // What a token remembers of its first square fades by a fifth each round.
    constexpr qint64 settled = 256;
    while (m_rounds < round)
        playRounds(m_rounds >= settled && m_view.settings.doubleEvery == 0 ? round - m_rounds : 1);
}

void ExactFigures::playRounds(qint64 count)
{
    const auto times = static_cast<double>(count);
    std::array<double, squareCount> next{};
    Means gains{};
    double salary = 0;
    for (int from = 0; from < squareCount; ++from) {
        const Prospect &prospect = m_prospects[from];
        salary += m_where[from] * prospect.salary;
        for (int to = 0; to < squareCount; ++to)
            next[to] += m_where[from] * prospect.next[to];
        for (int seat = 0; seat < playerCount; ++seat)
            gains[seat] += m_where[from] * prospect.gains[seat];
    }
    for (int seat = 0; seat < playerCount; ++seat)
        m_balances[seat] += times * (salary + static_cast<double>(m_view.multiplier) * gains[seat]);
    for (int to = 0; to < squareCount; ++to)
        m_landings[to] += times * next[to];
    m_where = next;
    m_rounds += count;
    detail::beginNextRound(m_view);
}

double ExactFigures::landingShare(Square square) const
{
    return m_landings[square.number - 1] / static_cast<double>(m_rounds);
}

} // namespace sobremesa::monopolio
