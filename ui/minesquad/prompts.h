#pragma once

#include "ui/minesquad/pad/pad_map.h"

#include <QCoreApplication>

namespace sobremesa::minesquad {

/// What to press, on whichever is in use: the keyboard or a gamepad.
class Prompts
{
    Q_DECLARE_TR_FUNCTIONS(Prompts)

public:
    explicit Prompts(Preferences &preferences) : m_keys(preferences), m_buttons(preferences) {}

    /// "Space / E", or "A". Any direction stands for all four.
    [[nodiscard]] QString of(Control control) const;
    /// "Beacon: Space / E"
    [[nodiscard]] QString titled(Control control) const;
    /// Of the menus. Empty with no gamepad in use.
    static QString ofMenus();

private:
    KeyMap m_keys;
    PadMap m_buttons;
};

} // namespace sobremesa::minesquad
