#pragma once

#include "core/minesquad/autoplayer.h"
#include "core/minesquad/match.h"
#include "tests/support/window.h"
#include "ui/minesquad/field_view.h"
#include "ui/minesquad/minesquad_page.h"

namespace sobremesa::test {

/// The window on Mine Squad's tab, where time passes only when the test says so.
class SquadWindow : public Window
{
public:
    explicit SquadWindow(std::optional<Seed> seed = 1);

    /// Opens the tab, as after a restart.
    void openSquad(std::optional<Seed> seed = {});
    /// Enter for Play, and Enter for the briefing.
    void moveOut();
    /// Starts level 1's map, calm, with these mines, and one more far away. The start is (14, 32).
    void moveOutOn(const std::vector<minesquad::Cell> &mines,
                   const std::function<void(minesquad::Setup &)> &change = {});

    [[nodiscard]] minesquad::MineSquadMatch &level() const;
    [[nodiscard]] const minesquad::View &view() const { return level().view(); }
    [[nodiscard]] minesquad::FieldView &field() const { return get<minesquad::FieldView>(); }
    [[nodiscard]] TickClock &clock() const { return *m_clock; }

    void pass(int ticks) const;
    /// Each key in turn, with time for a step after it.
    void tap(std::initializer_list<Qt::Key> keys) const;
    /// The autoplayer's moves, made with the usual keys.
    void playToTheEnd() const;
    /// Each stays in the list from when it is played.
    [[nodiscard]] const QList<Sound> &sounds() const { return m_sounds; }

    /// What is on screen in a cell.
    [[nodiscard]] QImage pictureOf(minesquad::Cell cell) const;

private:
    TickClock *m_clock = nullptr;
    QList<Sound> m_sounds;
};

} // namespace sobremesa::test
