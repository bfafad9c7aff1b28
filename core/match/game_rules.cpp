#include "core/match/game_rules.h"

#include "core/text/error.h"

#include <QUuid>

namespace sobremesa {

Record GameRules::newRecord(const QList<Participant> &seats, const QJsonObject &setup,
                            Seed seed) const
{
    return {.game = id,
            .rulesVersion = version,
            .id = QUuid::createUuid().toString(QUuid::WithoutBraces),
            .seed = seed,
            .seats = seats,
            .setup = setup};
}

Replay::Replay(const GameRules &rules, Record record) : m_record(std::move(record))
{
    if (m_record.rulesVersion > rules.version)
        throw Error(tr("The match was played with the rules of a newer version of Sobremesa."));
    m_match = rules.start(m_record);
}

const GameRules &Replay::rulesFor(const Record &record, const QList<GameRules> &games)
{
    for (const GameRules &rules : games) {
        if (rules.id == record.game)
            return rules;
    }
    throw Error(tr("This version of Sobremesa has no game called “%1”.").arg(excerpt(record.game)));
}

std::unique_ptr<Match> Replay::whole(const GameRules &rules, const Record &record)
{
    Replay replay(rules, record);
    replay.advanceTo(replay.length());
    if (record.result && replay.match().record().result != record.result)
        throw Error(tr("The moves do not lead to the result that the match states."));
    return std::move(replay.m_match);
}

void Replay::advanceTo(int position)
{
    while (this->position() < std::min(position, length())) {
        const CommandList::Run &run = m_record.commands.runs()[m_run];
        if (!m_match->playRecorded(run.command)) {
            throw Error(tr("Move %1 (“%2”) is against the rules.")
                            .arg(QString::number(this->position() + 1), excerpt(run.command)));
        }
        if (++m_playedOfRun == run.times) {
            ++m_run;
            m_playedOfRun = 0;
        }
    }
}

} // namespace sobremesa
