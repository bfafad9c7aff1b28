#include "core/monopolio/game.h"

#include "core/match/record_json.h"
#include "core/monopolio/match.h"
#include "core/text/json_reader.h"

namespace sobremesa::monopolio {
namespace {

constexpr std::array<Command, 4> allCommands{Roll{}, GoOnWithInflation{}, PlayMore{}, Finish{}};

// Every turn of the longest game, and a choice after as few rounds as one can add.
static_assert((mostRounds + roundsWithDoubling) * playerCount + mostRounds / roundsWithoutDoubling +
                  4 <=
              mostCommands);

} // namespace

std::optional<Placing> placingOf(const View &view)
{
    if (view.phase != Phase::Over)
        return std::nullopt;
    QList<SeatResult> results;
    for (int seat = 0; seat < playerCount; ++seat) {
        results.append({.outcome = wins(view, {seat}) ? Outcome::Won : Outcome::Lost,
                        .figures = {{"balance", view.balances[seat]}, {"rounds", view.round}}});
    }
    return Placing{results, placesBy({view.balances.begin(), view.balances.end()})};
}

QString notation(const Command &command)
{
    return std::visit(Overloaded{[](Roll) { return QStringLiteral("roll"); },
                                 [](GoOnWithInflation) { return QStringLiteral("inflation"); },
                                 [](PlayMore) { return QStringLiteral("more"); },
                                 [](Finish) { return QStringLiteral("finish"); }},
                      command);
}

Rules::Setup Rules::setupOf(const Record &record)
{
    constexpr qint64 highestIndex = qint64{1} << 53;
    const JsonReader index = JsonReader(record.setup, "setup")["index"];
    return {readSettings(record.setup),
            index.isPresent() ? std::optional(index.integer64(0, highestIndex)) : std::nullopt};
}

Rules::State Rules::start(const Setup &setup, Seed seed)
{
    return {monopolio::start(setup.options, seed, setup.index.value_or(0)), setup.options,
            setup.index.has_value()};
}

Rules::Seen Rules::seenAtFirst(const State &state)
{
    return {History(state.view.balances)};
}

QString Rules::mode(const State &state)
{
    if (state.began == Options::original())
        return "original";
    return state.began == Options::inflation() ? "inflation" : "custom";
}

bool Rules::isDue(const State &state, Seat seat)
{
    return state.view.phase == Phase::Playing && state.view.turn == seat;
}

bool Rules::isTableMove(const State & /*state*/, const Command &command)
{
    return !std::holds_alternative<Roll>(command);
}

std::optional<Refusal> Rules::play(State &state, Seat /*seat*/, const Command &command,
                                   std::vector<Event> &events)
{
    const auto keepTurn = [&](const Turn &turn) {
        state.thrown = {turn.die1, turn.die2, turn.rentDie};
        events.emplace_back(turn);
    };
    return monopolio::play(state, command, Overloaded{keepTurn, [&](const auto &event) {
                                                          events.emplace_back(event);
                                                      }});
}

int Rules::repeat(State &state, Seen &seen, const Command &command, int times)
{
    if (!std::holds_alternative<Roll>(command))
        return 0;
    const auto keepTurn = [&](const Turn &turn) {
        state.thrown = {turn.die1, turn.die2, turn.rentDie};
        seen.add(turn);
    };
    int made = 0;
    for (; made < times && state.view.phase == Phase::Playing; ++made)
        roll(state, Overloaded{keepTurn, NoEvents{}});
    return made;
}

std::optional<Placing> Rules::result(const State &state, const Seen & /*seen*/)
{
    return placingOf(state.view);
}

std::vector<Command> Rules::legalCommands(const View &view, std::optional<Seat> seat)
{
    std::vector<Command> legal;
    std::ranges::copy_if(allCommands, std::back_inserter(legal), [&](const Command &command) {
        return (std::holds_alternative<Roll>(command) ? seat == view.turn : !seat) &&
               !check(view, command);
    });
    return legal;
}

SeatView Rules::viewFor(const State &state, Viewer /*viewer*/)
{
    return {state.view, state.isSimulated, state.thrown};
}

void Rules::shuffleHidden(State &state, Viewer /*viewer*/, Random &random)
{
    state.dice = Random(random.next());
}

std::optional<Command> Rules::parse(const QString &text)
{
    const auto *found = std::ranges::find(allCommands, text, monopolio::notation);
    return found == allCommands.end() ? std::nullopt : std::optional(*found);
}

Bot<Rules> Rules::bot(const BotOrder &order)
{
    const Command only = order.seat ? Command(Roll{}) : Finish{};
    return {[only](const auto &...) { return only; }, Effort::None, 250};
}

} // namespace sobremesa::monopolio

template class sobremesa::Host<sobremesa::monopolio::Rules>;
