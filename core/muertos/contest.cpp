#include "core/muertos/contest.h"

#include "core/match/overloaded.h"
#include "core/muertos/computer.h"
#include "core/muertos/contest_match.h"
#include "core/text/json_reader.h"

namespace sobremesa::muertos::contest {
namespace {

using State = Rules::State;

/// Every secret is drawn alike and apart, so none is harder and a neighbour's tells nothing.
void addPlayer(State &state, int total)
{
    state.table.players.push_back({.total = total});
    state.secrets.push_back(drawSecret(state.deck));
    state.attacks.emplace_back();
}

void endRound(State &state, std::vector<Event> &events)
{
    View &table = state.table;
    for (Progress &player : table.players)
        player.total += player.cost();
    table.phase = table.round == table.options.rounds ? Phase::Over : Phase::Standings;
    events.push_back({Event::Kind::RoundEnded});
}

void beginRound(State &state, std::vector<Event> &events)
{
    ++state.table.round;
    state.table.phase = Phase::Playing;
    state.secrets.clear();
    state.attacks.clear();
    for (const Progress &player : std::exchange(state.table.players, {}))
        addPlayer(state, player.total);
    events.push_back({Event::Kind::RoundBegan});
}

void guess(State &state, Seat seat, Code code, std::vector<Event> &events)
{
    const Attempt &attempt = state.attacks[seat.index].attempts.emplace_back(
        Attempt{code, score(state.secrets[seat.index], code)});
    Progress &player = state.table.players[seat.index];
    ++player.guesses;
    player.hasFound = attempt.isHit();
    events.push_back({Event::Kind::Guessed, seat});
    if (std::ranges::all_of(state.table.players, &Progress::isDone))
        endRound(state, events);
}

void join(State &state, std::vector<Event> &events)
{
    const View &table = state.table;
    events.push_back({Event::Kind::Joined, {static_cast<int>(table.players.size())}});
    addPlayer(state, costOfFailing * (table.round - (table.phase == Phase::Playing ? 1 : 0)));
}

bool isAllowed(const State &state, Seat seat, const Command &command)
{
    const Phase phase = state.table.phase;
    return std::visit(Overloaded{[&](Guess) { return Rules::isDue(state, seat); },
                                 [&](EndRound) { return phase == Phase::Playing; },
                                 [&](NextRound) { return phase == Phase::Standings; },
                                 [&](Join) {
                                     return phase != Phase::Over &&
                                            std::ssize(state.table.players) < state.seats;
                                 }},
                      command);
}

} // namespace

QJsonObject Options::toJson() const
{
    return {
        {"mode", modeId}, {"rounds", rounds}, {"seconds", seconds}, {"players", playersAtFirst}};
}

int View::placeOf(Seat seat) const
{
    const auto isAhead = [&](const Progress &other) {
        return other.total < players[seat.index].total;
    };
    return static_cast<int>(std::ranges::count_if(players, isAhead)) + 1;
}

bool isContest(const Record &record)
{
    return record.setup["mode"] == modeId;
}

std::optional<QJsonObject> ContestMatch::nextSetup() const
{
    Options options = state().table.options;
    options.playersAtFirst = static_cast<int>(seats().size());
    return options.toJson();
}

Rules::Setup Rules::setupOf(const Record &record)
{
    const JsonReader json(record.setup, "setup");
    const auto seats = static_cast<int>(record.seats.size());
    return {{json["rounds"].integer(1, mostRounds), json["seconds"].integer(0, longestRoundSeconds),
             json["players"].integer(fewestSeats, seats)},
            seats};
}

State Rules::start(const Setup &setup, Seed seed)
{
    State state{.table = {.options = setup.options}, .seats = setup.seats, .deck = Random(seed)};
    for (int player = 0; player < setup.options.playersAtFirst; ++player)
        addPlayer(state, 0);
    return state;
}

bool Rules::isDue(const State &state, Seat seat)
{
    const View &table = state.table;
    return table.phase == Phase::Playing && seat.index < std::ssize(table.players) &&
           !table.players[seat.index].isDone();
}

bool Rules::isTableMove(const State & /*state*/, const Command &command)
{
    return !std::holds_alternative<Guess>(command);
}

Command Rules::addSeat(State &state)
{
    ++state.seats;
    return Join{};
}

std::optional<Refusal> Rules::play(State &state, Seat seat, const Command &command,
                                   std::vector<Event> &events)
{
    if (!isAllowed(state, seat, command))
        return Refusal::NotNow;
    std::visit(Overloaded{[&](Guess move) { guess(state, seat, move.code, events); },
                          [&](EndRound) { endRound(state, events); },
                          [&](NextRound) { beginRound(state, events); },
                          [&](Join) { join(state, events); }},
               command);
    return std::nullopt;
}

std::optional<Placing> Rules::result(const State &state, const Seen & /*seen*/)
{
    const View &table = state.table;
    if (table.phase != Phase::Over)
        return std::nullopt;
    // A seat of the record that never came in has missed every round.
    QList<qint64> scores(state.seats, -costOfFailing * table.options.rounds);
    std::ranges::transform(table.players, scores.begin(),
                           [](const auto &one) { return -one.total; });
    Placing placing{.places = placesBy(scores)};
    for (int seat = 0; seat < state.seats; ++seat) {
        placing.results.append({placing.places[seat] == 1 ? Outcome::Won : Outcome::Lost,
                                {{"total", -scores[seat]}, {"rounds", table.options.rounds}}});
    }
    return placing;
}

std::vector<Command> Rules::legalCommands(const View &view, std::optional<Seat> seat)
{
    if (view.phase == Phase::Over || (seat && view.phase != Phase::Playing))
        return {};
    if (!seat)
        return {view.phase == Phase::Playing ? Command(EndRound{}) : NextRound{}};
    std::vector<Command> moves;
    for (const Code code : allCodes())
        moves.emplace_back(Guess{code});
    return moves;
}

View Rules::viewFor(const State &state, Viewer viewer)
{
    View view = state.table;
    if (const auto seat = viewer.seat; seat && seat->index < std::ssize(view.players)) {
        view.attack = state.attacks[seat->index];
        if (!isDue(state, *seat))
            view.secret = state.secrets[seat->index];
    }
    return view;
}

void Rules::shuffleHidden(State &state, Viewer viewer, Random &random)
{
    state.deck = Random(random.next());
    for (int seat = 0; seat < std::ssize(state.secrets); ++seat) {
        Attempts &attempts = state.attacks[seat].attempts;
        if (viewer.seat != Seat{seat}) {
            // Another's guesses are as hidden as their secret.
            const Relabelling other = Relabelling::drawn(random);
            state.secrets[seat] = other(state.secrets[seat]);
            for (Attempt &attempt : attempts)
                attempt.guess = other(attempt.guess);
        } else if (isDue(state, {seat})) {
            state.secrets[seat] = random.pick(possibleSecrets(attempts));
        }
    }
}

QString Rules::notation(const Command &command)
{
    return std::visit(Overloaded{[](Guess move) { return move.code.text(); },
                                 [](EndRound) { return QString("end"); },
                                 [](NextRound) { return QString("next"); },
                                 [](Join) { return QString("join"); }},
                      command);
}

std::optional<Command> Rules::parse(const QString &text)
{
    for (const Command &command : std::array<Command, 3>{EndRound{}, NextRound{}, Join{}}) {
        if (notation(command) == text)
            return command;
    }
    const auto parsed = parseCode(text);
    const auto *code = std::get_if<Code>(&parsed);
    return code != nullptr ? std::optional<Command>(Guess{*code}) : std::nullopt;
}

Bot<Rules> Rules::bot(const BotOrder &order)
{
    const auto think = [seat = order.seat](const View &view, const Seen & /*seen*/, Random random) {
        return seat ? Command(
                          Guess{computerGuess(Level::Consistent, view.attack.attempts, {}, random)})
                    : NextRound{};
    };
    return {think, Effort::Slight, 4000};
}

} // namespace sobremesa::muertos::contest

template class sobremesa::Host<sobremesa::muertos::contest::Rules>;
