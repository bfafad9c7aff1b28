#pragma once

#include "core/match/random.h"
#include "core/minesquad/map.h"

#include <QStringList>

namespace sobremesa::minesquad {

struct PickUp {
    Prize prize = Prize::Candy;
    Cell cell;

    bool operator==(const PickUp &) const = default;
};

/// A level ready to play.
struct Field {
    Layout layout;
    Grid<bool> mines;
    std::vector<PickUp> powerUps;

    /// Where a pick-up may lie: ground with no mine that is reached without crossing an obstacle.
    [[nodiscard]] std::vector<Cell> safeGround() const;

    /// Top row first: '*' mine, '@' start, '^' obstacle, '#' scenery, '.' ground.
    [[nodiscard]] QStringList rows() const;

    bool operator==(const Field &) const = default;
};

/// Lays mines until they need no guess. Throws an Error that names a map that allows no such field.
Field layField(const Map &map, int level, Seed seed);
/// Moves the mines one at a time until the field is of that grade. It throws the same Error.
Field layGradedField(const Map &map, int level, int mines, int grade, Seed seed);

} // namespace sobremesa::minesquad
