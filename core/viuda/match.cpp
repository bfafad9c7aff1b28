#include "core/viuda/match.h"

#include "core/text/json_reader.h"
#include "core/viuda/notation.h"
#include "core/viuda/rules.h"

namespace sobremesa::viuda {

GameRules gameRules()
{
    // The last players can tie without end. With no such tie, a match has under 3,000 moves.
    return {.id = "viuda", .start = startMatch<ViudaMatch>, .mostMoves = 100'000};
}

ViudaMatch::ViudaMatch(const Record &record)
    : Match(record, fewestSeats, mostSeats),
      m_state(start(readSetup(record.setup, static_cast<int>(record.seats.size())), record.seed)),
      m_history{Dealt{table().round, table().dealer, table().wild()}},
      m_wasFinished(record.result.has_value())
{
    for (int seat = 0; seat < seats().size(); ++seat) {
        if (seats()[seat].isComputer()) {
            const JsonReader level(seats()[seat].level, QString("seats[%1].level").arg(seat));
            m_levels[seat] = level.oneOf<Level>(levelIds);
        }
    }
}

QList<Seat> ViudaMatch::peopleIn() const
{
    QList<Seat> people;
    for (int seat = 0; seat < seats().size(); ++seat) {
        if (!m_levels[seat] && table().isIn({seat}))
            people.append(Seat{seat});
    }
    return people;
}

View ViudaMatch::viewFor(Seat seat) const
{
    return viuda::viewFor(m_state, seat);
}

std::optional<Showdown> ViudaMatch::showdown() const
{
    if (table().isPlaying())
        return std::nullopt;
    const auto last = std::find_if(m_history.rbegin(), m_history.rend(), [](const Event &event) {
        return std::holds_alternative<Showdown>(event);
    });
    return std::get<Showdown>(*last);
}

QString ViudaMatch::mode() const
{
    return table().setup == Setup{} ? "standard" : "house";
}

bool ViudaMatch::playRecorded(const QString &command)
{
    const auto parsed = parseCommand(command);
    return parsed && play(*parsed);
}

bool ViudaMatch::play(const Command &command)
{
    const std::size_t first = m_history.size();
    const auto keep = [this](const auto &event) { m_memory.see(m_history.emplace_back(event)); };
    if (const auto refusal = viuda::play(m_state, command, keep)) {
        emit refused(*refusal);
        return false;
    }
    m_latestMoveBegins = first;
    append(notation(command));
    if (table().phase == Phase::Over)
        finish(results());
    emit checkpoint();
    emit moved();
    return true;
}

QList<SeatResult> ViudaMatch::results() const
{
    QList<SeatResult> bySeat(table().setup.seats);
    int round = 0;
    for (const Event &event : m_history) {
        std::visit(
            Overloaded{
                [&](const Dealt &dealt) { round = dealt.round; },
                [&](const WentOut &out) {
                    bySeat[out.seat.index].figures = {{"rounds", round}, {"chips", 0}};
                },
                [&](const Won &won) {
                    const int chips = table().chips[won.seat.index];
                    bySeat[won.seat.index] = {Outcome::Won, {{"rounds", round}, {"chips", chips}}};
                },
                NoEvents{}},
            event);
    }
    return bySeat;
}

} // namespace sobremesa::viuda
