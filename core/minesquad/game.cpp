#include "core/minesquad/game.h"

#include "core/match/record_json.h"
#include "core/minesquad/autoplayer.h"
#include "core/minesquad/match.h"
#include "core/text/error.h"
#include "core/text/json_reader.h"

#include <QCoreApplication>

namespace sobremesa::minesquad {
namespace {

static_assert(longestLevelTicks <= mostRuns);

bool mustNotBeUndone(const Event &event)
{
    const auto *step = std::get_if<Stepped>(&event);
    return (step != nullptr && step->uncovers) || std::holds_alternative<Harmed>(event) ||
           std::holds_alternative<Exploded>(event) || std::holds_alternative<BeaconPlanted>(event);
}

/// An autoplayer, with the view that it follows from tick to tick.
struct Recruit {
    explicit Recruit(View first) : view(std::move(first)) {}

    View view;
    Autoplayer player{view};
};

} // namespace

QString modeOf(const Options &options)
{
    const QString calm = options.calm ? "-calm" : "";
    const QString difficulty = u'-' + idOf(options.difficulty, difficultyIds);
    if (options.freeField)
        return (options.day.isValid() ? "daily" : "free" + difficulty) + calm;
    const bool hasChanged = options.rulesVersion > 1 && (options.mode == Mode::Expert ||
                                                         options.difficulty == Difficulty::Hard);
    return idOf(options.mode, modeIds) + difficulty + calm + (hasChanged ? "-2" : "");
}

QString scoreFigure(const Options &options)
{
    return options.freeField ? "field_score" : "campaign_score";
}

QString gradeFigure(int grade)
{
    return QString("grade_score_%1").arg(grade);
}

QString flawlessFigure(int level)
{
    return QString("flawless_ticks_%1").arg(level);
}

Setup Rules::setupOf(const Record &record)
{
    QJsonObject json = record.setup;
    if (json.contains(rulesKey) && json[rulesKey] != record.rulesVersion) {
        throw Error(QCoreApplication::translate(
            "SetupFile", "The match and its setup name different versions of the rules."));
    }
    json[rulesKey] = record.rulesVersion;
    return readSetup(json, record.seed);
}

Rules::State Rules::start(const Setup &setup, Seed seed)
{
    return {minesquad::start(setup, seed)};
}

QString Rules::mode(const State &state)
{
    return modeOf(state.view.options);
}

bool Rules::isDue(const State &state, Seat /*seat*/)
{
    return state.view.status == Status::Playing;
}

bool Rules::isCheckpoint(const State &state, const Events &events)
{
    return state.view.tick % ticksPerSecond == 0 || std::ranges::any_of(events, mustNotBeUndone);
}

std::optional<Refusal> Rules::play(State &state, Seat /*seat*/, const Input &input, Events &events)
{
    return minesquad::play(state, input, events, state.ways.get());
}

std::optional<Placing> Rules::result(const State &state, const Seen & /*seen*/)
{
    const minesquad::View &view = state.view;
    if (view.status == Status::Playing)
        return std::nullopt;
    Figures figures{{"level", view.options.level},
                    {"score", view.score},
                    {"ticks", view.tick},
                    {"craters", view.craters}};
    const auto &free = view.options.freeField;
    if (view.options.wholeCampaign || free)
        figures[scoreFigure(view.options)] = view.score;
    if (free) {
        figures["field"] = free->number();
        figures[gradeFigure(free->grade)] = view.score;
    } else if (view.isFlawless()) {
        figures[flawlessFigure(view.options.level)] = view.tick;
    }
    return placedByOutcome(
        {{view.status == Status::Cleared ? Outcome::Won : Outcome::Lost, figures}});
}

std::vector<Input> Rules::legalCommands(const View &view, std::optional<Seat> seat)
{
    if (!seat || view.status != Status::Playing)
        return {};
    using enum Action::Kind;
    std::vector<Input> inputs{{}, {.action = Action{Beacon}}, {.action = Action{Fire}}};
    for (const Direction direction : directions) {
        for (const Action::Kind kind : {Press, Turn, Plant})
            inputs.push_back({.action = Action{kind, direction}});
    }
    for (Input input : std::vector(inputs)) {
        for (const Direction direction : directions) {
            input.held = direction;
            inputs.push_back(input);
        }
    }
    return inputs;
}

SeatView Rules::viewFor(const State &state, Viewer /*viewer*/)
{
    const bool isLost = state.view.status > Status::Cleared;
    return {state.view, revealedMines(state),
            isLost ? std::optional(Inquest::on(state.view, state.latestSlip)) : std::nullopt};
}

void Rules::shuffleHidden(State &state, Viewer /*viewer*/, Random &random)
{
    const minesquad::View &view = state.view;
    if (view.status != Status::Playing)
        return;
    // No number has told anything of the ground that nothing scouted lies next to.
    std::vector<Cell> unknown = view.layout.reachableGround();
    std::erase_if(unknown, [&](Cell cell) {
        return std::ranges::any_of(Around(cell),
                                   [&](Cell next) { return view.tiles[next].scouted; });
    });
    std::vector<Cell> places = unknown;
    random.shuffle(places);
    const Grid<bool> were = state.mines;
    for (std::size_t index = 0; index < unknown.size(); ++index)
        state.mines[places[index]] = were[unknown[index]];
    state.itemLuck = Random(random.next());
    state.enemyLuck = Random(random.next());
}

Bot<Rules> Rules::bot(const BotOrder & /*order*/)
{
    const auto think = [recruit = std::make_shared<std::optional<Recruit>>()](
                           const View &view, const Seen & /*seen*/, Random /*random*/) {
        if (*recruit)
            (*recruit)->view = view;
        else
            recruit->emplace(view);
        return (*recruit)->player.decide();
    };
    return {think, Effort::Slight, 1000 / ticksPerSecond};
}

Bot<Rules, std::optional<Hint>> Rules::adviser()
{
    return {[](const View &view, const auto &...) { return findHint(view); }};
}

} // namespace sobremesa::minesquad

template class sobremesa::Host<sobremesa::minesquad::Rules>;
