#include "core/viuda/match.h"

#include "core/viuda/rules.h"

namespace sobremesa::viuda {

GameRules gameRules()
{
    GameRules rules = rulesOf<Rules, ViudaMatch>();
    rules.versionOf = rulesVersionOf;
    return rules;
}

View ViudaMatch::viewFor(Seat seat) const
{
    return viuda::viewFor(state(), seat);
}

std::optional<Level> ViudaMatch::levelOf(Seat seat) const
{
    const Participant &seated = seats()[seat.index];
    if (!seated.isComputer())
        return std::nullopt;
    return static_cast<Level>(std::ranges::find(levelIds, seated.level) - levelIds.begin());
}

QList<Seat> ViudaMatch::peopleIn() const
{
    QList<Seat> people;
    for (int seat = 0; seat < seats().size(); ++seat) {
        if (!seats()[seat].isComputer() && isIn({seat}))
            people.append(Seat{seat});
    }
    return people;
}

bool ViudaMatch::playRecorded(const QString &command)
{
    const auto parsed = parseCommand(command);
    return parsed && play(*parsed);
}

bool ViudaMatch::play(const Command &command)
{
    const auto refusal = playAsDue(command);
    if (refusal)
        emit refused(*refusal);
    return !refusal;
}

void ViudaMatch::announce(const Events &events)
{
    m_latestMoveBegins = history().size() - events.size();
    emit moved();
}

} // namespace sobremesa::viuda
