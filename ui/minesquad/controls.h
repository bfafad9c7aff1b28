#pragma once

#include "core/minesquad/trip.h"
#include "ui/minesquad/pad/pad_map.h"

#include <deque>

namespace sobremesa::minesquad {

/// Turns the keys and the gamepad's buttons that reach a widget into one Input for each tick.
/// Presses wait in line, so none is lost, however short it is or however many fall within a tick.
class Controls : public QObject
{
    Q_OBJECT

public:
    Controls(Preferences &preferences, QWidget *source);

    Input takeInput(const View &view);
    /// Also lets go of the directions, which would turn the sapper back.
    void perform(Action action);
    /// Until it is over, or anything but a shot is asked for.
    void setOffOn(const Trip &trip);
    [[nodiscard]] std::optional<Cell> goal() const
    {
        return m_trip ? m_trip->goal() : std::nullopt;
    }
    /// The latest direction that is held.
    [[nodiscard]] std::optional<Direction> held() const;
    void letGo();
    /// For a new match: also forgets the presses in line.
    void clear();
    /// Whether the buttons that play are taken. Otherwise only the directions are.
    void setPlaying(bool isPlaying) { m_isPlaying = isPlaying; }

    bool eventFilter(QObject *source, QEvent *event) override;

signals:
    void hintPressed();
    void pausePressed();
    void dismissPressed();
    void directionPressed(sobremesa::minesquad::Direction direction);
    void focusLost();

private:
    /// A key or a button that is down.
    struct Hold {
        Control control;
        int source; ///< A key's binding, or below 0 a pad's input.

        bool operator==(const Hold &) const = default;
    };

    bool onKey(const QKeyEvent &event);
    bool onPad(const PadEvent &event);
    bool take(Hold hold, bool isPress, bool withShift);
    void press(Control control, bool withShift);
    void walk(Direction direction, bool withShift);
    void releaseDirections();
    [[nodiscard]] bool isHeld(Control control) const;

    KeyMap m_keys;
    PadMap m_buttons;
    std::vector<Hold> m_holds; ///< The latest last.
    std::deque<Action> m_presses;
    std::optional<Trip> m_trip;
    bool m_isPlaying = true;
};

} // namespace sobremesa::minesquad
