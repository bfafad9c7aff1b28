#include "ui/minesquad/pad/pad_map.h"

#include "ui/minesquad/pad/gamepads.h"

namespace sobremesa::minesquad {
namespace {

constexpr auto rumbleSetting = "minesquad/rumble";

QString padSettingOf(Control control)
{
    return QString("minesquad/pad_") + controlIds[static_cast<int>(control)];
}

PadInput usualButton(Control control)
{
    using enum PadInput;
    constexpr std::array<PadInput, PadMap::controls.size()> usual{
        A, X, LeftShoulder, RightShoulder, Y, Start, B};
    return usual.at(std::ranges::find(PadMap::controls, control) - PadMap::controls.begin());
}

} // namespace

QString PadMap::nameOf(PadInput input)
{
    constexpr std::array families{"A B X Y Back - Start LS RS LB RB - - - - LT RT",
                                  "✕ ○ □ △ Share - Options L3 R3 L1 R1 - - - - L2 R2",
                                  "A B X Y − - + LS RS L R - - - - ZL ZR"};
    return QString(families[static_cast<int>(Gamepads::instance().family())])
        .section(u' ', static_cast<int>(input), static_cast<int>(input));
}

std::optional<Control> PadMap::find(PadInput input) const
{
    if (const auto direction = directionOf(input))
        return static_cast<Control>(*direction);
    for (const Control control : controls) {
        if (buttonOf(control) == input)
            return control;
    }
    return std::nullopt;
}

PadInput PadMap::buttonOf(Control control) const
{
    bool isNumber = false;
    const uint stored = m_preferences.value(padSettingOf(control)).toUInt(&isNumber);
    const auto input = static_cast<PadInput>(stored);
    return isNumber && stored <= static_cast<uint>(PadInput::RightTrigger) && canBind(input)
               ? input
               : usualButton(control);
}

void PadMap::bind(Control control, PadInput input)
{
    if (const auto other = find(input))
        m_preferences.setValue(padSettingOf(*other), static_cast<int>(buttonOf(control)));
    m_preferences.setValue(padSettingOf(control), static_cast<int>(input));
}

void PadMap::reset()
{
    for (const Control control : controls)
        m_preferences.setValue(padSettingOf(control), static_cast<int>(usualButton(control)));
}

bool PadMap::rumbles() const
{
    return m_preferences.value(rumbleSetting, true).toBool();
}

void PadMap::setRumbles(bool rumbles)
{
    m_preferences.setValue(rumbleSetting, rumbles);
}

} // namespace sobremesa::minesquad
