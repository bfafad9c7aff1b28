#pragma once

#include <array>
#include <cstdint>

// The figures that the rules fix. Those that may be tuned are in Tuning, which a record carries.
namespace sobremesa::minesquad {

constexpr int ticksPerSecond = 60;
constexpr int levelCount = 9;
constexpr int levelsPerFront = 3;

/// A level is given up after six hours of play, which keeps every record within its limits.
constexpr int longestLevelTicks = 6 * 60 * 60 * ticksPerSecond;

enum class Front : std::uint8_t { Desert, Beach, Forest };

constexpr Front frontOf(int level)
{
    return static_cast<Front>((level - 1) / levelsPerFront);
}

constexpr int minesOf(int level)
{
    return 20 + 5 * level;
}

enum class Sapper : std::uint8_t { Blaze, Piper };
inline constexpr auto sapperIds = std::array{"blaze", "piper"};

enum class Mode : std::uint8_t { Scout, Expert };
inline constexpr auto modeIds = std::array{"scout", "expert"};

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
inline constexpr auto difficultyIds = std::array{"easy", "normal", "hard"};

constexpr int fullEnergy(Difficulty difficulty)
{
    return std::array{16, 12, 10}[static_cast<int>(difficulty)];
}

constexpr int mineHarm(Sapper sapper)
{
    return sapper == Sapper::Blaze ? 4 : 7;
}

constexpr int obstacleHarm = 1;
constexpr int enemyHarm = 2;
constexpr int spareBeacons = 5;
constexpr int beaconsPerPack = 5;
constexpr int bulletsPerBox = 10;
constexpr int shieldTicks = 40 * ticksPerSecond;
constexpr int disarmPoints = 125;
constexpr int itemsOnField = 2;

/// No enemy starts, and none returns to its post, nearer to the sapper than this.
constexpr int enemyClearance = 5;

enum class Gait : std::uint8_t { Liner, Wanderer, Chaser };
inline constexpr auto gaitIds = std::array{"liner", "wanderer", "chaser"};

struct Species {
    const char *id;
    int points;
    int lives;
};

constexpr Species speciesOf(Front front, Gait gait)
{
    constexpr std::array<Species, 9> table{{
        {"scorpion", 10, 1},
        {"snake", 20, 1},
        {"brown_soldier", 50, 2},
        {"projectile", 20, 2},
        {"crab", 40, 2},
        {"grey_soldier", 100, 3},
        {"skier", 40, 2},
        {"boar", 80, 3},
        {"white_soldier", 200, 4},
    }};
    return table[static_cast<int>(front) * gaitIds.size() + static_cast<int>(gait)];
}

/// Four power-ups, then four items.
enum class Prize : std::uint8_t {
    ExtraLife,
    Shield,
    Ammunition,
    BeaconPack,
    Candy,
    Apple,
    Chocolate,
    Coin
};
inline constexpr auto prizeIds = std::array{"extra_life", "shield", "ammunition", "beacon_pack",
                                            "candy",      "apple",  "chocolate",  "coin"};
constexpr int powerUpKinds = 4;

constexpr bool isItem(Prize prize)
{
    return prize >= Prize::Candy;
}

constexpr int pointsOf(Prize prize)
{
    return std::array{0, 0, 0, 0, 50, 75, 100, 200}[static_cast<int>(prize)];
}

/// A new item is one of these ten.
inline constexpr auto itemOdds =
    std::array{Prize::Candy, Prize::Candy, Prize::Candy,     Prize::Candy,     Prize::Apple,
               Prize::Apple, Prize::Apple, Prize::Chocolate, Prize::Chocolate, Prize::Coin};

} // namespace sobremesa::minesquad
