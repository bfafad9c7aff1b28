#pragma once

#include "core/minesquad/field.h"

#include <QJsonObject>

namespace sobremesa::minesquad {

constexpr int highestStartScore = 1'000'000'000;

/// What the player chooses.
struct Options {
    int level = 1;
    Sapper sapper = Sapper::Blaze;
    Mode mode = Mode::Scout;
    Difficulty difficulty = Difficulty::Normal;
    bool calm = false;
    int startScore = 0;
    /// Whether the score was carried, unaided, all the way from level 1.
    bool wholeCampaign = true;

    bool operator==(const Options &) const = default;
};

/// The figures that are tuned by playing. Times are in ticks; a step is one cell.
struct Tuning {
    int stepTicks = 15;
    int turnTicks = 9; ///< How long a key is held, after turning, before the sapper walks.
    int graceTicks = 2 * ticksPerSecond;
    int linerTicks = 32;
    int wandererTicks = 46;
    int chaserTicks = 42;
    int huntCells = 5;
    int respawnTicks = 15 * ticksPerSecond;
    int bulletTicks = 4;
    int blazeBeacons = 2;
    int scoringItems = 20;
    int flawlessPoints = 1000;
    int timeBonus = 3000;
    int bonusLostPerSecond = 3;
    int leastBonus = 100;

    static Tuning forLevel(int level);
    bool operator==(const Tuning &) const = default;
};

/// A record holds all of this, so that a new map, figure or generator leaves old matches alone.
struct Setup {
    Options options;
    Tuning tuning;
    Field field;

    bool operator==(const Setup &) const = default;
};

/// With today's map, figures and generator.
Setup newSetup(const Options &options, Seed seed);

QJsonObject toJson(const Options &options);
QJsonObject toJson(const Setup &setup);

/// Both throw Error. Options with no field stand for newSetup().
Options readOptions(const QJsonObject &json);
Setup readSetup(const QJsonObject &json, Seed seed);

} // namespace sobremesa::minesquad
