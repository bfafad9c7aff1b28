#include "core/minesquad/match.h"

#include "core/match/ranking.h"
#include "core/minesquad/progress.h"
#include "core/minesquad/progress_values.h"

namespace sobremesa::minesquad {

GameRules gameRules()
{
    GameRules rules = rulesOf<Rules, MineSquadMatch>();
    rules.joinValues = joinProgress;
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
    if (view().status != Status::Cleared)
        return next;
    if (++next.level > levelCount)
        return std::nullopt;
    next.startScore = view().score;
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
    if (isFinished())
        Progress(books, seats().first()).record(view(), sequel());
}

} // namespace sobremesa::minesquad
