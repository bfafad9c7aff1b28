#pragma once

#include "core/muertos/computer.h"
#include "core/muertos/view.h"

#include <QCoreApplication>
#include <QDate>
#include <QJsonObject>

namespace sobremesa {
struct Record;
}

namespace sobremesa::muertos {

struct State;

enum class Mode : std::uint8_t { Solo, Duel, Computer, Thought, Daily, Practice };
inline constexpr auto modeIds =
    std::array{"solo", "duel", "computer", "thought", "daily", "practice"};

/// The running score of two seats.
struct Series {
    std::array<int, 2> wins{};
    int draws = 0;

    [[nodiscard]] Series after(const std::vector<Outcome> &outcomes) const;
    bool operator==(const Series &) const = default;
};

/// What a record's seats and setup say about its match.
struct Options {
    Mode mode = Mode::Solo;
    Level level = Level::Perfect; ///< Of the computer, where it guesses.
    QDate day;                    ///< Whose number is played.
    Seat starter;
    std::array<bool, 2> typedSecret{};
    Series series; ///< Before this game.

    /// Throws Error.
    static Options of(const Record &record);

    [[nodiscard]] bool hasTwoSeats() const { return mode == Mode::Duel || mode == Mode::Computer; }
    /// The mode of the records, in which each computer level is apart.
    [[nodiscard]] QString rankedMode() const;
    /// Under which a Notebook has the seat that is to start the next game of this mode.
    [[nodiscard]] QString starterKey() const;
    [[nodiscard]] QJsonObject toJson() const;

    /// The game before its first move. The number of the day ignores the seed.
    [[nodiscard]] State start(Seed seed) const;
    /// Of the next game between the same seats.
    [[nodiscard]] Options next(const Revealed &ending) const;

    bool operator==(const Options &) const = default;
};

} // namespace sobremesa::muertos
