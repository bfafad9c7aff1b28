#include "ui/minesquad/prompts.h"

#include "ui/minesquad/pad/gamepads.h"

namespace sobremesa::minesquad {

QString Prompts::of(Control control) const
{
    const bool walks = control <= Control::Left;
    if (Gamepads::instance().isInUse())
        return walks ? tr("stick or cross") : PadMap::nameOf(m_buttons.buttonOf(control));
    if (control == Control::Turn)
        return tr("Shift");
    if (control == Control::Dismiss)
        return tr("Enter");
    return walks ? m_keys.walkingKeys() : m_keys.keysOf(control);
}

QString Prompts::titled(Control control) const
{
    return (control <= Control::Left ? tr("Walk") : KeyMap::titleOf(control)) + ": " + of(control);
}

QString Prompts::ofMenus()
{
    if (!Gamepads::instance().isInUse())
        return {};
    return tr("%1 chooses, %2 plays")
        .arg(PadMap::nameOf(PadInput::A), PadMap::nameOf(PadInput::Start));
}

} // namespace sobremesa::minesquad
