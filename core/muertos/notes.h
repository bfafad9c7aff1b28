#pragma once

#include "core/match/seat.h"
#include "core/muertos/code.h"

#include <QJsonObject>

namespace sobremesa::muertos {

enum class Mark : std::uint8_t { None, Struck, Pinned };

/// One player's scratch pad. As on paper, no mark follows from another.
struct Pad {
    std::array<std::array<Mark, digitCount>, codeLength> marks{}; ///< By place, then digit.

    /// From nothing to struck out, to pinned, and to nothing again.
    void cycle(int place, int digit);
    void togglePin(int place, int digit);
    void toggleEverywhere(int digit);
    [[nodiscard]] bool isStruckEverywhere(int digit) const;

    bool operator==(const Pad &) const = default;
};

/// From a record's notes. They decide nothing, so what cannot be read is left blank.
Pad readPad(const QJsonObject &notes, Seat seat);
QJsonObject withPad(QJsonObject notes, Seat seat, const Pad &pad);

} // namespace sobremesa::muertos
