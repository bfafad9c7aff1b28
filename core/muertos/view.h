#pragma once

#include "core/match/result.h"
#include "core/muertos/code.h"

#include <vector>

// What the players see, do and are told. None of it is secret.
namespace sobremesa::muertos {

constexpr int startingLives = 7;
/// Guesses at a number that is only thought of. Seven are enough unless wrong answers waste some.
constexpr int mostQuestions = 12;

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

    bool operator==(const Guessed &) const = default;
};
/// Any other move. It gives no counts, and the view shows what it did.
struct Advanced {
    bool operator==(const Advanced &) const = default;
};
struct Revealed {
    std::vector<Code> secrets; ///< None, for a number that was thought of and never found.
    std::vector<Outcome> outcomes;

    bool operator==(const Revealed &) const = default;
};
using Event = std::variant<Guessed, Advanced, Revealed>;

} // namespace sobremesa::muertos
