#include "ui/minesquad/lessons.h"

#include <utility>

namespace sobremesa::minesquad {
namespace {

constexpr std::array lessonIds{"walk", "blank", "fog", "shoot", "beacon", "minimap"};

auto cellsTrodden(const View &view)
{
    return std::ranges::count_if(allCells, [&](Cell cell) { return view.tiles[cell].trodden; });
}

} // namespace

Lessons::Lessons(Progress progress, const View &view)
    : m_progress(std::move(progress)), m_view(view)
{
    for (int index = 0; view.options.level == 1 && index < std::ssize(lessonIds); ++index) {
        if (!m_progress.hasLearnt(lessonIds[index]))
            m_left.push_back(static_cast<Lesson>(index));
    }
    update();
}

bool Lessons::isDue(Lesson lesson) const
{
    switch (lesson) {
    case Lesson::Blank:
        return m_view.options.mode == Mode::Scout;
    case Lesson::Fog:
        return m_view.options.mode == Mode::Expert;
    case Lesson::Shoot:
        return std::ranges::any_of(m_view.enemies, [&](const Enemy &enemy) {
            return enemy.lives > 0 && distance(enemy.walker.cell, m_view.sapper.cell) <= 5;
        });
    case Lesson::Minimap:
        return m_view.minesLeft <= 8;
    default:
        return true;
    }
}

bool Lessons::isDone(Lesson lesson) const
{
    const bool hasDisarmed = m_view.minesLeft + m_view.craters < m_view.minesLaid;
    switch (lesson) {
    case Lesson::Walk:
        return cellsTrodden(m_view) > 1;
    case Lesson::Blank:
    case Lesson::Fog:
        return cellsTrodden(m_view) > 20;
    case Lesson::Shoot:
        return m_view.bullets % bulletsPerBox != 0;
    case Lesson::Beacon:
        return hasDisarmed;
    default:
        return m_view.minesLeft <= 4;
    }
}

bool Lessons::update()
{
    const auto before = m_current;
    if (m_current && isDone(*m_current))
        dismiss();
    const auto due = std::ranges::find_if(m_left, [&](Lesson lesson) {
        return isDue(lesson) && (lesson == m_current || !isDone(lesson));
    });
    m_current = due == m_left.end() ? std::nullopt : std::optional(*due);
    return m_current != before;
}

void Lessons::dismiss()
{
    if (!m_current)
        return;
    m_progress.learn(lessonIds[static_cast<int>(*m_current)]);
    std::erase(m_left, *m_current);
    m_current.reset();
}

QString Lessons::text(const Prompts &prompts) const
{
    if (!m_current)
        return {};
    switch (*m_current) {
    case Lesson::Walk:
        return tr("Take a step (%1), or click a cell. A short tap in another direction only turns you. The eight cells around the start have no mines.")
            .arg(prompts.of(Control::Up));
    case Lesson::Blank:
        return tr(
            "Careful: a blank cell may be a mine! A number counts the mines around it. Bare ground with your footprints is a zero: no mines around it. Beacons, craters and obstacles tell nothing.");
    case Lesson::Fog:
        return tr(
            "Careful: any cell in the fog may be a mine! A number counts the mines around it. Step only where the numbers prove that it is safe.");
    case Lesson::Shoot:
        return tr("An enemy is near. Keep out of its way, or face it and fire (%1). You have few bullets.")
            .arg(prompts.of(Control::Fire));
    case Lesson::Beacon:
        return tr("When the numbers prove a mine, face it and plant a beacon (%1), or right-click it. Hold %2 to turn without stepping. If you are stuck, ask for a hint (%3).")
            .arg(prompts.of(Control::Beacon), prompts.of(Control::Turn), prompts.of(Control::Hint));
    default:
        return tr(
            "Nearly there. The dots on the minimap are numbers that still lack a marked mine.");
    }
}

} // namespace sobremesa::minesquad
