#include "core/muertos/rules.h"

#include "core/muertos/sieve.h"

#include <algorithm>
#include <utility>

namespace sobremesa::muertos {
namespace {

/// Someone who plays alone is their own next player.
Seat rivalOf(const State &state, Seat seat)
{
    return {(seat.index + 1) % static_cast<int>(state.secrets.size())};
}

void askForMissingSecret(State &state)
{
    for (const Seat chooser : {state.starter, rivalOf(state, state.starter)}) {
        if (!state.secrets[rivalOf(state, chooser).index]) {
            state.view.phase = Phase::ChoosingSecrets;
            state.view.turn = chooser;
            return;
        }
    }
    state.view.phase = Phase::Guessing;
    state.view.turn = state.starter;
}

Outcome outcomeOf(const State &state, Seat seat)
{
    const bool solved = state.view.attacks[seat.index].solved();
    const Seat rival = rivalOf(state, seat);
    if (rival != seat && state.view.attacks[rival.index].solved() == solved)
        return Outcome::Drew;
    return solved ? Outcome::Won : Outcome::Lost;
}

std::optional<Refusal> onlyWhile(const View &view, Phase phase)
{
    return view.phase == phase ? std::nullopt : std::optional(Refusal::OutOfTurn);
}

std::optional<Refusal> checkMove(const View &view, Guess command)
{
    // The computer has no lives to lose by a repeat, and the person no counts to give it.
    if (view.isThoughtOf && command.code.hasRepeat())
        return Refusal::RepeatInSecret;
    return onlyWhile(view, Phase::Guessing);
}

std::optional<Refusal> checkMove(const View &view, ChooseSecret command)
{
    if (command.code.hasRepeat())
        return Refusal::RepeatInSecret;
    return onlyWhile(view, view.isThoughtOf ? Phase::Contradicted : Phase::ChoosingSecrets);
}

std::optional<Refusal> checkMove(const View &view, Answer command)
{
    if (!command.counts.arePossible())
        return Refusal::ImpossibleCounts;
    return onlyWhile(view, Phase::Answering);
}

std::optional<Refusal> checkMove(const View &view, Correct command)
{
    return view.correctionOf(command.attempt) ? std::nullopt : std::optional(Refusal::NotWrong);
}

/// While correcting, it takes back the number that was named, which may have been mistyped.
std::optional<Refusal> checkMove(const View &view, Retract /*command*/)
{
    return view.phase == Phase::Correcting ? std::nullopt : onlyWhile(view, Phase::Contradicted);
}

/// Where the answers to the guesses at a number that is thought of leave the game.
void weighAnswers(View &view)
{
    const Attack &attack = view.attacks.front();
    view.named.reset();
    if (!someSecretFits(attack.attempts))
        view.phase = Phase::Contradicted;
    else if (attack.solved() || std::ssize(attack.attempts) == mostQuestions)
        view.phase = Phase::Over;
    else
        view.phase = Phase::Guessing;
}

Event performMove(State &state, Guess command)
{
    View &view = state.view;
    if (view.isThoughtOf) {
        view.asked = command.code;
        view.phase = Phase::Answering;
        return Advanced{};
    }
    const Seat seat = view.turn;
    const Code secret = state.secrets[seat.index].value_or(Code{});
    const Attempt attempt{command.code, score(secret, command.code)};
    view.attacks[seat.index].attempts.push_back(attempt);
    view.turn = rivalOf(state, seat);

    // Both always get the same number of turns, so only a whole pair of them can end the game.
    const auto isDone = [](const Attack &attack) { return attack.solved() || attack.lives() == 0; };
    if (view.turn == state.starter && std::ranges::any_of(view.attacks, isDone))
        view.phase = Phase::Over;
    return Guessed{seat, attempt};
}

Event performMove(State &state, ChooseSecret command)
{
    if (state.view.isThoughtOf) {
        state.view.named = command.code;
        state.view.phase = Phase::Correcting;
    } else {
        state.secrets[rivalOf(state, state.view.turn).index] = command.code;
        askForMissingSecret(state);
    }
    return Advanced{};
}

Event performMove(State &state, Answer command)
{
    View &view = state.view;
    const Attempt attempt{std::exchange(view.asked, {}).value_or(Code{}), command.counts};
    view.attacks.front().attempts.push_back(attempt);
    weighAnswers(view);
    return Guessed{view.turn, attempt};
}

Event performMove(State &state, Correct command)
{
    View &view = state.view;
    Attempts &attempts = view.attacks.front().attempts;
    attempts[command.attempt].counts = view.correctionOf(command.attempt);
    // That guess was the number all along, so the ones after it were never needed.
    if (attempts[command.attempt].isHit())
        attempts.resize(command.attempt + 1);
    if (!firstAgainst(attempts, view.named.value_or(Code{})))
        weighAnswers(view);
    return Advanced{};
}

Event performMove(State &state, Retract /*command*/)
{
    View &view = state.view;
    if (view.phase == Phase::Correcting) {
        weighAnswers(view);
        return Advanced{};
    }
    Attempts &attempts = view.attacks.front().attempts;
    view.asked = attempts.back().guess;
    attempts.pop_back();
    view.phase = Phase::Answering;
    return Advanced{};
}

} // namespace

std::optional<Counts> View::correctionOf(int attempt) const
{
    const Attempts &attempts = attacks.front().attempts;
    if (!named || attempt < 0 || attempt >= std::ssize(attempts) ||
        attempts[attempt].allows(*named))
        return std::nullopt;
    return score(*named, attempts[attempt].guess);
}

State start(const Setup &setup, Seed seed)
{
    State state{.view = {.isThoughtOf = setup.isThoughtOf}, .starter = setup.starter};
    state.view.attacks.resize(setup.seats);
    if (setup.isThoughtOf)
        return state;
    Random random(seed);
    for (int seat = 0; seat < setup.seats; ++seat) {
        const Code drawn = drawSecret(random);
        state.secrets.push_back(setup.typedSecret[seat] ? std::nullopt : std::optional(drawn));
    }
    askForMissingSecret(state);
    return state;
}

std::optional<Refusal> check(const State &state, const Command &command)
{
    return std::visit([&](auto move) { return checkMove(state.view, move); }, command);
}

std::optional<Revealed> reveal(const State &state)
{
    if (state.view.phase != Phase::Over)
        return std::nullopt;
    Revealed revealed;
    if (state.view.isThoughtOf) {
        // The seat is the person's, who wins only if the computer gives up.
        const Attack &attack = state.view.attacks.front();
        revealed.outcomes.push_back(attack.solved() ? Outcome::Lost : Outcome::Won);
        if (attack.solved())
            revealed.secrets.push_back(attack.attempts.back().guess);
    }
    for (int seat = 0; seat < std::ssize(state.secrets); ++seat) {
        revealed.secrets.push_back(state.secrets[seat].value_or(Code{}));
        revealed.outcomes.push_back(outcomeOf(state, {seat}));
    }
    return revealed;
}

Event detail::perform(State &state, const Command &command)
{
    return std::visit([&](auto move) { return performMove(state, move); }, command);
}

} // namespace sobremesa::muertos
