#include "core/minesquad/match.h"

#include "core/match/record_json.h"
#include "core/minesquad/progress_values.h"
#include "core/text/json_reader.h"

namespace sobremesa::minesquad {
namespace {

static_assert(longestLevelTicks <= mostRuns);

bool mustNotBeUndone(const Event &event)
{
    return std::holds_alternative<Harmed>(event) || std::holds_alternative<Exploded>(event) ||
           std::holds_alternative<BeaconPlanted>(event) || std::holds_alternative<Ended>(event);
}

SeatResult resultOf(const View &view)
{
    Figures figures{{"level", view.options.level},
                    {"score", view.score},
                    {"ticks", view.tick},
                    {"craters", view.craters}};
    if (view.options.wholeCampaign)
        figures["campaign_score"] = view.score;
    if (view.isFlawless())
        figures[flawlessFigure(view.options.level)] = view.tick;
    return {view.status == Status::Cleared ? Outcome::Won : Outcome::Lost, figures};
}

} // namespace

GameRules gameRules()
{
    return {.id = "minesquad", .start = startMatch<MineSquadMatch>, .joinValues = joinProgress};
}

QString modeOf(const Options &options)
{
    return idOf(options.mode, modeIds) + u'-' + idOf(options.difficulty, difficultyIds) +
           (options.calm ? "-calm" : "");
}

QString flawlessFigure(int level)
{
    return QString("flawless_ticks_%1").arg(level);
}

MineSquadMatch::MineSquadMatch(const Record &record) : Match(record, 1, 1)
{
    const Setup setup = readSetup(record.setup, record.seed);
    setSetup(toJson(setup));
    m_state = start(setup, record.seed);
}

std::vector<Cell> MineSquadMatch::revealedMines() const
{
    return minesquad::revealedMines(m_state);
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
    next.wholeCampaign = next.wholeCampaign && !record().assisted && !record().chosenSeed;
    return next;
}

bool MineSquadMatch::playRecorded(const QString &command)
{
    const auto input = parseInput(command);
    return input && play(*input);
}

bool MineSquadMatch::play(const Input &input)
{
    Events events;
    if (minesquad::play(m_state, input, events, &m_ways))
        return false;
    append(notation(input));
    if (view().status != Status::Playing)
        finish({resultOf(view())});
    if (view().tick % ticksPerSecond == 0 || std::ranges::any_of(events, mustNotBeUndone))
        emit checkpoint();
    for (const Event &event : events)
        emit happened(event);
    emit ticked();
    return true;
}

} // namespace sobremesa::minesquad
