#include "ui/minesquad/key_map.h"

#include "ui/common/keys.h"

namespace sobremesa::minesquad {
namespace {

struct KeypadKey {
    int place;
    Qt::Key locked;
    Qt::Key unlocked;
};

constexpr std::array<KeypadKey, 11> keypad{{
    {0x47, Qt::Key_7, Qt::Key_Home},
    {0x48, Qt::Key_8, Qt::Key_Up},
    {0x49, Qt::Key_9, Qt::Key_PageUp},
    {0x4B, Qt::Key_4, Qt::Key_Left},
    {0x4C, Qt::Key_5, Qt::Key_Clear},
    {0x4D, Qt::Key_6, Qt::Key_Right},
    {0x4F, Qt::Key_1, Qt::Key_End},
    {0x50, Qt::Key_2, Qt::Key_Down},
    {0x51, Qt::Key_3, Qt::Key_PageDown},
    {0x52, Qt::Key_0, Qt::Key_Insert},
    {0x53, Qt::Key_Period, Qt::Key_Delete},
}};

/// Null for any other place.
const KeypadKey *keypadKeyAt(int place)
{
    const auto *found = std::ranges::find(keypad, place, &KeypadKey::place);
    return found == keypad.end() ? nullptr : found;
}

QString settingOf(KeyMap::Binding binding)
{
    return QString("minesquad/key_%1_%2")
        .arg(controlIds[static_cast<int>(binding.control())])
        .arg(binding.index % KeyMap::keysPerControl + 1);
}

} // namespace

quint32 KeyMap::nativeCodeOf(int place)
{
    return place + nativeCodeOffset;
}

bool KeyMap::canBind(const QKeyEvent &event)
{
    constexpr std::array kept{Qt::Key_Return,  Qt::Key_Enter,   Qt::Key_Tab,      Qt::Key_Backtab,
                              Qt::Key_Shift,   Qt::Key_Alt,     Qt::Key_Control,  Qt::Key_Meta,
                              Qt::Key_AltGr,   Qt::Key_F1,      Qt::Key_CapsLock, Qt::Key_F11,
                              Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_NumLock,  Qt::Key_unknown};
    return event.key() != 0 && std::ranges::count(kept, event.key()) == 0;
}

bool KeyMap::Key::isOnKeypad() const
{
    return keypadKeyAt(place) != nullptr;
}

bool KeyMap::Key::is(Key other) const
{
    const bool goesByPlace = (place != 0 && other.place != 0) || isOnKeypad() || other.isOnKeypad();
    return goesByPlace ? place == other.place : key == other.key;
}

KeyMap::Key KeyMap::keyOf(const QKeyEvent &event)
{
    const int key = event.key();
    for (const KeypadKey &known : keypad) {
        const int read = key == Qt::Key_Comma ? Qt::Key_Period : key;
        if (event.modifiers().testFlag(Qt::KeypadModifier) &&
            (read == known.locked || read == known.unlocked))
            return {known.locked, known.place};
    }
    const bool isDead = key >= Qt::Key_Dead_Grave && key <= Qt::Key_Dead_Longsolidusoverlay;
    const bool types = isDead || (key > Qt::Key_Space && key < Qt::Key_Escape);
    const int place = static_cast<int>(event.nativeScanCode()) - nativeCodeOffset;
    return {key, types ? std::max(place, 0) : 0};
}

KeyMap::Key KeyMap::usualKey(Binding binding)
{
    constexpr std::array<Key, bindingCount> usual{{
        {Qt::Key_Up},
        {Qt::Key_W, 0x11},
        {Qt::Key_Right},
        {Qt::Key_D, 0x20},
        {Qt::Key_Down},
        {Qt::Key_S, 0x1F},
        {Qt::Key_Left},
        {Qt::Key_A, 0x1E},
        {Qt::Key_Space},
        {Qt::Key_E, 0x12},
        {Qt::Key_F, 0x21},
        {Qt::Key_X, 0x2D},
        {Qt::Key_H, 0x23},
        {Qt::Key_F2},
        {Qt::Key_P, 0x19},
        {Qt::Key_Escape},
        {Qt::Key_R, 0x13},
        {Qt::Key_Q, 0x10},
    }};
    return usual[binding.index];
}

KeyMap::Key KeyMap::keyAt(Binding binding) const
{
    const QStringList words = m_preferences.value(settingOf(binding)).toString().split(u' ');
    const Key stored{words.value(0).toInt(), words.value(1).toInt()};
    return stored.key > 0 ? stored : usualKey(binding);
}

void KeyMap::store(Binding binding, Key key)
{
    m_preferences.setValue(settingOf(binding), QString("%1 %2").arg(key.key).arg(key.place));
}

std::optional<KeyMap::Binding> KeyMap::bindingOf(Key key) const
{
    for (int index = 0; index < bindingCount; ++index) {
        if (keyAt({index}).is(key))
            return Binding{index};
    }
    return std::nullopt;
}

/// A key of the keypad that has no use of its own is the arrow, or whatever else, it has on it.
std::optional<KeyMap::Binding> KeyMap::find(const QKeyEvent &event) const
{
    const Key pressed = keyOf(event);
    const auto own = bindingOf(pressed);
    return own || !pressed.isOnKeypad() ? own : bindingOf({keypadKeyAt(pressed.place)->unlocked});
}

void KeyMap::bind(Binding binding, const QKeyEvent &event)
{
    if (const auto other = bindingOf(keyOf(event)))
        store(*other, keyAt(binding));
    store(binding, keyOf(event));
}

void KeyMap::learnName(Binding binding, const QKeyEvent &event)
{
    if (event.modifiers() == Qt::NoModifier && keyAt(binding).key != event.key())
        store(binding, keyOf(event));
}

void KeyMap::reset()
{
    for (int index = 0; index < bindingCount; ++index)
        store({index}, usualKey({index}));
}

QString KeyMap::nameOf(Binding binding) const
{
    const Key key = keyAt(binding);
    const QString name = QKeySequence(key.key).toString(QKeySequence::NativeText);
    return key.isOnKeypad() ? tr("Num %1").arg(name) : name;
}

QString KeyMap::keysOf(Control control) const
{
    QStringList names;
    for (int which = 0; which < keysPerControl; ++which) {
        // A usual key may have been given to another control before this one had it.
        if (const Binding binding = Binding::of(control, which);
            bindingOf(keyAt(binding)) == binding)
            names.append(nameOf(binding));
    }
    return names.isEmpty() ? "–" : names.join(" / ");
}

QString KeyMap::walkingKeys() const
{
    QStringList sets;
    for (int which = 0; which < keysPerControl; ++which) {
        QStringList names;
        bool areArrows = true;
        for (const Control control : {Control::Up, Control::Left, Control::Down, Control::Right}) {
            const Binding binding = Binding::of(control, which);
            names.append(nameOf(binding));
            areArrows = areArrows && keyAt(binding).key == usualKey(Binding::of(control, 0)).key;
        }
        sets.append(areArrows ? tr("Arrows") : names.join(u' '));
    }
    return sets.join(" / ");
}

QString KeyMap::titleOf(Control control)
{
    return std::array{tr("Up"),    tr("Right"), tr("Down"),  tr("Left"), tr("Beacon"),
                      tr("Fire"),  tr("Hint"),  tr("Pause"), tr("Run"),  tr("Turn on the spot"),
                      tr("Got it")}[static_cast<int>(control)];
}

} // namespace sobremesa::minesquad
