#include "core/minesquad/field.h"

#include "core/minesquad/grading_walk.h"
#include "core/minesquad/solver.h"
#include "core/text/error.h"

#include <QCoreApplication>

#include <span>

namespace sobremesa::minesquad {
namespace {

constexpr int mostTries = 500;
// A free field's code names its mines only while these, and the draws below, stay as they are.
constexpr int mostFreshStarts = 20;
constexpr int mostMovesFromAStart = 3000;
constexpr int spotsDrawn = 8;

[[noreturn]] void refuse(const Map &map)
{
    throw Error(QCoreApplication::translate(
                    "MapFile", "Map %1: no field can be laid on it that needs no guess.")
                    .arg(map.name));
}

std::vector<Cell> spotsFor(const Map &map, int mines)
{
    std::vector<Cell> spots = map.layout.reachableGround();
    std::erase_if(spots, [&](Cell cell) { return distance(cell, map.layout.start) <= 1; });
    if (std::ssize(spots) < 2 * std::ptrdiff_t{mines})
        refuse(map);
    return spots;
}

Grid<bool> minesOn(std::span<const Cell> spots)
{
    Grid<bool> laid;
    for (const Cell spot : spots)
        laid[spot] = true;
    return laid;
}

/// Stalls come where mines crowd, so of a few free spots the most crowded is taken, or the least.
Cell &newSpot(const CellSet &mines, std::span<Cell> free, bool isToCrowd, Random &random)
{
    const auto merit = [&](Cell spot) {
        int crowd = 0;
        for (int place = 0; place < 5 * 5; ++place) {
            const Cell cell{spot.x - 2 + place % 5, spot.y - 2 + place / 5};
            crowd += cell.isInside() && mines.has(cell) ? 1 : 0;
        }
        return isToCrowd ? crowd : -crowd;
    };
    Cell *best = nullptr;
    for (int drawn = 0; drawn < spotsDrawn; ++drawn) {
        Cell &spot = free[random.below(static_cast<int>(free.size()))];
        if (best == nullptr || merit(spot) > merit(*best))
            best = &spot;
    }
    return *best;
}

/// Moves one mine at a time to a free spot, and keeps each move that is no step away from the
/// grade. False if that does not lead there.
bool moveUntilOfGrade(int grade, const Layout &layout, std::span<Cell> taken, std::span<Cell> free,
                      Random &random)
{
    const GradingWalk::Site site(layout);
    CellSet mines;
    for (const Cell spot : taken)
        mines.flip(spot);
    Grading grading = GradingWalk(site, mines).grading();
    for (int moves = 0; grading.grade() != grade && moves < mostMovesFromAStart; ++moves) {
        CellSet moved = mines;
        Cell &from = taken[random.below(static_cast<int>(taken.size()))];
        moved.flip(from);
        Cell &to = newSpot(moved, free, grade > 1 && grading.minesLeft == 0, random);
        moved.flip(to);
        const Grading next = GradingWalk(site, moved).grading();
        if (next.distanceFrom(grade) <= grading.distanceFrom(grade)) {
            grading = next;
            mines = moved;
            std::swap(from, to);
        }
    }
    return grading.grade() == grade;
}

/// One of each kind, and from the third level on, more and more of any.
std::vector<PickUp> layPowerUps(const Field &field, int level, Random &random)
{
    std::vector<Cell> spots = field.safeGround();
    std::erase(spots, field.layout.start);
    random.shuffle(spots);
    std::vector<PickUp> powerUps;
    for (int i = 0; i < powerUpKinds + (level - 1) / 2; ++i) {
        const int kind = i < powerUpKinds ? i : random.below(powerUpKinds);
        powerUps.push_back({static_cast<Prize>(kind), spots[i]});
    }
    return powerUps;
}

} // namespace

std::vector<Cell> Field::safeGround() const
{
    std::vector<Cell> cells = layout.reachableGround();
    std::erase_if(cells, [&](Cell cell) { return mines[cell]; });
    return cells;
}

QStringList Field::rows() const
{
    QStringList drawn(fieldHeight);
    for (const Cell cell : allCells) {
        const QChar terrain = QStringView(u".#^")[static_cast<int>(layout.terrain[cell])];
        drawn[cell.y] += mines[cell] ? u'*' : terrain;
    }
    drawn[layout.start.y][layout.start.x] = u'@';
    return drawn;
}

Field layField(const Map &map, int level, Seed seed)
{
    Field field{.layout = map.layout};
    std::vector<Cell> spots = spotsFor(map, minesOf(level));
    Random random = Random::stream(seed, level);
    for (int attempt = 0; attempt < mostTries; ++attempt) {
        random.shuffle(spots);
        field.mines = minesOn(std::span(spots).first(minesOf(level)));
        if (isGuessFree(field.layout, field.mines)) {
            field.powerUps = layPowerUps(field, level, random);
            return field;
        }
    }
    refuse(map);
}

Field layGradedField(const Map &map, int level, int mines, int grade, Seed seed)
{
    Field field{.layout = map.layout};
    std::vector<Cell> spots = spotsFor(map, mines);
    Random random = Random::stream(seed, 10 + level);
    const std::span taken = std::span(spots).first(mines);
    for (int attempt = 0; attempt < mostFreshStarts; ++attempt) {
        random.shuffle(spots);
        if (moveUntilOfGrade(grade, field.layout, taken, std::span(spots).subspan(mines), random)) {
            field.mines = minesOn(taken);
            field.powerUps = layPowerUps(field, level, random);
            return field;
        }
    }
    refuse(map);
}

} // namespace sobremesa::minesquad
