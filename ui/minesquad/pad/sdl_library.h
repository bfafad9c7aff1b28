#pragma once

#include <QLibrary>

#include <array>
#include <cstdint>

namespace sobremesa::minesquad {

/// What is used of SDL 2, whose binary interface is stable. It is found at run time, so the program
/// neither needs it nor pays for it at its start.
class SdlLibrary
{
    bool m_isWhole = true; ///< Before the functions, which clear it.

    template <typename Function>
    static Function *optional(const char *name)
    {
        return reinterpret_cast<Function *>(resolve(name));
    }

    template <typename Function>
    Function *find(const char *name)
    {
        auto *function = optional<Function>(name);
        m_isWhole = m_isWhole && function != nullptr;
        return function;
    }

public:
    struct Controller;
    struct Guid {
        std::array<std::uint8_t, 16> bytes;
    };
    /// The members that SDL_Event's device, button and axis events have, in its size.
    struct alignas(8) Event {
        enum Type : std::uint32_t {
            None,
            JoystickAdded = 0x605,
            JoystickRemoved,
            AxisMoved = 0x650,
            ButtonDown,
            ButtonUp,
        };

        Type type;
        std::uint32_t time;
        std::int32_t device; ///< Its index when it is added, and after that its id.
        std::uint8_t control;
        std::array<std::uint8_t, 3> padding;
        std::int16_t value;
        std::array<std::uint8_t, 38> rest;
    };

    static constexpr std::uint32_t controllers = 0x2000;

    static QFunctionPointer resolve(const char *name)
    {
#ifdef Q_OS_WIN
        return QLibrary::resolve("SDL2", name);
#else
        return QLibrary::resolve("SDL2-2.0", 0, name);
#endif
    }

    [[nodiscard]] bool isWhole() const
    {
        return m_isWhole;
    }

    int (*setHint)(const char *,
                   const char *) = find<int(const char *, const char *)>("SDL_SetHint");
    int (*start)(std::uint32_t) = find<int(std::uint32_t)>("SDL_InitSubSystem");
    void (*stop)(std::uint32_t) = find<void(std::uint32_t)>("SDL_QuitSubSystem");
    int (*poll)(Event *) = find<int(Event *)>("SDL_PollEvent");
    int (*deviceCount)() = find<int()>("SDL_NumJoysticks");
    int (*idAt)(int) = find<int(int)>("SDL_JoystickGetDeviceInstanceID");
    Guid (*guidAt)(int) = find<Guid(int)>("SDL_JoystickGetDeviceGUID");
    int (*isKnownAt)(int) = find<int(int)>("SDL_IsGameController");
    int (*addMapping)(const char *) = find<int(const char *)>("SDL_GameControllerAddMapping");
    Controller *(*openAt)(int) = find<Controller *(int)>("SDL_GameControllerOpen");
    void (*close)(Controller *) = find<void(Controller *)>("SDL_GameControllerClose");
    // These three may be null, before SDL 2.0.12.
    std::uint16_t (*vendorOf)(Controller *) =
        optional<std::uint16_t(Controller *)>("SDL_GameControllerGetVendor");
    int (*typeOf)(Controller *) = optional<int(Controller *)>("SDL_GameControllerGetType");
    int (*rumble)(Controller *, std::uint16_t low, std::uint16_t high, std::uint32_t milliseconds) =
        optional<int(Controller *, std::uint16_t, std::uint16_t, std::uint32_t)>(
            "SDL_GameControllerRumble");
};

} // namespace sobremesa::minesquad
