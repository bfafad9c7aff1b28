#pragma once

#include "core/minesquad/terrain.h"

#include <QString>

namespace sobremesa::minesquad {

constexpr int noTile = -1;

/// A level as Tiled stores it. docs/minesquad.md describes the layers.
struct Map {
    QString name;
    Layout layout;
    /// Indexes into the front's tileset, or noTile: the ground, and what stands on it.
    Grid<int> groundTiles;
    Grid<int> standingTiles;
};

/// Throws an Error that names the map and what is wrong with it.
Map readMap(const QByteArray &json, const QString &name);

/// The campaign's map for a level from 1 to 9.
Map mapOf(int level);

} // namespace sobremesa::minesquad
