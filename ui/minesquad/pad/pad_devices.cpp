#include "ui/minesquad/pad/pad_devices.h"

#include <utility>

namespace sobremesa::minesquad {
namespace {

// Of 32,767. The gap keeps a stick that trembles at the edge from pressing twice.
constexpr int axisPressed = 18'000;
constexpr int axisReleased = 11'000;

enum Axis { StickAcross, StickUpAndDown, LeftTriggerAxis = 4, RightTriggerAxis };

/// For a joystick that SDL has never heard of: its first two axes, its hat, and its buttons in
/// turn.
constexpr auto plainMapping =
    ",Joystick,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,a:b0,b:b1,x:b2,"
    "y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,back:b8,start:b9,";

} // namespace

PadDevices::PadDevices()
{
    if (!m_sdl.isWhole())
        return;
    // The program has its own handlers, and SDL has no window whose focus it could follow.
    m_sdl.setHint("SDL_NO_SIGNAL_HANDLERS", "1");
    m_sdl.setHint("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    // On Windows, raw input and the notices of devices need a thread that reads their messages.
    m_sdl.setHint("SDL_JOYSTICK_THREAD", "1");
    m_works = m_sdl.start(SdlLibrary::controllers) == 0;
    for (int index = 0; m_works && index < m_sdl.deviceCount(); ++index)
        open(index);
}

PadDevices::~PadDevices()
{
    for (const auto &[id, pad] : m_pads)
        m_sdl.close(pad.controller);
    if (m_works)
        m_sdl.stop(SdlLibrary::controllers);
}

void PadDevices::open(int index)
{
    if (m_pads.contains(m_sdl.idAt(index)))
        return;
    const bool isKnown = m_sdl.isKnownAt(index) != 0;
    if (!isKnown) {
        SdlLibrary::Guid guid = m_sdl.guidAt(index);
        // The checksum of its name, with which SDL 2.26 never finds the mapping again.
        guid.bytes[2] = guid.bytes[3] = 0;
        m_sdl.addMapping((QByteArrayView(guid.bytes).toByteArray().toHex() + plainMapping).data());
    }
    if (auto *controller = m_sdl.openAt(index)) {
        Pad &pad = m_pads[m_sdl.idAt(index)] = {controller};
        if (isKnown)
            wake(pad);
    }
}

void PadDevices::wake(Pad &pad)
{
    pad.isAwake = true;
    m_latest = pad.controller;
    emit plugged();
}

bool PadDevices::isEmpty() const
{
    return std::ranges::none_of(m_pads, [](const auto &entry) { return entry.second.isAwake; });
}

void PadDevices::close(int id)
{
    Pad pad = std::move(m_pads.extract(id).mapped());
    for (const PadInput input : pad.down)
        emit changed(input, false);
    m_sdl.close(pad.controller);
    if (m_latest == pad.controller)
        m_latest = nullptr;
    if (pad.isAwake)
        emit unplugged();
}

void PadDevices::poll()
{
    using Event = SdlLibrary::Event;
    for (Event event{}; m_works && m_sdl.poll(&event) != 0;) {
        const auto pad = m_pads.find(event.device);
        if (event.type == Event::JoystickAdded)
            open(event.device);
        else if (pad != m_pads.end() && event.type == Event::JoystickRemoved)
            close(event.device);
        else if (pad != m_pads.end())
            take(event, pad->second);
    }
    // Only now, since each axis has an event of its own, and between two the stick is nowhere.
    for (auto &[id, pad] : m_pads)
        lean(pad);
}

void PadDevices::take(const SdlLibrary::Event &event, Pad &pad)
{
    using Event = SdlLibrary::Event;
    if (!pad.isAwake) {
        if (event.type == Event::ButtonDown)
            wake(pad);
        return;
    }
    if (event.type == Event::ButtonDown || event.type == Event::ButtonUp) {
        if (const auto input = static_cast<PadInput>(event.control); input < PadInput::LeftTrigger)
            set(pad, input, event.type == Event::ButtonDown);
        return;
    }
    if (event.type != Event::AxisMoved)
        return;
    if (event.control <= StickUpAndDown) {
        (event.control == StickAcross ? pad.stick.rx() : pad.stick.ry()) = event.value;
    } else if (event.control >= LeftTriggerAxis) {
        const auto input =
            event.control == LeftTriggerAxis ? PadInput::LeftTrigger : PadInput::RightTrigger;
        set(pad, input, event.value > (pad.down.contains(input) ? axisReleased : axisPressed));
    }
}

/// One way at a time. Near a diagonal it keeps the way that it had, since a stray step may be
/// fatal.
void PadDevices::lean(Pad &pad)
{
    const auto reach = [&](PadInput way) {
        const Cell unit = Cell{}.towards(directionOf(way).value_or(Direction::Up));
        return unit.x * pad.stick.x() + unit.y * pad.stick.y();
    };
    const PadInput furthest = std::ranges::max(
        {PadInput::StickUp, PadInput::StickDown, PadInput::StickLeft, PadInput::StickRight}, {},
        reach);
    if (pad.leaning && reach(*pad.leaning) > std::max(axisReleased, reach(furthest) * 2 / 3))
        return;
    if (const auto old = std::exchange(pad.leaning, std::nullopt))
        set(pad, *old, false);
    if (reach(furthest) > axisPressed)
        set(pad, pad.leaning.emplace(furthest), true);
}

void PadDevices::set(Pad &pad, PadInput input, bool isDown)
{
    if (isDown ? !pad.down.insert(input).second : pad.down.erase(input) == 0)
        return;
    m_latest = pad.controller;
    emit changed(input, isDown);
}

PadFamily PadDevices::family() const
{
    // Of SDL_GameControllerType.
    constexpr std::array playStation{3, 4, 7};
    constexpr std::array nintendo{5, 11, 12, 13};
    // The maker tells where the type does not: SDL 3, behind SDL 2's interface, may say "virtual".
    constexpr int sonysId = 0x054C;
    constexpr int nintendosId = 0x057E;
    if (m_latest == nullptr || m_sdl.typeOf == nullptr || m_sdl.vendorOf == nullptr)
        return PadFamily::Xbox;
    const int type = m_sdl.typeOf(m_latest);
    const int vendor = m_sdl.vendorOf(m_latest);
    if (std::ranges::count(playStation, type) > 0 || vendor == sonysId)
        return PadFamily::PlayStation;
    if (std::ranges::count(nintendo, type) > 0 || vendor == nintendosId)
        return PadFamily::Nintendo;
    return PadFamily::Xbox;
}

void PadDevices::rumble(qreal strength, int milliseconds)
{
    const auto level = static_cast<std::uint16_t>(strength * 0xFFFF);
    if (m_latest != nullptr && m_sdl.rumble != nullptr)
        m_sdl.rumble(m_latest, level, level / 2, milliseconds);
}

} // namespace sobremesa::minesquad
