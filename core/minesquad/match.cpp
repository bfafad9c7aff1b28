#include "core/minesquad/match.h"

#include "core/match/ranking.h"
#include "core/minesquad/progress.h"
#include "core/minesquad/progress_values.h"
#include "core/text/json_reader.h"

namespace sobremesa::minesquad {

GameRules gameRules()
{
    GameRules rules = rulesOf<Rules, MineSquadMatch>();
    rules.joinValues = joinProgress;
    // Neither throws: a bad setup is refused when its match starts.
    rules.versionOf = [](const Record &record) {
        return std::clamp(record.setup[rulesKey].toInt(), 1, latestRules);
    };
    rules.startsSlowly = [](const Record &record) {
        return record.rulesVersion > 1 && !record.setup.contains("field") &&
               record.setup["mode"] == idOf(Mode::Expert, modeIds);
    };
    return rules;
}

std::vector<Cell> MineSquadMatch::revealedMines() const
{
    return minesquad::revealedMines(state());
}

std::optional<Hint> MineSquadMatch::takeHint()
{
    auto hint = isFinished() ? std::nullopt : findHint(view());
    if (hint)
        markAssisted();
    return hint;
}

std::optional<Options> MineSquadMatch::sequel() const
{
    Options next = view().options;
    if (next.freeField) {
        next.freeField->seed.reset();
        return next.day.isValid() ? std::nullopt : std::optional(next);
    }
    if (view().status != Status::Cleared)
        return next;
    if (++next.level > levelCount)
        return std::nullopt;
    next.startScore = view().score;
    if (next.rulesVersion > 1)
        next.earlier = logOf(view());
    next.wholeCampaign = next.wholeCampaign && isRanked(record(), {});
    return next;
}

std::optional<QJsonObject> MineSquadMatch::nextSetup() const
{
    const auto next = sequel();
    return next ? std::optional(toJson(*next)) : std::nullopt;
}

bool MineSquadMatch::playRecorded(const QString &command)
{
    const auto input = parseInput(command);
    return input && play(*input);
}

void MineSquadMatch::announce(const Events &events)
{
    for (const Event &event : events)
        emit happened(event);
    emit ticked();
}

void MineSquadMatch::writeBooks(const Books &books)
{
    const auto &free = view().options.freeField;
    // This runs at every tick.
    if (!isFinished() && (!free || m_hasNotedField))
        return;
    Progress progress(books, seats().first());
    if (free && !isFinished() && progress.hasSeen(*free, record().id))
        markAssisted();
    if (free && moveCount() > 0) {
        progress.noteSeen(*free, record().id);
        m_hasNotedField = true;
    }
    if (isFinished() && isRanked(record(), {}))
        progress.noteScore(view());
    if (isFinished() && !free)
        progress.record(view(), sequel());
}

} // namespace sobremesa::minesquad
