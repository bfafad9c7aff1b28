#pragma once

#include "ui/common/preferences.h"

#include <QCoreApplication>
#include <QKeyEvent>

#include <array>
#include <optional>

namespace sobremesa::minesquad {

/// The first four are in the order of Direction. On a keyboard the last two are Shift and Enter.
enum class Control : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    Beacon,
    Fire,
    Hint,
    Pause,
    Run,
    Turn,
    Dismiss
};
inline constexpr auto controlIds = std::array{"up",   "right", "down", "left", "beacon", "fire",
                                              "hint", "pause", "run",  "turn", "dismiss"};
/// Of those whose keys can be changed.
constexpr int controlCount = 9;

/// Which keys do what: two for each control, kept in the preferences. A key that types a character
/// is known by its place on the keyboard, so WASD stays a cross on every layout; and so is one of
/// the keypad, whatever NumLock makes of it.
class KeyMap
{
    Q_DECLARE_TR_FUNCTIONS(KeyMap)

public:
    static constexpr int keysPerControl = 2;
    static constexpr int bindingCount = controlCount * keysPerControl;

    struct Binding {
        int index = 0;

        static Binding of(Control control, int which)
        {
            return {static_cast<int>(control) * keysPerControl + which};
        }
        [[nodiscard]] Control control() const
        {
            return static_cast<Control>(index / keysPerControl);
        }
        bool operator==(const Binding &) const = default;
    };

    explicit KeyMap(Preferences &preferences) : m_preferences(preferences) {}

    /// What this system's key events call a place, which is a PC keyboard's scan code (W is 0x11).
    static quint32 nativeCodeOf(int place);
    /// The window keeps Enter, Tab, the modifiers, F1 and F11 for itself.
    static bool canBind(const QKeyEvent &event);

    [[nodiscard]] std::optional<Binding> find(const QKeyEvent &event) const;
    /// A key that was in use changes places with the one that it replaces.
    void bind(Binding binding, const QKeyEvent &event);
    /// Qt cannot tell which letter is in a place until it is pressed.
    void learnName(Binding binding, const QKeyEvent &event);
    void reset();

    [[nodiscard]] QString nameOf(Binding binding) const;
    /// "Space / E", and for the four directions together, "Arrows / W A S D".
    [[nodiscard]] QString keysOf(Control control) const;
    [[nodiscard]] QString walkingKeys() const;
    static QString titleOf(Control control);

private:
    struct Key {
        int key = 0;
        int place = 0; ///< 0 for a key that is the same on every layout.

        [[nodiscard]] bool isOnKeypad() const;
        [[nodiscard]] bool is(Key other) const;
    };

    static Key keyOf(const QKeyEvent &event);
    static Key usualKey(Binding binding);
    [[nodiscard]] Key keyAt(Binding binding) const;
    [[nodiscard]] std::optional<Binding> bindingOf(Key key) const;
    void store(Binding binding, Key key);

    Preferences &m_preferences;
};

} // namespace sobremesa::minesquad
