#pragma once

#include "core/match/game.h"
#include "core/muertos/view.h"

// Many people at once, each at a secret of their own, over a few rounds.
namespace sobremesa::muertos::contest {

constexpr auto modeId = "contest";
constexpr int mostRounds = 5;
constexpr int mostPlayers = 60;
constexpr int longestRoundSeconds = 3600;
/// Of a round in which the secret was not found, or which was missed.
constexpr int costOfFailing = 9;

struct Options {
    int rounds = 3;
    int seconds = 0; ///< A round's time limit, if it has one. Keeping it is the screen's job.
    int playersAtFirst = 2;

    [[nodiscard]] QJsonObject toJson() const;
    bool operator==(const Options &) const = default;
};

/// What everyone knows of a player.
struct Progress {
    int guesses = 0;
    bool hasFound = false;
    int total = 0; ///< Of the rounds that have ended.

    [[nodiscard]] int lives() const { return startingLives - guesses + (hasFound ? 1 : 0); }
    [[nodiscard]] bool isDone() const { return hasFound || guesses == startingLives; }
    [[nodiscard]] int cost() const { return hasFound ? guesses : costOfFailing; }
    bool operator==(const Progress &) const = default;
};

enum class Phase : std::uint8_t { Playing, Standings, Over };

struct View {
    Options options;
    Phase phase = Phase::Playing;
    int round = 1;
    std::vector<Progress> players; ///< Those who have come so far.
    Attack attack;                 ///< The viewer's own.
    std::optional<Code> secret;    ///< The same, once they have finished with it.

    /// By the totals, from 1.
    [[nodiscard]] int placeOf(Seat seat) const;
    bool operator==(const View &) const = default;
};

// The table's commands.
struct EndRound {
};
struct NextRound {
};
/// The next seat of the record comes in.
struct Join {
};
using Command = std::variant<Guess, EndRound, NextRound, Join>;

enum class Refusal : std::uint8_t { NotNow };

/// None holds a digit.
struct Event {
    enum class Kind : std::uint8_t { Guessed, Joined, RoundEnded, RoundBegan };

    Kind kind = Kind::Guessed;
    Seat seat;

    bool operator==(const Event &) const = default;
};

bool isContest(const Record &record);

struct Rules : UsualRules {
    static constexpr auto id = "muertos";
    static constexpr int fewestSeats = 2;
    static constexpr int mostSeats = mostPlayers;

    struct Setup {
        Options options;
        int seats = 0;
    };
    struct State;
    using View = contest::View;
    using Command = contest::Command;
    using Event = contest::Event;
    using Refusal = contest::Refusal;

    static Setup setupOf(const Record &record);
    static State start(const Setup &setup, Seed seed);
    static QString mode(const State & /*state*/) { return modeId; }

    static bool isDue(const State &state, Seat seat);
    static bool isTableMove(const State &state, const Command &command);
    /// The record has one more seat. Gives the command by which it comes in.
    static Command addSeat(State &state);
    static std::optional<Refusal> play(State &state, Seat seat, const Command &command,
                                       std::vector<Event> &events);
    static std::optional<Placing> result(const State &state, const Seen &seen);
    static std::vector<Command> legalCommands(const View &view, std::optional<Seat> seat);

    static View viewFor(const State &state, Viewer viewer);
    static const Event *eventFor(const Event &event, Viewer /*viewer*/) { return &event; }
    static void shuffleHidden(State &state, Viewer viewer, Random &random);

    static QString notation(const Command &command);
    static std::optional<Command> parse(const QString &text);

    static Bot<Rules> bot(const BotOrder &order);
};

} // namespace sobremesa::muertos::contest
