#include "core/minesquad/grade.h"

#include "core/minesquad/grading_walk.h"

namespace sobremesa::minesquad {

int Grading::distanceFrom(int grade) const
{
    constexpr int ofAGuess = 100;
    constexpr int ofADeepStall = 3;
    const int unsound = ofAGuess * (minesLeft + (isDoubtful ? 1 : 0));
    if (grade == 1)
        return unsound + stalls;
    if (grade == 2)
        return unsound + std::max(4 - stalls, 0) + ofADeepStall * deepStalls;
    return unsound + std::max(8 - stalls, 0) + ofADeepStall * std::max(2 - deepStalls, 0);
}

int Grading::grade() const
{
    int grade = highestGrade;
    while (grade > 0 && distanceFrom(grade) > 0)
        --grade;
    return grade;
}

Grading gradingOf(const Layout &layout, const Grid<bool> &mines)
{
    const CellSet laid = CellSet::where([&](Cell cell) { return mines[cell]; });
    return GradingWalk(GradingWalk::Site(layout), laid).grading();
}

} // namespace sobremesa::minesquad
