#pragma once

#include "core/minesquad/setup.h"

namespace sobremesa::minesquad {

enum class Mark : std::uint8_t { None, Beacon, WrongBeacon, Crater };

/// A cell as the player sees it. A scouted mine and a scouted zero are the same tile.
struct Tile {
    bool scouted = false;
    bool trodden = false;
    std::uint8_t number = 0; ///< 0 shows nothing.
    Mark mark = Mark::None;
    /// Its mine was stepped on under a shield, and is live until it has a mark.
    bool uncovered = false;

    [[nodiscard]] bool hadMine() const { return mark == Mark::Beacon || mark == Mark::Crater; }
    bool operator==(const Tile &) const = default;
};

/// A place between cells, in whole numbers so that every build agrees on each touch.
struct Point {
    static constexpr int perCell = 240;

    int x = 0;
    int y = 0;

    bool operator==(const Point &) const = default;
};

/// Whatever goes from cell to cell: the sapper, an enemy, a bullet.
struct Walker {
    Cell cell; ///< Changes on arrival.
    Direction facing = Direction::Down;
    int stepTicks = 0; ///< 0 while standing.
    int ticksWalked = 0;

    [[nodiscard]] bool isWalking() const { return stepTicks > 0; }
    [[nodiscard]] Cell ahead() const { return cell.towards(facing); }
    /// Where the step under way will end.
    [[nodiscard]] Cell destination() const { return isWalking() ? ahead() : cell; }
    [[nodiscard]] Point position() const;
    [[nodiscard]] bool touches(const Walker &other) const
    {
        // Each is between its cell and the next, so only those that share one need exact places.
        return distance(cell, other.cell) <= 2 && (spans(other.cell) || spans(other.ahead())) &&
               overlaps(other);
    }

    void step(Direction direction, int ticks);
    /// One tick. True on arrival.
    bool advance()
    {
        if (!isWalking() || ++ticksWalked < stepTicks)
            return false;
        *this = {ahead(), facing};
        return true;
    }

    bool operator==(const Walker &) const = default;

private:
    [[nodiscard]] bool spans(Cell place) const { return place == cell || place == ahead(); }
    [[nodiscard]] bool overlaps(const Walker &other) const;
};

struct Enemy {
    Gait gait = Gait::Wanderer;
    Walker walker;
    int lives = 0; ///< 0 while it is away.
    int returnsAt = 0;
    int leg = 0; ///< Counts the waypoints reached, there and back.
    bool scored = false;

    bool operator==(const Enemy &) const = default;
};

enum class Status : std::uint8_t { Playing, Cleared, OutOfEnergy, OutOfBeacons, OutOfTime };

/// All that the player may know.
struct View {
    Options options;
    Tuning tuning;
    Layout layout;
    Grid<Tile> tiles;
    Walker sapper;
    std::vector<Enemy> enemies; ///< In the order of the layout's patrols; none when calm.
    std::vector<Walker> shots;
    std::vector<PickUp> pickUps;

    Status status = Status::Playing;
    int tick = 0;
    int minesLaid = 0;
    int minesLeft = 0;
    int craters = 0;
    int beacons = 0;
    int energy = 0;
    int bullets = 0;
    int shield = 0; ///< Ticks left.
    int grace = 0;  ///< Ticks left in which obstacles and enemies do no harm.
    int itemsTaken = 0;
    int timeBonus = 0;
    int score = 0;
    int minesUncovered = 0;

    [[nodiscard]] bool isFlawless() const
    {
        return status == Status::Cleared && craters == 0 && minesUncovered == 0;
    }
    /// Those that earned their points.
    [[nodiscard]] int minesDisarmed() const;
    /// Whether every mine of this cell's number is marked or exploded.
    [[nodiscard]] bool isSatisfied(Cell cell) const;
    /// Ground that looks safe with no reasoning: it is trodden, shows a number or holds a mark.
    [[nodiscard]] bool isPlainlySafe(Cell cell) const;
    [[nodiscard]] bool takesBeacon(Cell cell) const;

    bool operator==(const View &) const = default;
};

} // namespace sobremesa::minesquad
