#pragma once

#include "core/match/record.h"
#include "core/muertos/computer.h"
#include "core/muertos/rules.h"

#include <QCoreApplication>
#include <QDate>

namespace sobremesa::muertos {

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
struct Terms {
    Mode mode = Mode::Solo;
    Level level = Level::Perfect; ///< Of the computer, where it guesses.
    QDate day;                    ///< Whose number is played.
    Seat starter;
    std::array<bool, 2> typedSecret{};
    Series series; ///< Before this game.

    /// Throws Error.
    static Terms of(const Record &record);

    [[nodiscard]] bool hasTwoSeats() const { return mode == Mode::Duel || mode == Mode::Computer; }
    /// The mode of the records, in which each computer level is apart.
    [[nodiscard]] QString rankedMode() const;
    [[nodiscard]] QJsonObject toJson() const;

    /// The game before its first move. The number of the day ignores the seed.
    [[nodiscard]] State start(Seed seed) const;
    /// Of the next game between the same seats.
    [[nodiscard]] Terms next(const Revealed &ending) const;

    bool operator==(const Terms &) const = default;
};

} // namespace sobremesa::muertos
