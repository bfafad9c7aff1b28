#pragma once

#include "ui/minesquad/key_map.h"
#include "ui/minesquad/pad/pad_input.h"

#include <QCoreApplication>

namespace sobremesa::minesquad {

/// Which button of a gamepad does what, kept in the preferences. The cross and the stick walk.
class PadMap
{
    Q_DECLARE_TR_FUNCTIONS(PadMap)

public:
    static constexpr std::array controls{Control::Beacon, Control::Fire, Control::Turn,
                                         Control::Run,    Control::Hint, Control::Pause,
                                         Control::Dismiss};

    explicit PadMap(Preferences &preferences) : m_preferences(preferences) {}

    /// The system keeps the button in the middle for itself.
    static bool canBind(PadInput input) { return !directionOf(input) && input != PadInput::Guide; }
    /// As it is written on the pad in use.
    static QString nameOf(PadInput input);

    [[nodiscard]] std::optional<Control> find(PadInput input) const;
    [[nodiscard]] PadInput buttonOf(Control control) const;
    /// A button that was in use changes places with the one that it replaces.
    void bind(Control control, PadInput input);
    void reset();

    [[nodiscard]] bool rumbles() const;
    void setRumbles(bool rumbles);

private:
    Preferences &m_preferences;
};

} // namespace sobremesa::minesquad
