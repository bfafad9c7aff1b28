#pragma once

#include "core/minesquad/field.h"
#include "core/minesquad/free_field.h"

#include <QJsonObject>

namespace sobremesa::minesquad {

constexpr int highestStartScore = 1'000'000'000;

/// Version 2 grades Expert's fields, makes Hard hard, and lets a shield only uncover a mine.
constexpr int latestRules = 2;

/// What the levels of a campaign that have been cleared add up to.
struct CampaignLog {
    int levels = 0;
    int ticks = 0;
    int disarmed = 0;
    int craters = 0;
    int medals = 0; ///< A bit for each level, from the lowest.

    /// The five, with commas between. What is missing or wrong reads as 0.
    static CampaignLog fromText(const QString &text);
    [[nodiscard]] QString text() const;

    bool operator==(const CampaignLog &) const = default;
};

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
    /// The released one, unless another is asked for.
    int rulesVersion = 1;
    // These need version 2.
    CampaignLog earlier;
    std::optional<FreeField> freeField;
    QDate day; ///< Of the field of the day.

    /// With the sapper, the difficulty and the calm of these, on that field.
    [[nodiscard]] Options on(const FreeField &field) const;
    /// On Normal, for everyone.
    [[nodiscard]] Options onFieldOf(QDate date) const;
    /// 0 where fields are not graded.
    [[nodiscard]] int grade() const;

    bool operator==(const Options &) const = default;
};

/// Each sapper in each mode, at level 1, the usual ones first.
std::vector<Options> everyWayToPlay(int rulesVersion);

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
    static Tuning of(const Options &options);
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

/// The key of the version of the rules, which may be left out for the first.
constexpr auto rulesKey = "rules_version";

} // namespace sobremesa::minesquad
