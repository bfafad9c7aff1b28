#include "tests/ui/minesquad/squad_window.h"

namespace sobremesa::test {

using namespace minesquad;

SquadWindow::SquadWindow(std::optional<Seed> seed)
{
    openSquad(seed);
}

void SquadWindow::openSquad(std::optional<Seed> seed)
{
    openGame("minesquad", seed);
    m_clock = get<GamePage>().findChild<TickClock *>();
    m_clock->advanceBy({});
    QObject::connect(&(*this)->sounds, &SoundBoard::played, m_clock,
                     [this](Sound sound) { m_sounds.append(sound); });
}

void SquadWindow::moveOut()
{
    press(Qt::Key_Return);
    press(Qt::Key_Return);
}

void SquadWindow::moveOutOn(const std::vector<Cell> &mines,
                            const std::function<void(Setup &)> &change)
{
    Setup setup{.options = {.calm = true}, .field = {.layout = mapOf(1).layout}};
    setup.field.mines[{14, 7}] = true;
    for (const Cell mine : mines)
        setup.field.mines[mine] = true;
    if (change)
        change(setup);
    const auto player = (*this)->roster.player((*this)->preferences.currentPlayer());
    emit get<GamePage>().matchRequested(
        {{player ? player->seated() : Participant{}}, toJson(setup)});
    settle();
    press(Qt::Key_Return);
}

MineSquadMatch &SquadWindow::level() const
{
    if (auto *found = match<MineSquadMatch>())
        return *found;
    throw Error("No level is open.");
}

void SquadWindow::pass(int ticks) const
{
    for (int tick = 0; tick < ticks; ++tick)
        m_clock->advanceBy(tickLength);
    settle();
}

void SquadWindow::tap(std::initializer_list<Qt::Key> keys) const
{
    for (const Qt::Key key : keys) {
        press(key);
        pass(view().tuning.stepTicks + 1);
    }
}

void SquadWindow::playToTheEnd() const
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const MineSquadMatch &played = level();
    FieldView &target = field();
    Autoplayer player(played.view());
    while (!played.isFinished()) {
        if (!m_clock->isRunning() || played.view().tick > autoplayLimitTicks)
            throw Error("The level has stopped, unfinished.");
        if (const auto action = player.decide().action) {
            Qt::Key key = action->kind == Action::Kind::Fire ? Qt::Key_F : Qt::Key_Space;
            if (action->kind < Action::Kind::Plant)
                key = arrows[static_cast<int>(action->direction)];
            // QTest's own key events would have the window painted after each.
            const auto shift =
                action->kind == Action::Kind::Turn ? Qt::ShiftModifier : Qt::NoModifier;
            for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QKeyEvent event(type, key, shift);
                QCoreApplication::sendEvent(&target, &event);
            }
        }
        m_clock->advanceBy(tickLength);
    }
    settle();
}

QImage SquadWindow::pictureOf(Cell cell) const
{
    return field().viewport()->grab(field().rectOf(cell).toRect()).toImage();
}

} // namespace sobremesa::test
