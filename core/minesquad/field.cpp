#include "core/minesquad/field.h"

#include "core/minesquad/solver.h"
#include "core/text/error.h"

#include <QCoreApplication>

namespace sobremesa::minesquad {
namespace {

constexpr int mostTries = 500;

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
    std::vector<Cell> spots = map.layout.reachableGround();
    std::erase_if(spots, [&](Cell cell) { return distance(cell, map.layout.start) <= 1; });
    const bool hasRoom = std::ssize(spots) >= 2 * std::ptrdiff_t{minesOf(level)};

    Random random = Random::stream(seed, level);
    for (int attempt = 0; hasRoom && attempt < mostTries; ++attempt) {
        random.shuffle(spots);
        field.mines = {};
        for (int mine = 0; mine < minesOf(level); ++mine)
            field.mines[spots[mine]] = true;
        if (isGuessFree(field.layout, field.mines)) {
            field.powerUps = layPowerUps(field, level, random);
            return field;
        }
    }
    throw Error(QCoreApplication::translate(
                    "MapFile", "Map %1: no field can be laid on it that needs no guess.")
                    .arg(map.name));
}

} // namespace sobremesa::minesquad
