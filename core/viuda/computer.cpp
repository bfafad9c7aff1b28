#include "core/viuda/computer.h"

#include "core/viuda/habits.h"
#include "core/viuda/hard.h"

namespace sobremesa::viuda {

Command chooseMove(Level level, const View &view, const Memory &memory, Random random)
{
    if (!view.table.isPlaying() || !view.hand)
        return Deal{};
    const Evaluator evaluate(view.table.wild());
    const Glance glance{view.table, *view.hand, view.middle ? &*view.middle : nullptr, evaluate};
    switch (level) {
    case Level::Easy:
        return easyMove(glance, random);
    case Level::Normal:
        return normalMove(glance);
    case Level::Hard:
        return hardMove(view, memory, random);
    case Level::Greedy:
        break;
    }
    return greedyMove(glance);
}

} // namespace sobremesa::viuda
