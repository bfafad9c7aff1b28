#include "core/viuda/notation.h"

#include "core/match/overloaded.h"
#include "core/match/record.h"
#include "core/text/error.h"
#include "core/text/json_reader.h"

namespace sobremesa::viuda {
namespace {

struct Notation {
    Q_DECLARE_TR_FUNCTIONS(Notation)
};

} // namespace

QString notation(const Command &command)
{
    const auto ending = [](bool knocks) { return knocks ? " knock" : ""; };
    return std::visit(
        Overloaded{[](TakeWidow) { return QString("take"); }, [](Pass) { return QString("pass"); },
                   [](Knock) { return QString("knock"); }, [](Deal) { return QString("deal"); },
                   [&](SwapAll swap) { return QString("swap all") + ending(swap.thenKnock); },
                   [&](Swap swap) {
                       return QString("swap %1 %2").arg(swap.give.text(), swap.take.text()) +
                              ending(swap.thenKnock);
                   }},
        command);
}

std::optional<Command> parseCommand(const QString &text)
{
    const QStringList words = text.split(u' ');
    const bool knocks = text.endsWith(" knock");
    const Swap swap{parseCard(words.value(1)).value_or(Card()),
                    parseCard(words.value(2)).value_or(Card()), knocks};
    for (const Command &candidate :
         std::array<Command, 6>{swap, Pass{}, Knock{}, TakeWidow{}, Deal{}, SwapAll{knocks}}) {
        if (notation(candidate) == text)
            return candidate;
    }
    return std::nullopt;
}

int rulesVersionOf(const Record &record)
{
    constexpr int firstMostSeats = 5;
    const QJsonObject first = toJson(Options{});
    const auto isOfFirst = [&](const QString &key) { return first.contains(key); };
    return record.seats.size() <= firstMostSeats &&
                   std::ranges::all_of(record.setup.keys(), isOfFirst)
               ? 1
               : 2;
}

QJsonObject toJson(const Options &setup)
{
    constexpr std::size_t firstSwitches = 3;
    QJsonObject json{{"chips", setup.chips}};
    for (std::size_t index = 0; index < switches.size(); ++index) {
        if (index < firstSwitches || switches[index].isOn(setup))
            json.insert(switches[index].key, switches[index].isOn(setup));
    }
    QJsonArray chips;
    for (int seat = 0; seat < setup.seats && setup.seatChips != PerSeat<int>{}; ++seat)
        chips.append(setup.chipsOf({seat}));
    if (!chips.isEmpty())
        json.insert("seat_chips", chips);
    return json;
}

Options readSetup(const QJsonObject &json, int seats)
{
    const JsonReader reader(json, "setup");
    Options setup{.seats = seats, .chips = reader["chips"].integer(1, mostChips)};
    for (const Switch &rule : switches)
        rule.set(setup, reader[rule.key].flag());
    if (!setup.wilds && setup.wildByPot)
        throw Error(Notation::tr("A table with no wild rank cannot have it follow the pot."));
    if (reader["seat_chips"].isPresent()) {
        const auto items = reader["seat_chips"].items(seats, seats);
        for (int seat = 0; seat < std::min(seats, mostSeats); ++seat) {
            const int chips = items[seat].integer(1, mostChips);
            setup.seatChips[seat] = chips == setup.chips ? 0 : chips;
        }
    }
    return setup;
}

} // namespace sobremesa::viuda
