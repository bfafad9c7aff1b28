#include "core/muertos/rules.h"

#include <algorithm>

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

} // namespace

State start(const Setup &setup, Seed seed)
{
    State state{.starter = setup.starter};
    Random random(seed);
    for (int seat = 0; seat < setup.seats; ++seat) {
        const Code drawn = drawSecret(random);
        state.secrets.push_back(setup.typedSecret[seat] ? std::nullopt : std::optional(drawn));
        state.view.attacks.emplace_back();
    }
    askForMissingSecret(state);
    return state;
}

std::optional<Refusal> check(const State &state, const Command &command)
{
    const Phase phase = state.view.phase;
    if (phase == Phase::Over)
        return Refusal::GameOver;
    if (const auto *choice = std::get_if<ChooseSecret>(&command)) {
        if (phase != Phase::ChoosingSecrets)
            return Refusal::SecretsAreSet;
        if (choice->code.hasRepeat())
            return Refusal::RepeatInSecret;
    } else if (phase == Phase::ChoosingSecrets) {
        return Refusal::SecretsFirst;
    }
    return std::nullopt;
}

std::optional<Revealed> reveal(const State &state)
{
    if (state.view.phase != Phase::Over)
        return std::nullopt;
    Revealed revealed;
    for (int seat = 0; seat < std::ssize(state.secrets); ++seat) {
        revealed.secrets.push_back(state.secrets[seat].value_or(Code{}));
        revealed.outcomes.push_back(outcomeOf(state, {seat}));
    }
    return revealed;
}

SecretChosen detail::perform(State &state, ChooseSecret command)
{
    const Seat chooser = state.view.turn;
    state.secrets[rivalOf(state, chooser).index] = command.code;
    askForMissingSecret(state);
    return {chooser};
}

Guessed detail::perform(State &state, Guess command)
{
    View &view = state.view;
    const Seat seat = view.turn;
    const Code secret = state.secrets[seat.index].value_or(Code{});
    const Attempt attempt{command.code, score(secret, command.code)};
    view.attacks[seat.index].attempts.push_back(attempt);
    view.turn = rivalOf(state, seat);

    // Both always get the same number of turns, so only a whole pair of them can end the game.
    const auto isDone = [](const Attack &attack) { return attack.solved() || attack.lives() == 0; };
    if (view.turn == state.starter && std::ranges::any_of(view.attacks, isDone))
        view.phase = Phase::Over;
    return {seat, attempt};
}

} // namespace sobremesa::muertos
