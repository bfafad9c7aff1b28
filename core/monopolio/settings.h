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
struct Settings {
    Money startMoney = 1500;
    Money salary = 200;
    Money chanceFee = 100;
    Money rentPerPip = 10;
    qint64 doubleEvery = 0; ///< Rounds between doublings of rent and Casualidad; 0 is never.
    qint64 rounds = roundsWithoutDoubling;

    static constexpr Settings original() { return {}; }
    static constexpr Settings inflation()
    {
        return {.doubleEvery = inflationPeriod, .rounds = roundsWithDoubling};
    }

    bool operator==(const Settings &) const = default;
};

struct SettingRange {
    const char *key;
    qint64 Settings::*member;
    qint64 lowest;
    qint64 highest;
};

/// Within these the largest charge, 6 × 10^6 × 2^40, still fits in 64 bits.
constexpr std::array<SettingRange, 6> settingRanges{{
    {"start_money", &Settings::startMoney, 1, 1'000'000'000},
    {"salary", &Settings::salary, 0, 1'000'000},
    {"chance_fee", &Settings::chanceFee, 1, 1'000'000},
    {"rent_per_pip", &Settings::rentPerPip, 1, 1'000'000},
    {"double_every", &Settings::doubleEvery, 0, 1'000},
    {"rounds", &Settings::rounds, 1, mostRounds},
}};

QJsonObject toJson(const Settings &settings);

/// Throws Error, naming a figure that is missing or out of range.
Settings readSettings(const QJsonObject &json);

} // namespace sobremesa::monopolio
