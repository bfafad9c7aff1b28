#pragma once

#include <QJsonObject>

#include <array>

namespace sobremesa::monopolio {

using Money = qint64;

constexpr int mostRounds = 1'000'000;
constexpr int roundsWithoutDoubling = 30;
constexpr int roundsWithDoubling = 1'000;
constexpr int inflationPeriod = 4;

constexpr int usualRoundLimit(qint64 doubleEvery)
{
    return doubleEvery > 0 ? roundsWithDoubling : roundsWithoutDoubling;
}

/// The figures that a rule set is made of. The defaults are the original rules.
struct Options {
    Money startMoney = 1500;
    Money salary = 200;
    Money chanceFee = 100;
    Money rentPerPip = 10;
    qint64 doubleEvery = 0; ///< Rounds between doublings of rent and Casualidad; 0 is never.
    qint64 rounds = roundsWithoutDoubling;

    static constexpr Options original() { return {}; }
    static constexpr Options inflation()
    {
        return {.doubleEvery = inflationPeriod, .rounds = roundsWithDoubling};
    }

    bool operator==(const Options &) const = default;
};
/// The released name.
using Settings = Options;

struct SettingRange {
    const char *key;
    qint64 Options::*member;
    qint64 lowest;
    qint64 highest;
};

/// Within these the largest charge, 6 × 10^6 × 2^40, still fits in 64 bits.
constexpr std::array<SettingRange, 6> settingRanges{{
    {"start_money", &Options::startMoney, 1, 1'000'000'000},
    {"salary", &Options::salary, 0, 1'000'000},
    {"chance_fee", &Options::chanceFee, 1, 1'000'000},
    {"rent_per_pip", &Options::rentPerPip, 1, 1'000'000},
    {"double_every", &Options::doubleEvery, 0, 1'000},
    {"rounds", &Options::rounds, 1, mostRounds},
}};

QJsonObject toJson(const Options &settings);

/// Throws Error, naming a figure that is missing or out of range.
Options readSettings(const QJsonObject &json);

} // namespace sobremesa::monopolio
