#pragma once

#include "core/match/result.h"
#include "core/muertos/code.h"

#include <vector>

namespace sobremesa::muertos {

constexpr int startingLives = 7;
/// Guesses at a number that is only thought of. Seven are enough unless wrong answers waste some.
constexpr int mostQuestions = 12;

struct Setup {
    int seats = 1;
    Seat starter;
    /// Whether the secret that each seat attacks is typed by its rival, not drawn.
    std::array<bool, 2> typedSecret{};
    /// The one seat only thinks of a secret, and answers the guesses at it.
    bool isThoughtOf = false;
};

/// One seat's guesses, which everyone sees.
struct Attack {
    Attempts attempts;

    [[nodiscard]] bool solved() const { return !attempts.empty() && attempts.back().isHit(); }
    [[nodiscard]] int lives() const
    {
        return startingLives - static_cast<int>(attempts.size()) + (solved() ? 1 : 0);
    }
    bool operator==(const Attack &) const = default;
};

enum class Phase : std::uint8_t {
    ChoosingSecrets,
    Guessing,
    Answering,    ///< A guess at a number that is only thought of waits for its counts.
    Contradicted, ///< No number fits the answers, so the one thought of must be named.
    Correcting,   ///< It has been named, and some answers are still wrong.
    Over,
};

/// The game without its secrets. Every seat sees the same.
struct View {
    Phase phase = Phase::Guessing;
    Seat turn;
    std::vector<Attack> attacks;
    bool isThoughtOf = false;
    std::optional<Code> asked; ///< While answering.
    std::optional<Code> named; ///< While correcting.

    /// The right counts for an answer that the named number shows to be wrong.
    [[nodiscard]] std::optional<Counts> correctionOf(int attempt) const;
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
/// The secret that the rival is to attack, or the number that was thought of.
struct ChooseSecret {
    Code code;
};
struct Answer {
    Counts counts;
};
/// Puts right the wrong answer to that attempt, from 0.
struct Correct {
    int attempt = 0;
};
/// Takes back the answer that led to a contradiction, or the number named after it.
struct Retract {
};
using Command = std::variant<Guess, ChooseSecret, Answer, Correct, Retract>;

enum class Refusal : std::uint8_t { OutOfTurn, RepeatInSecret, ImpossibleCounts, NotWrong };

// Events.
struct Guessed {
    Seat seat;
    Attempt attempt;
};
/// Any other move. It gives no counts, and the view shows what it did.
struct Advanced {
};
struct Revealed {
    std::vector<Code> secrets; ///< None, for a number that was thought of and never found.
    std::vector<Outcome> outcomes;
};
using Event = std::variant<Guessed, Advanced, Revealed>;

State start(const Setup &setup, Seed seed);
std::optional<Refusal> check(const State &state, const Command &command);

/// The secrets and the outcomes, once the game is over.
std::optional<Revealed> reveal(const State &state);

namespace detail {
Event perform(State &state, const Command &command);
} // namespace detail

template <typename Sink>
std::optional<Refusal> play(State &state, const Command &command, const Sink &sink)
{
    if (const auto refusal = check(state, command))
        return refusal;
    std::visit(sink, detail::perform(state, command));
    if (const auto revealed = reveal(state))
        sink(*revealed);
    return std::nullopt;
}

} // namespace sobremesa::muertos
