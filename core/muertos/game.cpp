#include "core/muertos/game.h"

#include "core/match/overloaded.h"
#include "core/muertos/match.h"
#include "core/muertos/solver.h"

namespace sobremesa::muertos {
namespace {

bool awaitsComputersGuess(const View &view)
{
    return view.isThoughtOf && view.phase == Phase::Guessing;
}

template <typename Move>
std::vector<Command> withEverySecret()
{
    std::vector<Command> moves;
    for (const Code code : allSecrets())
        moves.emplace_back(Move{code});
    return moves;
}

std::vector<Command> everyGuess()
{
    std::vector<Command> moves;
    for (const Code code : allCodes())
        moves.emplace_back(Guess{code});
    return moves;
}

std::vector<Command> everyAnswer()
{
    std::vector<Command> moves;
    for (int dead = 0; dead <= codeLength; ++dead) {
        for (int wounded = 0; wounded <= codeLength; ++wounded) {
            if (const Counts counts{dead, wounded}; counts.arePossible())
                moves.emplace_back(Answer{counts});
        }
    }
    return moves;
}

/// A bot that answers has thought of no number, so it answers for any that fits.
Counts fittingAnswer(const View &view, Random &random)
{
    const Code number = random.pick(possibleSecrets(view.attacks.front().attempts));
    return score(number, view.asked.value_or(number)).value_or(Counts{});
}

} // namespace

Rules::State Rules::start(const Setup &setup, Seed seed)
{
    return {setup.start(seed), setup};
}

QString Rules::mode(const State &state)
{
    return state.options.rankedMode();
}

bool Rules::isDue(const State &state, Seat seat)
{
    return state.view.phase != Phase::Over && state.view.turn == seat && !movesByItself(state);
}

bool Rules::isTableMove(const State &state, const Command &command)
{
    return state.view.isThoughtOf && std::holds_alternative<Guess>(command);
}

bool Rules::movesByItself(const State &state)
{
    return awaitsComputersGuess(state.view);
}

std::optional<Refusal> Rules::play(State &state, Seat /*seat*/, const Command &command,
                                   std::vector<Event> &events)
{
    return muertos::play(state, command, [&](const auto &event) { events.emplace_back(event); });
}

std::optional<Placing> Rules::result(const State &state, const Seen & /*seen*/)
{
    const auto ending = reveal(state);
    if (!ending)
        return std::nullopt;
    QList<SeatResult> results;
    for (std::size_t seat = 0; seat < ending->outcomes.size(); ++seat) {
        Figures figures;
        if (const Attack &attack = state.view.attacks[seat]; attack.solved())
            figures[state.view.isThoughtOf ? "computer_guesses" : "guesses"] =
                std::ssize(attack.attempts);
        if (state.options.mode == Mode::Daily)
            figures["day"] = state.options.day.toJulianDay();
        results.append({ending->outcomes[seat], figures});
    }
    return placedByOutcome(results);
}

std::vector<Command> Rules::legalCommands(const View &view, std::optional<Seat> seat)
{
    if (awaitsComputersGuess(view))
        return seat ? std::vector<Command>() : withEverySecret<Guess>();
    if (seat != view.turn || view.phase == Phase::Over)
        return {};
    if (view.phase == Phase::Guessing)
        return everyGuess();
    if (view.phase == Phase::Answering)
        return everyAnswer();
    auto moves =
        view.phase == Phase::Correcting ? std::vector<Command>() : withEverySecret<ChooseSecret>();
    if (view.isThoughtOf)
        moves.emplace_back(Retract{});
    for (int attempt = 0; attempt < mostQuestions; ++attempt) {
        if (view.correctionOf(attempt))
            moves.emplace_back(Correct{attempt});
    }
    return moves;
}

SeatView Rules::viewFor(const State &state, Viewer /*viewer*/)
{
    return {state.view, state.options, reveal(state)};
}

void Rules::shuffleHidden(State &state, Viewer /*viewer*/, Random &random)
{
    for (std::size_t seat = 0; seat < state.secrets.size(); ++seat) {
        if (state.secrets[seat] && state.view.phase != Phase::Over)
            state.secrets[seat] = random.pick(possibleSecrets(state.view.attacks[seat].attempts));
    }
}

QString Rules::notation(const Command &command)
{
    return std::visit(
        Overloaded{[](Guess guess) { return guess.code.text(); },
                   [](ChooseSecret choice) -> QString { return "secret " + choice.code.text(); },
                   [](Answer answer) -> QString { return "answer " + answer.counts.text(); },
                   [](Correct correct) { return QString("correct %1").arg(correct.attempt + 1); },
                   [](Retract) { return QString("retract"); }},
        command);
}

std::optional<Command> Rules::parse(const QString &text)
{
    const QStringView verb = QStringView(text).left(text.indexOf(u' '));
    const QStringView rest = QStringView(text).mid(verb.size() + 1);
    if (text == "retract")
        return Retract{};
    if (verb == u"correct")
        return Correct{std::max(rest.toInt(), 0) - 1};
    if (const auto counts = parseCounts(rest); counts && verb == u"answer")
        return Answer{*counts};
    const auto parsed = parseCode(verb == u"secret" ? rest : QStringView(text));
    if (const auto *code = std::get_if<Code>(&parsed))
        return verb == u"secret" ? Command(ChooseSecret{*code}) : Command(Guess{*code});
    return std::nullopt;
}

Bot<Rules> Rules::bot(const BotOrder &order)
{
    const auto *named = std::ranges::find(levelIds, order.level);
    const Level level =
        named == levelIds.end() ? Level::Perfect : static_cast<Level>(named - levelIds.begin());
    // Not from the rules' generator, so it has nothing to do with the secrets.
    Random temper = order.temper;
    const auto think = [level, disguise = Relabelling::drawn(temper)](
                           const View &view, const Seen & /*seen*/, Random random) -> Command {
        // It begins as the largest kind, or GCC 12 takes a smaller one's spare bytes for a fault.
        Command move = Answer{};
        const Attempts &attempts = view.attacks[view.turn.index].attempts;
        if (view.phase == Phase::Guessing)
            move.emplace<Guess>(Guess{computerGuess(level, attempts, disguise, random)});
        else if (view.phase == Phase::ChoosingSecrets)
            move.emplace<ChooseSecret>(ChooseSecret{drawSecret(random)});
        else if (view.phase == Phase::Answering)
            move.emplace<Answer>(Answer{fittingAnswer(view, random)});
        else
            move.emplace<Retract>();
        return move;
    };
    return {think, Effort::Long, order.seat ? 900 : 500};
}

Bot<Rules, std::optional<Code>> Rules::adviser()
{
    const auto think = [](const View &view, const Seen & /*seen*/, Random /*random*/) {
        return view.phase == Phase::Guessing
                   ? std::optional(suggestGuess(view.attacks[view.turn.index].attempts))
                   : std::nullopt;
    };
    return {think, Effort::Long};
}

} // namespace sobremesa::muertos

template class sobremesa::Host<sobremesa::muertos::Rules>;
