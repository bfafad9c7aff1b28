#include "core/viuda/game.h"

#include "core/text/json_reader.h"
#include "core/viuda/match.h"
#include "core/viuda/rules.h"

namespace sobremesa::viuda {
namespace {

/// Those who went out in an earlier round were dealt nothing.
bool wasDealt(const Hand &hand)
{
    return hand != Hand{};
}

} // namespace

std::optional<Showdown> History::showdown() const
{
    for (auto event = events.rbegin(); !std::holds_alternative<Dealt>(*event); ++event) {
        if (const auto *shown = std::get_if<Showdown>(&*event))
            return *shown;
    }
    return std::nullopt;
}

Options Rules::setupOf(const Record &record)
{
    const Options options = readSetup(record.setup, static_cast<int>(record.seats.size()));
    for (int seat = 0; seat < options.seats; ++seat) {
        if (record.seats[seat].isComputer()) {
            const JsonReader level(record.seats[seat].level, QString("seats[%1].level").arg(seat));
            static_cast<void>(level.oneOf<Level>(levelIds));
        }
    }
    return options;
}

Rules::State Rules::start(const Setup &setup, Seed seed)
{
    return {viuda::start(setup, seed)};
}

History Rules::seenAtFirst(const State &state)
{
    return {{Dealt{state.table.round, state.table.dealer, state.table.wild()}}};
}

QString Rules::mode(const State &state)
{
    return state.table.setup == Options{} ? "standard" : "house";
}

bool Rules::isDue(const State &state, Seat seat)
{
    return state.table.isPlaying() && state.table.turn == seat;
}

bool Rules::isIn(const State &state, Seat seat)
{
    return state.table.isIn(seat);
}

bool Rules::isTableMove(const State & /*state*/, const Command &command)
{
    return std::holds_alternative<Deal>(command);
}

std::optional<Refusal> Rules::play(State &state, Seat /*seat*/, const Command &command,
                                   std::vector<Event> &events)
{
    return viuda::play(state, command, [&](const auto &event) { events.emplace_back(event); });
}

std::optional<Placing> Rules::result(const State &state, const Seen &seen)
{
    const Table &table = state.table;
    if (table.phase != Phase::Over)
        return std::nullopt;
    QList<SeatResult> results(table.setup.seats);
    QList<qint64> lasted(table.setup.seats);
    int round = 0;
    const auto leave = [&](Seat seat, Outcome outcome) {
        results[seat.index] = {outcome, {{"rounds", round}, {"chips", table.chips[seat.index]}}};
        lasted[seat.index] = round + (outcome == Outcome::Won ? 1 : 0);
    };
    for (const Event &event : seen.events) {
        std::visit(Overloaded{[&](const Dealt &dealt) { round = dealt.round; },
                              [&](const WentOut &out) { leave(out.seat, Outcome::Lost); },
                              [&](const Won &won) { leave(won.seat, Outcome::Won); }, NoEvents{}},
                   event);
    }
    return Placing{results, placesBy(lasted)};
}

std::vector<Command> Rules::legalCommands(const View &view, std::optional<Seat> seat)
{
    if (!seat && view.table.phase == Phase::Showdown)
        return {Deal{}};
    return seat == view.table.turn ? legalMoves(view) : std::vector<Command>();
}

SeatView Rules::viewFor(const State &state, Viewer viewer)
{
    SeatView view{viuda::viewFor(state, viewer.seat.value_or(Seat{}))};
    if (!viewer.seat)
        view.hand.reset();
    for (int seat = 0; seat < state.table.setup.seats; ++seat) {
        if ((viewer.seesAll || !state.table.isPlaying()) && wasDealt(state.hands[seat]))
            view.open[seat] = state.hands[seat];
    }
    return view;
}

void Rules::shuffleHidden(State &state, Viewer viewer, Random &random)
{
    state.deck = Random(random.next());
    std::vector<Card> unseen;
    unseen.reserve(deckSize + jokerCount);
    for (int index = 0; index < state.table.setup.cardCount(); ++index)
        unseen.emplace_back(index);
    std::vector<Hand *> hidden;
    const auto sort = [&](Hand &hand, bool isKnown) {
        if (isKnown)
            std::erase_if(unseen, [&](Card card) { return holds(hand, card); });
        else
            hidden.push_back(&hand);
    };
    sort(state.middle, state.table.phase != Phase::FaceDown);
    for (int seat = 0; seat < state.table.setup.seats; ++seat) {
        if (wasDealt(state.hands[seat]))
            sort(state.hands[seat], viewer.knows({seat}) || !state.table.isPlaying());
    }
    random.shuffle(unseen);
    for (std::size_t index = 0; index < hidden.size(); ++index)
        std::copy_n(&unseen[index * handSize], handSize, hidden[index]->begin());
}

Bot<Rules> Rules::bot(const BotOrder &order)
{
    const auto *named = std::ranges::find(levelIds, order.level);
    const Level level =
        named == levelIds.end() ? Level::Normal : static_cast<Level>(named - levelIds.begin());
    const auto think = [level](const View &view, const Seen &seen, Random random) {
        return chooseMove(level, view, seen.memory, random);
    };
    // Before a deal there is a showdown to read.
    return {think, level == Level::Hard ? Effort::Long : Effort::Slight, order.seat ? 650 : 4500};
}

Bot<Rules, std::optional<Advice>> Rules::adviser()
{
    const auto think = [](const View &view, const Seen &seen, Random random) {
        return std::optional(advise(view, seen.memory, random));
    };
    return {think, Effort::Long};
}

} // namespace sobremesa::viuda

template class sobremesa::Host<sobremesa::viuda::Rules>;
