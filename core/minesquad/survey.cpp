#include "core/minesquad/survey.h"

#include <utility>

namespace sobremesa::minesquad {

Survey::Survey(const View &view) : m_view(view), m_solver(view.layout, view.minesLaid)
{
    for (const Cell cell : allCells)
        read(cell);
    reason();
}

void Survey::lookAround()
{
    constexpr int sight = 2;
    const Cell here = m_view.sapper.cell;
    for (int y = here.y - sight; y <= here.y + sight; ++y) {
        for (int x = here.x - sight; x <= here.x + sight; ++x)
            read({x, y});
    }
    reason();
}

void Survey::read(Cell cell)
{
    if (!m_view.layout.is(Terrain::Ground, cell))
        return;
    const Tile &tile = m_view.tiles[cell];
    if (m_view.isPlainlySafe(cell) || tile.uncovered)
        m_solver.learn(cell, tile.hadMine() || tile.uncovered ? Fact::Mine : Fact::Safe);
    // A blank that is proven safe is a zero.
    if (tile.scouted && m_solver.fact(cell) == Fact::Safe)
        m_solver.learnNumber(cell, tile.number);
}

void Survey::reason()
{
    while (takeIn(m_solver.deduce())) {
    }
}

bool Survey::thinkHarder()
{
    const bool leadsOn = takeIn(m_solver.deduceDeeply());
    reason();
    return leadsOn;
}

bool Survey::takeIn(std::vector<Deduction> found)
{
    m_rounds += found.empty() ? 0 : 1;
    for (Deduction &deduction : found) {
        deduction.safe.insert(deduction.safe.end(), deduction.mines.begin(), deduction.mines.end());
        for (const Cell cell : deduction.safe) {
            if (m_settledBy[cell] == seen) {
                m_settledBy[cell] = static_cast<int>(m_deductions.size());
                m_round[cell] = m_rounds;
            }
            read(cell);
        }
        m_deductions.push_back(std::move(deduction));
    }
    return !found.empty();
}

bool Survey::canTread(Cell cell) const
{
    return m_view.layout.is(Terrain::Ground, cell) &&
           (m_solver.fact(cell) == Fact::Safe || m_view.tiles[cell].hadMine());
}

bool Survey::needsBeacon(Cell cell) const
{
    return cell.isInside() && m_solver.fact(cell) == Fact::Mine && !m_view.tiles[cell].hadMine();
}

bool Survey::isWorthReading(Cell cell) const
{
    if (m_view.tiles[cell].scouted || !m_view.layout.is(Terrain::Ground, cell))
        return false;
    const auto isUnknown = [&](Cell other) { return m_solver.fact(other) == Fact::Unknown; };
    return isUnknown(cell) ||
           (m_solver.fact(cell) == Fact::Safe && std::ranges::any_of(Around(cell), isUnknown));
}

bool Survey::tellsMore(Cell cell) const
{
    if (m_view.tiles[cell].trodden)
        return false;
    if (isWorthReading(cell))
        return true;
    const Around around(cell);
    const auto isMine = [&](Cell other) { return m_solver.fact(other) == Fact::Mine; };
    const bool showsAround = m_view.options.mode == Mode::Scout ||
                             (!isMine(cell) && std::ranges::none_of(around, isMine));
    return showsAround &&
           std::ranges::any_of(around, [&](Cell other) { return isWorthReading(other); });
}

/// The solver takes the ground around the start for safe. To a player, the start is a zero.
bool Survey::isClearedByStart(Cell cell) const
{
    return distance(cell, m_view.layout.start) == 1 && m_view.takesBeacon(cell);
}

Survey::Proof Survey::proofOf(Cell cell) const
{
    Proof proof;
    std::vector<Cell> toProve{cell};
    Grid<bool> met;
    const auto restOn = [&](Cell earlier, Cell later) {
        if (m_round[earlier] < m_round[later] && !std::exchange(met[earlier], true))
            toProve.push_back(earlier);
    };
    const auto light = [&](Cell number) {
        if (std::ranges::count(proof.numbers, number) == 0)
            proof.numbers.push_back(number);
    };
    while (!toProve.empty()) {
        const Cell next = toProve.back();
        toProve.pop_back();
        if (isClearedByStart(next))
            light(m_view.layout.start);
        if (m_settledBy[next] == seen)
            continue;
        const Deduction &deduction = m_deductions[m_settledBy[next]];
        const std::vector<Cell> &reasons = deduction.reasons;
        proof.usesCount = proof.usesCount || reasons.empty() || deduction.alsoUsesCount;
        for (const Cell number : reasons) {
            light(number);
            restOn(number, next);
            // A zero clears its neighbours whatever else is known of them.
            for (const Cell around : Around(number)) {
                if (m_view.tiles[number].number > 0)
                    restOn(around, next);
            }
        }
    }
    proof.lastStep =
        m_settledBy[cell] == seen ? proof.numbers : m_deductions[m_settledBy[cell]].reasons;
    return proof;
}

} // namespace sobremesa::minesquad
