#include "ui/minesquad/key_map.h"

namespace sobremesa::minesquad {
namespace {

// X11 and Wayland add 8 to the scan code.
#ifdef Q_OS_WIN
constexpr int nativeCodeOffset = 0;
#else
constexpr int nativeCodeOffset = 8;
#endif

QString settingOf(KeyMap::Binding binding)
{
    constexpr std::array ids{"up", "right", "down", "left", "beacon", "fire", "hint", "pause"};
    return QString("minesquad/key_%1_%2")
        .arg(ids[static_cast<int>(binding.control())])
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
                              Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_unknown};
    return event.key() != 0 && std::ranges::count(kept, event.key()) == 0;
}

KeyMap::Key KeyMap::keyOf(const QKeyEvent &event)
{
    const int key = event.key();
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

std::optional<KeyMap::Binding> KeyMap::find(const QKeyEvent &event) const
{
    const Key pressed = keyOf(event);
    for (int index = 0; index < bindingCount; ++index) {
        const Key bound = keyAt({index});
        if (bound.place != 0 && pressed.place != 0 ? bound.place == pressed.place
                                                   : bound.key == pressed.key)
            return Binding{index};
    }
    return std::nullopt;
}

void KeyMap::bind(Binding binding, const QKeyEvent &event)
{
    if (const auto other = find(event))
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
    return QKeySequence(keyAt(binding).key).toString(QKeySequence::NativeText);
}

QString KeyMap::keysOf(Control control) const
{
    return nameOf(Binding::of(control, 0)) + " / " + nameOf(Binding::of(control, 1));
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
    return std::array{
        tr("Up"),     tr("Right"), tr("Down"), tr("Left"),
        tr("Beacon"), tr("Fire"),  tr("Hint"), tr("Pause")}[static_cast<int>(control)];
}

} // namespace sobremesa::minesquad
