#pragma once

#include <QString>

#include <cstdint>

namespace sobremesa {

/// A place at the table, from 0. People count them from 1.
struct Seat {
    int index = 0;

    [[nodiscard]] constexpr int number() const { return index + 1; }
    bool operator==(const Seat &) const = default;
};

/// A person's row in this computer's roster.
using PlayerId = qint64;
constexpr PlayerId noPlayer = 0;

/// Who sits in a seat.
struct Participant {
    enum class Kind : std::uint8_t { Person, Guest, Computer };

    Kind kind = Kind::Guest;
    QString name;               ///< Empty for a guest.
    QString level;              ///< How well a computer plays, in the game's own terms.
    PlayerId player = noPlayer; ///< Means nothing on another computer, so files leave it out.

    [[nodiscard]] bool isComputer() const { return kind == Kind::Computer; }
    bool operator==(const Participant &) const = default;
};

} // namespace sobremesa
