#include "core/viuda/memory.h"

#include "core/match/overloaded.h"

namespace sobremesa::viuda {

void Memory::see(const Event &event)
{
    std::visit(Overloaded{[&](const Dealt &) { beginRound(); },
                          [&](const TookWidow &took) { m_middle = took.left; },
                          [&](const WidowTurned &turned) { m_middle = turned.widow; },
                          [&](const Passed &passed) { addTurn(passed.seat, Pass{}); },
                          [&](const Swapped &swap) { seeSwap(swap); },
                          [&](const SwappedAll &swap) {
                              Player &player = m_players[swap.seat.index];
                              player.known.assign(swap.took.begin(), swap.took.end());
                              player.turns.clear();
                              m_middle = swap.gave;
                          },
                          [&](const Knocked &knocked) {
                              addTurn(knocked.seat, Knock{});
                              m_knocker = knocked.seat;
                          },
                          [&](const Showdown &showdown) { seeShowdown(showdown); }, NoEvents{}},
               event);
}

void Memory::addTurn(Seat seat, const Command &command)
{
    m_players[seat.index].turns.push_back({command, m_middle, m_knocker.has_value()});
}

void Memory::seeSwap(const Swapped &swap)
{
    addTurn(swap.seat, Swap{swap.gave, swap.took});
    std::vector<Card> &known = m_players[swap.seat.index].known;
    std::erase(known, swap.gave);
    known.push_back(swap.took);
    m_middle = swapped(*m_middle, swap.took, swap.gave);
}

void Memory::seeShowdown(const Showdown &showdown)
{
    constexpr std::size_t roundsKept = 6;
    if (m_knocker && showdown.seats[m_knocker->index]->strength.category() < Category::Straight)
        m_players[m_knocker->index].knocksEarly = true;
    for (int seat = 0; seat < mostSeats; ++seat) {
        std::vector<Round> &rounds = m_players[seat].shown;
        if (!showdown.seats[seat])
            continue;
        if (rounds.size() < roundsKept)
            rounds.emplace_back();
        else
            std::rotate(rounds.begin(), rounds.begin() + 1, rounds.end());
        rounds.back().hand = showdown.seats[seat]->hand;
        rounds.back().wild = showdown.wild;
        rounds.back().turns = m_players[seat].turns;
    }
}

void Memory::beginRound()
{
    for (Player &player : m_players) {
        player.known.clear();
        player.turns.clear();
    }
    m_middle.reset();
    m_knocker.reset();
}

} // namespace sobremesa::viuda
