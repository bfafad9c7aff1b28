#include "tests/core/minesquad/plain_solver.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <set>
#include <utility>

namespace sobremesa::test {

/// Decides the cells in turn, and keeps every different balance of what the sums still lack.
/// Going back from the balances that end well tells what each cell can be.
class PlainSolver::Sweep
{
public:
    /// A sign for each sum, and a last one for the mines laid so far.
    using Balance = std::string;

    explicit Sweep(const std::vector<Sum> &sums) : m_sums(sums)
    {
        // Depth first, so that few sums are half done at a time.
        std::vector<int> pending;
        pending.reserve(sums.size());
        for (const Sum &sum : sums)
            pending.push_back(sum.cells.front());
        while (!pending.empty()) {
            const int cell = pending.back();
            pending.pop_back();
            if (std::ranges::count(cells, cell) > 0)
                continue;
            cells.push_back(cell);
            for (const Sum &sum : sums) {
                if (std::ranges::binary_search(sum.cells, cell))
                    pending.insert(pending.end(), sum.cells.begin(), sum.cells.end());
            }
        }
        Balance first;
        for (const Sum &sum : sums)
            first += static_cast<char>(sum.mines);
        balances.push_back({first + '\0'});
        for (std::size_t turn = 0; turn < cells.size(); ++turn)
            decide(turn);
    }

    /// Drops the balances before that turn that lead to none after it. Says if the cell can be
    /// safe, and if it can be a mine.
    std::array<bool, 2> goBack(std::size_t turn)
    {
        std::array<bool, 2> can{};
        std::erase_if(balances[turn], [&](const Balance &balance) {
            bool leadsOn = false;
            for (const int mine : {0, 1}) {
                const auto next = after(balance, turn, mine);
                if (next && balances[turn + 1].contains(*next))
                    leadsOn = can[mine] = true;
            }
            return !leadsOn;
        });
        return can;
    }

    std::vector<int> cells;
    std::vector<std::set<Balance>> balances; ///< Before each turn, and after the last.

private:
    void decide(std::size_t turn)
    {
        auto &touched = m_touched.emplace_back();
        for (std::size_t sum = 0; sum < m_sums.size(); ++sum) {
            if (std::ranges::binary_search(m_sums[sum].cells, cells[turn]))
                touched.emplace_back(sum, --m_undecided[sum]);
        }
        std::set<Balance> following;
        for (const Balance &balance : balances[turn]) {
            for (const int mine : {0, 1}) {
                if (const auto next = after(balance, turn, mine))
                    following.insert(*next);
            }
        }
        balances.push_back(std::move(following));
    }

    [[nodiscard]] std::optional<Balance> after(Balance balance, std::size_t turn, int mine) const
    {
        for (const auto &[sum, undecided] : m_touched[turn]) {
            if (balance[sum] < mine || balance[sum] - mine > undecided)
                return std::nullopt;
            balance[sum] = static_cast<char>(balance[sum] - mine);
        }
        balance.back() = static_cast<char>(balance.back() + mine);
        return balance;
    }

    static std::vector<int> sizesOf(const std::vector<Sum> &sums)
    {
        std::vector<int> sizes(sums.size());
        std::ranges::transform(sums, sizes.begin(),
                               [](const Sum &sum) { return static_cast<int>(sum.cells.size()); });
        return sizes;
    }

    const std::vector<Sum> &m_sums;
    std::vector<int> m_undecided = sizesOf(m_sums);
    /// For each turn, the sums of its cell, with how many of their cells come later.
    std::vector<std::vector<std::pair<std::size_t, int>>> m_touched;
};

int PlainSolver::Walk::grade() const
{
    if (!marksEveryMine)
        return 0;
    if (stalls == 0)
        return 1;
    if (stalls >= 4 && deepStalls == 0)
        return 2;
    return stalls >= 8 && deepStalls >= 2 ? 3 : 0;
}

PlainSolver::PlainSolver(const QStringList &rows)
    : m_width(static_cast<int>(rows.first().size()) + 2)
{
    const std::string wall(m_width + 1, '#');
    m_field = wall + rows.join("##").toStdString() + wall;
    for (int cell = 0; cell < std::ssize(m_field); ++cell)
        m_known += isGround(cell) ? '?' : '.';
    m_shown.resize(m_field.size());
    m_reached.resize(m_field.size());
}

bool PlainSolver::isGround(int cell) const
{
    return m_field[cell] != '#' && m_field[cell] != '^';
}

std::vector<int> PlainSolver::ring(int cell) const
{
    const int up = cell - m_width;
    const int down = cell + m_width;
    return {up - 1, up, up + 1, cell - 1, cell + 1, down - 1, down, down + 1};
}

int PlainSolver::number(int cell) const
{
    return static_cast<int>(
        std::ranges::count(ring(cell), '*', [this](int other) { return m_field[other]; }));
}

void PlainSolver::tell(QPoint cell)
{
    m_known[indexOf(cell)] = m_field[indexOf(cell)] == '*' ? '*' : '.';
}

void PlainSolver::showNumber(QPoint cell)
{
    show(indexOf(cell));
}

void PlainSolver::show(int cell)
{
    if (!isGround(cell) || m_shown[cell])
        return;
    m_shown[cell] = true;
    m_known[cell] = '.';
    m_numbers.push_back(cell);
}

std::vector<PlainSolver::Sum> PlainSolver::openSums()
{
    std::vector<Sum> sums;
    for (const int cell : std::exchange(m_numbers, {})) {
        Sum sum{ring(cell), number(cell)};
        for (const int other : sum.cells)
            sum.mines -= m_known[other] == '*' ? 1 : 0;
        std::erase_if(sum.cells, [this](int other) { return m_known[other] != '?'; });
        if (!sum.cells.empty()) {
            m_numbers.push_back(cell);
            sums.push_back(std::move(sum));
        }
    }
    return sums;
}

bool PlainSolver::conclude(const std::vector<int> &cells, bool canBeSafe, bool canBeMine)
{
    if (canBeSafe == canBeMine)
        return false;
    for (const int cell : cells)
        m_known[cell] = canBeMine ? '*' : '.';
    return !cells.empty();
}

bool PlainSolver::byOneNumber()
{
    bool isNew = false;
    for (const Sum &sum : openSums())
        isNew |= conclude(sum.cells, sum.mines<std::ssize(sum.cells), sum.mines> 0);
    return isNew;
}

/// Tries each number of mines in the cells that they share.
bool PlainSolver::byTwo(const Sum &one, const Sum &two)
{
    std::array<std::vector<int>, 3> parts;
    std::ranges::set_intersection(one.cells, two.cells, std::back_inserter(parts[0]));
    if (parts[0].empty())
        return false;
    std::ranges::set_difference(one.cells, two.cells, std::back_inserter(parts[1]));
    std::ranges::set_difference(two.cells, one.cells, std::back_inserter(parts[2]));
    std::array<bool, 3> canBeSafe{};
    std::array<bool, 3> canBeMine{};
    for (int shared = 0; shared <= std::min(one.mines, two.mines); ++shared) {
        const std::array mines{shared, one.mines - shared, two.mines - shared};
        const auto fits = [&](int part) { return mines[part] <= std::ssize(parts[part]); };
        for (int part = 0; part < 3 && fits(0) && fits(1) && fits(2); ++part) {
            canBeSafe[part] |= mines[part] < std::ssize(parts[part]);
            canBeMine[part] |= mines[part] > 0;
        }
    }
    bool isNew = false;
    for (int part = 0; part < 3; ++part)
        isNew |= conclude(parts[part], canBeSafe[part], canBeMine[part]);
    return isNew;
}

bool PlainSolver::byTwoNumbers()
{
    const std::vector<Sum> sums = openSums();
    bool isNew = false;
    for (std::size_t one = 0; one < sums.size(); ++one) {
        for (std::size_t two = 0; two < one; ++two)
            isNew |= byTwo(sums[one], sums[two]);
    }
    return isNew;
}

bool PlainSolver::byAllNumbers(bool withCount)
{
    const std::vector<Sum> sums = openSums();
    Sweep sweep(sums);
    std::vector<int> others;
    for (int cell = 0; cell < std::ssize(m_known); ++cell) {
        if (m_known[cell] == '?' && std::ranges::count(sweep.cells, cell) == 0)
            others.push_back(cell);
    }
    bool isNew = false;
    if (withCount) {
        const auto mines = std::ranges::count(m_field, '*') - std::ranges::count(m_known, '*');
        std::set<Sweep::Balance> &last = sweep.balances.back();
        std::erase_if(last, [&](const Sweep::Balance &balance) {
            return balance.back() > mines || mines - balance.back() > std::ssize(others);
        });
        isNew = conclude(others, mines - last.rbegin()->back() < std::ssize(others),
                         mines - last.begin()->back() > 0);
    }
    for (std::size_t turn = sweep.cells.size(); turn-- > 0;) {
        const auto can = sweep.goBack(turn);
        isNew |= conclude({sweep.cells[turn]}, can[0], can[1]);
    }
    return isNew;
}

/// One step further wherever that is proven. A proven mine is marked, and can then be walked on.
bool PlainSolver::tread()
{
    bool hasMoved = false;
    for (const int cell : std::exchange(m_ahead, {})) {
        if (m_reached[cell] || !isGround(cell))
            continue;
        if (m_known[cell] == '?') {
            m_ahead.push_back(cell);
            continue;
        }
        if ((m_known[cell] == '*') != (m_field[cell] == '*'))
            qFatal("The plain solver has proven what is false.");
        m_reached[cell] = hasMoved = true;
        m_ahead.insert(m_ahead.end(), {cell - m_width, cell - 1, cell + 1, cell + m_width});
        if (m_known[cell] == '*')
            continue;
        show(cell);
        for (const int other : number(cell) == 0 ? ring(cell) : std::vector<int>())
            show(other);
    }
    return hasMoved;
}

bool PlainSolver::areMinesMarked() const
{
    for (std::size_t cell = 0; cell < m_field.size(); ++cell) {
        if (m_field[cell] == '*' && !m_reached[cell])
            return false;
    }
    return true;
}

PlainSolver::Walk PlainSolver::walk()
{
    const auto start = static_cast<int>(m_field.find('@'));
    m_known[start] = '.';
    m_ahead = {start};
    Walk walk;
    while (true) {
        while (tread() || byOneNumber()) {
        }
        if (areMinesMarked())
            break;
        ++walk.stalls;
        if (byTwoNumbers())
            continue;
        ++walk.deepStalls;
        if (!byAllNumbers(true))
            return walk;
    }
    // By the count, all the rest is safe.
    byAllNumbers(true);
    while (tread()) {
    }
    walk.marksEveryMine = true;
    return walk;
}

} // namespace sobremesa::test
