#pragma once

#include "core/minesquad/input.h"
#include "ui/minesquad/key_map.h"

#include <deque>

namespace sobremesa::minesquad {

/// Turns the keys that reach a widget into one Input for each tick. Presses wait in line, so none
/// is lost, however short it is or however many fall within a tick.
class Controls : public QObject
{
    Q_OBJECT

public:
    Controls(Preferences &preferences, QWidget *source);

    Input takeInput();
    /// Also lets go of the keys, which would turn the sapper back.
    void perform(Action action);
    void releaseKeys();
    /// For a new match: also forgets the presses in line.
    void clear();

    bool eventFilter(QObject *source, QEvent *event) override;

signals:
    void hintPressed();
    void pausePressed();
    void focusLost();

private:
    bool onKey(const QKeyEvent &event);
    void press(KeyMap::Binding binding, bool withShift);

    KeyMap m_keys;
    std::vector<KeyMap::Binding> m_walking; ///< The direction keys that are down, the latest last.
    std::deque<Action> m_presses;
};

} // namespace sobremesa::minesquad
