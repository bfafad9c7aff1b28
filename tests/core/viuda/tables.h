#pragma once

#include "core/viuda/memory.h"
#include "core/viuda/notation.h"
#include "core/viuda/rules.h"
#include "tests/support/suite.h"

#include <numeric>

namespace sobremesa::viuda {

inline Card cardOf(const QString &text)
{
    return parseCard(text).value();
}

/// No wilds, then each rank.
inline QList<Wild> everyWild()
{
    QList<Wild> wilds{Wild()};
    for (int rank = 0; rank < rankCount; ++rank)
        wilds.append(static_cast<Rank>(rank));
    return wilds;
}

inline std::array<Card, deckSize> shuffledDeck(Random &random)
{
    std::array<Card, deckSize> deck;
    for (int index = 0; index < deckSize; ++index)
        deck[index] = Card(index);
    random.shuffle(deck);
    return deck;
}

/// Every combination of the house rules that are on or off, but those that are refused.
inline QList<Options> everyRuleSet()
{
    QList<Options> sets;
    for (unsigned chosen = 0; chosen < 1U << switches.size(); ++chosen) {
        Options rules;
        for (std::size_t rule = 0; rule < switches.size(); ++rule)
            switches[rule].set(rules, (chosen >> rule & 1) != 0);
        if (rules.wilds || !rules.wildByPot)
            sets.append(rules);
    }
    return sets;
}

inline Memory memoryOf(const std::vector<Event> &events)
{
    Memory memory;
    for (const Event &event : events)
        memory.see(event);
    return memory;
}

/// A first round with these cards, in which the last seat deals and so the first plays first.
inline State tableOf(const QStringList &hands, const QString &widow, Setup setup = {})
{
    setup.seats = static_cast<int>(hands.size());
    State state = start(setup, 1);
    for (int seat = 0; seat < setup.seats; ++seat)
        state.hands[seat] = parseHand(hands[seat]);
    state.middle = parseHand(widow);
    state.table.dealer = {setup.seats - 1};
    state.table.turn = {0};
    return state;
}

/// Plays commands such as "pass, swap 2c Ah, knock", and throws if one is refused.
inline std::vector<Event> playAll(State &state, const QString &commands)
{
    std::vector<Event> events;
    for (const QString &text : commands.split(", ")) {
        if (play(state, parseCommand(text).value(),
                 [&](const auto &event) { events.emplace_back(event); }))
            throw Error("Refused: " + text);
    }
    return events;
}

} // namespace sobremesa::viuda
