#include "core/monopolio/match.h"

namespace sobremesa::monopolio {
namespace {

constexpr std::size_t turnsKept = std::size_t{100} * playerCount;

QString modeOf(const Settings &settings)
{
    if (settings == Settings::original())
        return "original";
    return settings == Settings::inflation() ? "inflation" : "custom";
}

QString notation(const Command &command)
{
    return std::visit(Overloaded{[](Roll) { return QStringLiteral("roll"); },
                                 [](GoOnWithInflation) { return QStringLiteral("inflation"); },
                                 [](PlayMore more) { return QString("more %1").arg(more.rounds); },
                                 [](Finish) { return QStringLiteral("finish"); }},
                      command);
}

QList<SeatResult> resultsOf(const View &view)
{
    QList<SeatResult> results;
    for (const Money balance : view.balances)
        results.append({.figures = {{"balance", balance}, {"rounds", view.round}}});
    for (const Seat winner : winners(view))
        results[winner.index].outcome = Outcome::Won;
    return results;
}

} // namespace

GameRules gameRules()
{
    return {.id = "monopolio", .start = startMatch<MonopolioMatch>};
}

MonopolioMatch::MonopolioMatch(const Record &record)
    : Match(record, playerCount, playerCount),
      m_state(start(readSettings(record.setup), record.seed)),
      m_mode(modeOf(view().settings))
{}

bool MonopolioMatch::playRecorded(const QString &command)
{
    const PlayMore more{QStringView(command).mid(command.indexOf(u' ') + 1).toInt()};
    for (const Command &candidate :
         std::array<Command, 4>{Roll{}, GoOnWithInflation{}, Finish{}, more}) {
        if (notation(candidate) == command)
            return play(candidate);
    }
    return false;
}

bool MonopolioMatch::play(const Command &command)
{
    std::vector<Event> events;
    const auto keep = [&](const auto &event) { events.emplace_back(event); };
    if (const auto refusal = monopolio::play(m_state, command, keep)) {
        emit refused(*refusal);
        return false;
    }
    append(notation(command));
    if (view().phase == Phase::Over)
        finish(resultsOf(view()));
    emit checkpoint();
    const Overloaded announce{[this](const Turn &turn) {
                                  m_recentTurns.push_back(turn);
                                  if (m_recentTurns.size() > turnsKept)
                                      m_recentTurns.pop_front();
                                  emit turnPlayed(turn);
                              },
                              [this](LimitReached) { emit limitReached(); },
                              [this](WentOn) { emit wentOn(); }, [this](Ended) { emit ended(); }};
    for (const Event &event : events)
        std::visit(announce, event);
    return true;
}

} // namespace sobremesa::monopolio
