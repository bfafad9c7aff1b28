#pragma once

#include <QPoint>
#include <QStringList>

#include <string>
#include <vector>

namespace sobremesa::test {

/// A second opinion, written from the rules of play. It includes nothing of the game's, and takes
/// a field as `minesquad field` prints it.
class PlainSolver
{
public:
    struct Walk {
        int stalls = 0;
        int deepStalls = 0;
        bool marksEveryMine = false;

        /// 0 for none.
        [[nodiscard]] int grade() const;
    };

    /// It knows only that what is not ground holds no mine, and how many there are.
    explicit PlainSolver(const QStringList &rows);

    /// '*' for a mine, '.' for none, or '?'.
    [[nodiscard]] char known(QPoint cell) const { return m_known[indexOf(cell)]; }
    /// Whether it holds a mine.
    void tell(QPoint cell);
    void showNumber(QPoint cell);

    // Each draws all that follows in one step, and says whether anything did.
    bool byOneNumber();
    bool byTwoNumbers();
    bool byAllNumbers(bool withCount);

    /// From the start, by Expert's clues.
    Walk walk();
    /// After the walk: over proven ground, with no obstacle crossed.
    [[nodiscard]] bool hasReached(QPoint cell) const { return m_reached[indexOf(cell)]; }

private:
    /// So many of these cells, which are in order, hold a mine.
    struct Sum {
        std::vector<int> cells;
        int mines = 0;
    };
    class Sweep;

    [[nodiscard]] int indexOf(QPoint cell) const { return (cell.y() + 1) * m_width + cell.x() + 1; }
    [[nodiscard]] bool isGround(int cell) const;
    [[nodiscard]] std::vector<int> ring(int cell) const;
    [[nodiscard]] int number(int cell) const;
    [[nodiscard]] bool areMinesMarked() const;
    void show(int cell);
    bool conclude(const std::vector<int> &cells, bool canBeSafe, bool canBeMine);
    bool byTwo(const Sum &one, const Sum &two);
    std::vector<Sum> openSums();
    bool tread();

    int m_width; ///< With a wall all round.
    std::string m_field;
    std::string m_known;
    std::vector<bool> m_shown;
    std::vector<bool> m_reached;
    std::vector<int> m_numbers; ///< Those shown that may have more to say.
    std::vector<int> m_ahead;   ///< A step from ground that was reached.
};

} // namespace sobremesa::test
