#include "core/monopolio/match.h"

#include "core/match/record_json.h"
#include "core/monopolio/negocios/match.h"

namespace sobremesa::monopolio {

GameRules gameRules()
{
    GameRules rules = rulesOf<Rules, MonopolioMatch>();
    rules.start = [](const Record &record) {
        return negocios::isNegocios(record) ? startMatch<negocios::NegociosMatch>(record)
                                            : startMatch<MonopolioMatch>(record);
    };
    return rules;
}

Record simulatedRecord(const Options &settings, bool thenInflation, Seed seed, qint64 index)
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

bool MonopolioMatch::playRecorded(const QString &command)
{
    const auto parsed = Rules::parse(command);
    return parsed && play(*parsed);
}

int MonopolioMatch::playRecordedRun(const QString &command, int times)
{
    const int before = moveCount();
    if (command == notation(Roll{}))
        skip(times);
    else
        playRecorded(command);
    return moveCount() - before;
}

void MonopolioMatch::skip(int turns)
{
    if (view().phase != Phase::Playing)
        return;
    repeat(Roll{}, turns);
    emit skipped();
}

void MonopolioMatch::announce(const Events &events)
{
    const Overloaded tell{[this](const Turn &turn) { emit turnPlayed(turn); },
                          [this](WentOn) { emit wentOn(); }, [this](Ended) { emit ended(); },
                          NoEvents{}};
    for (const Event &event : events)
        std::visit(tell, event);
}

} // namespace sobremesa::monopolio
