#include "core/viuda/notation.h"

#include "core/match/overloaded.h"
#include "core/text/json_reader.h"

namespace sobremesa::viuda {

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

QJsonObject toJson(const Options &setup)
{
    return {{"chips", setup.chips},
            {"no_wilds", !setup.wilds},
            {"knock_after_swap", setup.knockAfterSwap},
            {"whole_hand_swap", setup.wholeHandSwap}};
}

Options readSetup(const QJsonObject &json, int seats)
{
    const JsonReader reader(json, "setup");
    return {.seats = seats,
            .chips = reader["chips"].integer(1, mostChips),
            .wilds = !reader["no_wilds"].flag(),
            .knockAfterSwap = reader["knock_after_swap"].flag(),
            .wholeHandSwap = reader["whole_hand_swap"].flag()};
}

} // namespace sobremesa::viuda
