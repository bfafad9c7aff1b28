#include "tests/ui/minesquad/virtual_pad.h"

#include "tests/support/window.h"
#include "ui/minesquad/pad/gamepads.h"

#if __has_include(<SDL2/SDL.h>)
#define SDL_MAIN_HANDLED
#include <SDL2/SDL.h>
#endif

namespace sobremesa::test {

using namespace minesquad;

#ifdef SDL_VIRTUAL_JOYSTICK_DESC_VERSION

// The program has none of SDL's headers, so what it takes for granted is checked here.
static_assert(sizeof(SdlLibrary::Event) == sizeof(SDL_Event));
static_assert(offsetof(SdlLibrary::Event, device) == offsetof(SDL_JoyDeviceEvent, which));
static_assert(offsetof(SdlLibrary::Event, control) == offsetof(SDL_ControllerButtonEvent, button));
static_assert(offsetof(SdlLibrary::Event, value) == offsetof(SDL_ControllerAxisEvent, value));
static_assert(static_cast<int>(PadInput::CrossRight) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

#define FROM_SDL(function) reinterpret_cast<decltype(&(function))>(SdlLibrary::resolve(#function))

namespace {

void letThePadBeHeard()
{
    Gamepads::instance().poll();
    Window::settle();
}

} // namespace

struct VirtualPad::Device {
    int index = 0;
    SDL_Joystick *joystick = nullptr;
};

bool VirtualPad::canBe()
{
    return true;
}

VirtualPad::VirtualPad(Make make) : m_device(std::make_unique<Device>())
{
    letThePadBeHeard();
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type =
        make == Make::Unknown ? SDL_JOYSTICK_TYPE_ARCADE_STICK : SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
    if (make == Make::PlayStation) {
        description.vendor_id = 0x054C;
        description.product_id = 0x05C4;
    }
    description.userdata = this;
    description.Rumble = [](void *pad, Uint16 low, Uint16 /*high*/) {
        if (low > 0)
            static_cast<VirtualPad *>(pad)->rumbles.append(low);
        return 0;
    };
    m_device->index = FROM_SDL(SDL_JoystickAttachVirtualEx)(&description);
    m_device->joystick = FROM_SDL(SDL_JoystickOpen)(m_device->index);
    if (m_device->joystick == nullptr)
        throw Error(FROM_SDL(SDL_GetError)());
    letThePadBeHeard();
    // SDL takes an axis's first position for where it rests.
    letThePadBeHeard();
}

VirtualPad::~VirtualPad()
{
    FROM_SDL(SDL_JoystickDetachVirtual)(m_device->index);
    FROM_SDL(SDL_JoystickClose)(m_device->joystick);
    letThePadBeHeard();
}

void VirtualPad::hold(PadInput input, bool isDown)
{
    if (const int index = static_cast<int>(input); input < PadInput::LeftTrigger) {
        FROM_SDL(SDL_JoystickSetVirtualButton)(m_device->joystick, index, isDown ? 1 : 0);
    } else {
        const int axis = input == PadInput::LeftTrigger ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                                        : SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
        FROM_SDL(SDL_JoystickSetVirtualAxis)
        (m_device->joystick, axis, isDown ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    }
    Gamepads::instance().poll();
}

void VirtualPad::lean(qreal across, qreal down)
{
    for (const auto &[axis, share] : {std::pair(0, across), std::pair(1, down)})
        FROM_SDL(SDL_JoystickSetVirtualAxis)
    (m_device->joystick, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    Gamepads::instance().poll();
}

#else

struct VirtualPad::Device {
};

bool VirtualPad::canBe()
{
    return false;
}

VirtualPad::VirtualPad(Make /*make*/) {}
VirtualPad::~VirtualPad() = default;
void VirtualPad::hold(PadInput /*input*/, bool /*isDown*/) {}
void VirtualPad::lean(qreal /*across*/, qreal /*down*/) {}

#endif

void VirtualPad::press(PadInput input)
{
    hold(input);
    hold(input, false);
    Window::settle();
}

} // namespace sobremesa::test
