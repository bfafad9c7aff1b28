#include "core/match/game_rules.h"

#include "core/text/error.h"

#include <QUuid>

namespace sobremesa {

Record GameRules::newRecord(const QList<Participant> &seats, const QJsonObject &setup,
                            Seed seed) const
{
    Record record{.game = id,
                  .rulesVersion = version,
                  .id = QUuid::createUuid().toString(QUuid::WithoutBraces),
                  .seed = seed,
                  .seats = seats,
                  .setup = setup};
    if (versionOf != nullptr)
        record.rulesVersion = versionOf(record);
    return record;
}

ValueJoin joinValuesOf(const QList<GameRules> &games)
{
    return [games](const QString &key, const QString &earlier, const QString &later) {
        const auto game = std::ranges::find(games, key.section(u'/', 0, 0), &GameRules::id);
        return game == games.end() || game->joinValues == nullptr
                   ? later
                   : game->joinValues(key.section(u'/', 1), earlier, later);
    };
}

Replay::Replay(const GameRules &rules, Record record) : m_record(std::move(record))
{
    if (m_record.rulesVersion > rules.version)
        throw Error(tr("The match was played with the rules of a newer version of Sobremesa."));
    if (length() > rules.mostMoves) {
        throw Error(
            tr("The match has more moves than this game’s limit of %L1.").arg(rules.mostMoves));
    }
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
    Headway unwatched;
    return whole(rules, record, unwatched);
}

std::unique_ptr<Match> Replay::whole(const GameRules &rules, const Record &record, Headway &headway)
{
    Replay replay(rules, record);
    replay.m_isUnseen = true;
    replay.advanceToEnd(headway);
    return std::move(replay.m_match);
}

void Replay::advanceToEnd(Headway &headway)
{
    advanceTo(length(), headway);
    if (m_record.result && match().record().result != m_record.result)
        throw Error(tr("The moves do not lead to the result that the match states."));
}

void Replay::advanceTo(int position, Headway &headway)
{
    constexpr int movesBetweenReports = 4096;
    const int last = std::min(position, length());
    while (this->position() < last) {
        headway.report(this->position(), last);
        advanceTo(std::min(this->position() + movesBetweenReports, last));
    }
    headway.report(last, last);
}

void Replay::advanceTo(int position)
{
    while (this->position() < std::min(position, length())) {
        const CommandList::Run &run = m_record.commands.runs()[m_run];
        const int wanted = std::min(run.times - m_playedOfRun, position - this->position());
        const int played = m_isUnseen ? m_match->playRecordedRun(run.command, wanted)
                                      : static_cast<int>(m_match->playRecorded(run.command));
        if (played == 0) {
            throw Error(tr("Move %1 (“%2”) is against the rules.")
                            .arg(QString::number(this->position() + 1), excerpt(run.command)));
        }
        m_playedOfRun += played;
        if (m_playedOfRun == run.times) {
            ++m_run;
            m_playedOfRun = 0;
        }
    }
}

} // namespace sobremesa
