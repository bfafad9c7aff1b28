#include "ui/minesquad/explanation.h"

#include <QLocale>

namespace sobremesa::minesquad {

QString Explanation::of(const Hint &hint, const View &view)
{
    if (hint.kind == Hint::Kind::Lookout)
        return tr("The cell under the green arrow is safe. Stand on it to see further.");
    QStringList said{hint.kind == Hint::Kind::Mine ? tr("There is a mine under the red arrow.")
                                                   : tr("The cell under the green arrow is safe."),
                     stepOf(hint, view)};
    if (hint.proof.numbers.size() > hint.proof.lastStep.size())
        said.append(tr("The broken circles prove what that takes as known."));
    return said.join(u' ');
}

QString Explanation::stepOf(const Hint &hint, const View &view)
{
    const bool isMine = hint.kind == Hint::Kind::Mine;
    if (view.tiles[hint.cell].uncovered)
        return tr("Your shield uncovered it, and it still needs its beacon.");
    std::vector<Cell> cells = hint.proof.lastStep;
    std::ranges::sort(cells, {}, [&](Cell cell) { return distance(cell, hint.cell); });
    QStringList numbers;
    for (const Cell cell : cells)
        numbers.append(QLocale().toString(view.tiles[cell].number));
    if (cells.empty())
        return tr("The count of mines left proves it.");
    if (hint.proof.usesCount) {
        return tr("Otherwise the mines that are left could not make the circled numbers (%1) right.")
            .arg(numbers.join(", "));
    }
    if (cells.size() == 1 && view.tiles[cells.front()].number == 0)
        return tr("The circled blank is a zero, with no mine around it.");
    if (cells.size() == 1) {
        return (isMine ? tr("The circled %1 has no other place left for its mines.")
                       : tr("All the mines of the circled %1 are known to be elsewhere."))
            .arg(numbers[0]);
    }
    if (cells.size() == 2 && distance(cells.back(), hint.cell) > 1) {
        return (isMine
                    ? tr("The circled %1 beside it cannot get enough mines from the cells that it shares with the circled %2.")
                    : tr("The circled %1 beside it gets all the mines that it lacks from the cells that it shares with the circled %2."))
            .arg(numbers[0], numbers[1]);
    }
    return (isMine
                ? tr("Suppose that it were safe: the circled numbers (%1) could not all be right.")
                : tr("Suppose that it were a mine: the circled numbers (%1) could not all be right."))
        .arg(numbers.join(", "));
}

QString Explanation::of(const Inquest &inquest, const View &view)
{
    QStringList said;
    if (inquest.slip && inquest.ofSlip == Fact::Unknown) {
        said.append(tr("Nothing proved the cell under the arrow yet: it was a guess."));
    } else if (inquest.slip && inquest.proof.empty()) {
        said.append(view.tiles[*inquest.slip].uncovered
                        ? tr("The mine under the arrow was in plain sight.")
                        : tr("The count of mines left proved the cell under the arrow."));
    } else if (inquest.slip) {
        said.append(
            inquest.ofSlip == Fact::Mine
                ? tr("The circled numbers proved a mine under the arrow.")
                : tr("The circled numbers proved that the cell under the arrow had no mine."));
    }
    if (!inquest.safe.empty())
        said.append(tr("The ticked cells could be proven safe."));
    if (std::ranges::any_of(inquest.mines, [&](Cell mine) { return mine != inquest.slip; }))
        said.append(tr("The framed mines could be proven."));
    said.append(tr("Drag the field, or use the directions, to see the rest."));
    return said.join(u' ');
}

} // namespace sobremesa::minesquad
