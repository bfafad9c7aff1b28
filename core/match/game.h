#pragma once

#include "core/match/random.h"
#include "core/match/result.h"

#include <QJsonObject>

#include <concepts>
#include <functional>
#include <limits>
#include <variant>
#include <vector>

namespace sobremesa {

struct Record;

/// Who is looking: a seat, or an onlooker.
struct Viewer {
    std::optional<Seat> seat;
    /// The match was over when it was opened, or no person is left in it, so it has no secrets.
    bool seesAll = false;

    [[nodiscard]] bool knows(Seat owner) const { return seesAll || seat == owner; }
};

/// How each seat did, and its place from 1. Equals share a place.
struct Placing {
    QList<SeatResult> results;
    QList<int> places;
};

/// The places of seats that scored this much, where more is better.
QList<int> placesBy(const QList<qint64> &scores);
/// With the places that follow from winning, drawing and losing.
Placing placedByOutcome(const QList<SeatResult> &results);

enum class Effort : std::uint8_t {
    None,   ///< Its move is always the same, so it helps nobody by making it for them.
    Slight, ///< It decides in less time than it takes to wake a thread.
    Long,
};

/// A computer player, or the giver of hints. It is told nothing that its seat may not know.
template <typename G, typename Answer = typename G::Command>
struct Bot {
    std::function<Answer(const typename G::View &, const typename G::Seen &, Random)> think;
    Effort effort = Effort::Slight;
    /// In milliseconds before each move, at the usual pace, so that people can follow.
    int pause = 0;
};

struct BotOrder {
    std::optional<Seat> seat; ///< None, for the table's moves.
    QString level;            ///< Empty for the game's usual one.
    Random temper;            ///< For choices that hold through the whole match.
};

/// What most games have no need to say. A game derives from it, and hides what does not suit.
struct UsualRules {
    static constexpr int version = 1;
    static constexpr int mostMoves = std::numeric_limits<int>::max();

    /// What everyone has seen happen, kept for bots and for pages that open in mid-match.
    struct Seen {
        void see(const auto & /*event*/) {}
    };
    static Seen seenAtFirst(const auto & /*state*/) { return {}; }

    /// What `adviser()` gives, in a game that has one.
    using Hint = std::monostate;

    /// A step of the whole table, such as dealing. Anyone who plays may take it, and the record
    /// does not say who did.
    static bool isTableMove(const auto & /*state*/, const auto & /*command*/) { return false; }
    /// Whether the table's next move is the computer's to make, and nobody else's.
    static bool movesByItself(const auto & /*state*/) { return false; }
    /// Whether the seat can still move, now or later.
    static bool isIn(const auto & /*state*/, Seat /*seat*/) { return true; }
    /// A command that only lets time pass.
    static bool isIdle(const auto & /*command*/) { return false; }
    /// Whether the record must be stored after the move that caused these events.
    static bool isCheckpoint(const auto & /*state*/, const auto & /*events*/) { return true; }
    /// The setup as the record should keep it, if that is more than was asked for.
    static std::optional<QJsonObject> pinned(const auto & /*setup*/) { return std::nullopt; }
};

// clang-format off
/// A game's rules, as static functions. None of those that guard a secret has a default.
template <typename G>
concept Game = requires(const Record &record, const typename G::Setup &setup,
                        typename G::State &changing, const typename G::State &state,
                        const typename G::View &view, const typename G::Command &command,
                        const typename G::Event &event, std::vector<typename G::Event> &events,
                        typename G::Seen &seen, Seat seat, Viewer viewer, Random &random)
{
    QString(G::id);
    requires G::fewestSeats <= G::mostSeats;
    // It throws Error for a record that cannot be played, and follows its version of the rules.
    { G::setupOf(record) } -> std::same_as<typename G::Setup>;
    { G::start(setup, Seed()) } -> std::same_as<typename G::State>;
    { G::mode(state) } -> std::convertible_to<QString>;

    // Several seats may be due at once. A refused command changes nothing.
    { G::isDue(state, seat) } -> std::same_as<bool>;
    { G::play(changing, seat, command, events) }
        -> std::same_as<std::optional<typename G::Refusal>>;
    { G::result(state, seen) } -> std::same_as<std::optional<Placing>>;
    // Those of a seat that is due, or with no seat, the table's.
    { G::legalCommands(view, viewer.seat) } -> std::same_as<std::vector<typename G::Command>>;

    { G::viewFor(state, viewer) } -> std::same_as<typename G::View>;
    // A pointer or an optional: the event, what of it the viewer may know, or nothing.
    { *G::eventFor(event, viewer) } -> std::convertible_to<typename G::Event>;
    // Deals anew all that the viewer does not know. By it, the tests prove that nothing leaks.
    G::shuffleHidden(changing, viewer, random);
    seen.see(event);

    { G::notation(command) } -> std::convertible_to<QString>;
    { G::parse(QString()) } -> std::same_as<std::optional<typename G::Command>>;
    { G::bot(BotOrder()) } -> std::same_as<Bot<G>>;
};
// clang-format on

} // namespace sobremesa
