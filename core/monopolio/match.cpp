#include "core/monopolio/match.h"

#include "core/match/record_json.h"
#include "core/text/json_reader.h"

#include <QVarLengthArray>

namespace sobremesa::monopolio {
namespace {

constexpr std::array<Command, 4> allCommands{Roll{}, GoOnWithInflation{}, PlayMore{}, Finish{}};

// Every turn of the longest game, and a choice after as few rounds as one can add.
static_assert((mostRounds + roundsWithDoubling) * playerCount + mostRounds / roundsWithoutDoubling +
                  4 <=
              mostCommands);

QString modeOf(const Settings &settings)
{
    if (settings == Settings::original())
        return "original";
    return settings == Settings::inflation() ? "inflation" : "custom";
}

State startOf(const Record &record)
{
    constexpr qint64 highestIndex = qint64{1} << 53;
    const JsonReader index = JsonReader(record.setup, "setup")["index"];
    return start(readSettings(record.setup), record.seed,
                 index.isPresent() ? index.integer64(0, highestIndex) : 0);
}

QList<SeatResult> resultsOf(const View &view)
{
    QList<SeatResult> results;
    for (int seat = 0; seat < playerCount; ++seat) {
        results.append({.outcome = wins(view, {seat}) ? Outcome::Won : Outcome::Lost,
                        .figures = {{"balance", view.balances[seat]}, {"rounds", view.round}}});
    }
    return results;
}

} // namespace

GameRules gameRules()
{
    return {.id = "monopolio", .start = startMatch<MonopolioMatch>};
}

QString notation(const Command &command)
{
    return std::visit(Overloaded{[](Roll) { return QStringLiteral("roll"); },
                                 [](GoOnWithInflation) { return QStringLiteral("inflation"); },
                                 [](PlayMore) { return QStringLiteral("more"); },
                                 [](Finish) { return QStringLiteral("finish"); }},
                      command);
}

Record simulatedRecord(const Settings &settings, bool thenInflation, Seed seed, qint64 index)
{
    QJsonObject setup = toJson(settings);
    setup["index"] = index;
    Record record = gameRules().newRecord(QList<Participant>(playerCount), setup, seed);
    record.chosenSeed = true;
    MonopolioMatch match(record);
    while (!match.isFinished()) {
        match.skip(mostCommands);
        match.play(unattended(match.view(), settings, thenInflation));
    }
    return match.record();
}

MonopolioMatch::MonopolioMatch(const Record &record)
    : Match(record, playerCount, playerCount),
      m_state(startOf(record)),
      m_mode(modeOf(view().settings)),
      m_history(view().balances)
{}

bool MonopolioMatch::playRecorded(const QString &command)
{
    const auto found = std::ranges::find(allCommands, command, notation);
    return found != allCommands.end() && play(*found);
}

bool MonopolioMatch::play(const Command &command)
{
    QVarLengthArray<Event, 2> events;
    const auto keep = [&](const auto &event) { events.emplace_back(event); };
    if (monopolio::play(m_state, command, keep))
        return false;
    append(notation(command));
    save();
    const Overloaded announce{[this](const Turn &turn) {
                                  m_history.add(turn);
                                  emit turnPlayed(turn);
                              },
                              [this](WentOn) { emit wentOn(); }, [this](Ended) { emit ended(); },
                              NoEvents{}};
    for (const Event &event : events)
        std::visit(announce, event);
    return true;
}

void MonopolioMatch::skip(int turns)
{
    if (view().phase != Phase::Playing)
        return;
    const QString written = notation(Roll{});
    for (; turns > 0 && view().phase == Phase::Playing; --turns) {
        roll(m_state, Overloaded{[this](const Turn &turn) { m_history.add(turn); }, NoEvents{}});
        append(written);
    }
    save();
    emit skipped();
}

void MonopolioMatch::save()
{
    if (view().phase == Phase::Over)
        finish(resultsOf(view()));
    emit checkpoint();
}

} // namespace sobremesa::monopolio
