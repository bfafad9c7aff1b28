#pragma once

#include "core/match/random.h"

#include <QDate>

namespace sobremesa::minesquad {

/// One level outside the campaign, with Expert's clues.
struct FreeField {
    static constexpr int mostMines = 100;
    static constexpr int seedCount = 1 << 23;

    static constexpr int fewestMines(int grade) { return grade == 1 ? 25 : 40; }

    int map = 1; ///< A level's.
    int mines = 40;
    int grade = 1;
    /// With none, the match draws it.
    std::optional<int> seed;

    /// The same everywhere.
    static FreeField ofDay(QDate day);
    /// Whatever its case and spacing. Nothing for a code with a sign wrong, or two swapped.
    static std::optional<FreeField> fromCode(const QString &code);

    [[nodiscard]] FreeField seededBy(Seed other) const;
    // These two need its seed.
    [[nodiscard]] qint64 number() const;
    /// Such as "7KQ-X3M-9A2".
    [[nodiscard]] QString code() const;

    bool operator==(const FreeField &) const = default;
};

} // namespace sobremesa::minesquad
