#pragma once

#include "core/match/result.h"
#include "core/muertos/code.h"

#include <vector>

namespace sobremesa::muertos {

constexpr int startingLives = 7;

struct Setup {
    int seats = 1;
    Seat starter;
    /// Whether the secret that each seat attacks is typed by its rival, not drawn.
    std::array<bool, 2> typedSecret{};
};

struct Attempt {
    Code guess;
    std::optional<Counts> counts; ///< Nothing for a repeated digit.

    [[nodiscard]] bool isHit() const { return counts && counts->muertos == codeLength; }
    bool operator==(const Attempt &) const = default;
};

/// One seat's guesses, which everyone sees.
struct Attack {
    std::vector<Attempt> attempts;

    [[nodiscard]] bool solved() const { return !attempts.empty() && attempts.back().isHit(); }
    [[nodiscard]] int lives() const
    {
        return startingLives - static_cast<int>(attempts.size()) + (solved() ? 1 : 0);
    }
    bool operator==(const Attack &) const = default;
};

enum class Phase : std::uint8_t { ChoosingSecrets, Guessing, Over };

/// The game without its secrets. Every seat sees the same.
struct View {
    Phase phase = Phase::Guessing;
    Seat turn;
    std::vector<Attack> attacks;

    bool operator==(const View &) const = default;
};

struct State {
    View view;
    Seat starter;
    std::vector<std::optional<Code>> secrets; ///< By the seat that attacks each.

    bool operator==(const State &) const = default;
};

// Commands, for the seat whose turn it is.
struct Guess {
    Code code;
};
/// The secret that the rival is to attack.
struct ChooseSecret {
    Code code;
};
using Command = std::variant<Guess, ChooseSecret>;

enum class Refusal : std::uint8_t { GameOver, SecretsFirst, SecretsAreSet, RepeatInSecret };

// Events.
struct SecretChosen {
    Seat by;
};
struct Guessed {
    Seat seat;
    Attempt attempt;
};
struct Revealed {
    std::vector<Code> secrets;
    std::vector<Outcome> outcomes;
};
using Event = std::variant<SecretChosen, Guessed, Revealed>;

State start(const Setup &setup, Seed seed);
std::optional<Refusal> check(const State &state, const Command &command);

/// The secrets and the outcomes, once the game is over.
std::optional<Revealed> reveal(const State &state);

namespace detail {
SecretChosen perform(State &state, ChooseSecret command);
Guessed perform(State &state, Guess command);
} // namespace detail

template <typename Sink>
std::optional<Refusal> play(State &state, const Command &command, const Sink &sink)
{
    if (const auto refusal = check(state, command))
        return refusal;
    std::visit([&](auto move) { sink(detail::perform(state, move)); }, command);
    if (const auto revealed = reveal(state))
        sink(*revealed);
    return std::nullopt;
}

} // namespace sobremesa::muertos
