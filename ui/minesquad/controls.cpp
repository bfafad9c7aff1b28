#include "ui/minesquad/controls.h"

#include <QKeyEvent>
#include <QWidget>

namespace sobremesa::minesquad {

Controls::Controls(Preferences &preferences, QWidget *source)
    : QObject(source), m_keys(preferences), m_buttons(preferences)
{
    source->installEventFilter(this);
}

Input Controls::takeInput(const View &view)
{
    Input input;
    if (!m_presses.empty()) {
        input.action = m_presses.front();
        m_presses.pop_front();
    } else if (m_trip) {
        input.action = m_trip->next(view);
        if (m_trip->isOver())
            m_trip.reset();
    }
    // A key whose press is still in line would turn the sapper early, and the press would then
    // step.
    if (m_presses.empty())
        input.held = held();
    return input;
}

std::optional<Direction> Controls::held() const
{
    std::optional<Direction> latest;
    for (const Hold &hold : m_holds) {
        if (hold.control <= Control::Left)
            latest = static_cast<Direction>(hold.control);
    }
    return latest;
}

bool Controls::isHeld(Control control) const
{
    return std::ranges::count(m_holds, control, &Hold::control) > 0;
}

void Controls::perform(Action action)
{
    if (action.kind != Action::Kind::Fire)
        releaseDirections();
    m_presses.push_back(action);
}

void Controls::setOffOn(const Trip &trip)
{
    releaseDirections();
    m_trip = trip;
}

void Controls::releaseDirections()
{
    m_trip.reset();
    std::erase_if(m_holds, [](const Hold &hold) { return hold.control <= Control::Left; });
}

void Controls::letGo()
{
    m_trip.reset();
    m_holds.clear();
}

void Controls::clear()
{
    letGo();
    m_presses.clear();
}

bool Controls::eventFilter(QObject * /*source*/, QEvent *event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease)
        return onKey(*static_cast<QKeyEvent *>(event));
    if (const PadEvent *pad = PadEvent::from(event)) {
        event->setAccepted(onPad(*pad));
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        letGo();
        emit focusLost();
    }
    return false;
}

bool Controls::onKey(const QKeyEvent &event)
{
    const bool isPress = event.type() == QEvent::KeyPress;
    if (isPress && event.key() == Qt::Key_Shift)
        releaseDirections();
    const auto binding = m_keys.find(event);
    const bool isShortcut =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!binding || (isPress && isShortcut))
        return false;
    if (event.isAutoRepeat())
        return true;
    if (isPress)
        m_keys.learnName(*binding, event);
    return take({binding->control(), binding->index}, isPress,
                event.modifiers().testFlag(Qt::ShiftModifier));
}

bool Controls::onPad(const PadEvent &event)
{
    const auto control = m_buttons.find(event.input);
    if (!control)
        return m_isPlaying;
    return take({*control, -1 - static_cast<int>(event.input)}, event.isPress, false);
}

bool Controls::take(Hold hold, bool isPress, bool withShift)
{
    if (!m_isPlaying && hold.control > Control::Left)
        return false;
    // Remote desktops repeat a held key without saying that it is a repeat.
    if (!isPress) {
        std::erase(m_holds, hold);
    } else if (std::ranges::count(m_holds, hold) == 0) {
        m_holds.push_back(hold);
        press(hold.control, withShift);
    }
    return true;
}

void Controls::press(Control control, bool withShift)
{
    switch (control) {
    case Control::Beacon:
        m_trip.reset();
        m_presses.push_back({Action::Kind::Beacon});
        break;
    case Control::Fire:
        m_presses.push_back({Action::Kind::Fire});
        break;
    case Control::Hint:
        emit hintPressed();
        break;
    case Control::Pause:
        emit pausePressed();
        break;
    case Control::Dismiss:
        emit dismissPressed();
        break;
    case Control::Turn:
        releaseDirections();
        break;
    case Control::Run:
        if (const auto direction = held())
            setOffOn(Trip::running(*direction));
        break;
    default:
        walk(static_cast<Direction>(control), withShift);
    }
}

/// A run never ends in a step onto new ground, however long its direction is held.
void Controls::walk(Direction direction, bool withShift)
{
    m_trip.reset();
    emit directionPressed(direction);
    if (!m_isPlaying)
        return;
    if (withShift || isHeld(Control::Turn))
        perform({Action::Kind::Turn, direction});
    else if (isHeld(Control::Run))
        setOffOn(Trip::running(direction));
    else
        m_presses.push_back({Action::Kind::Press, direction});
}

} // namespace sobremesa::minesquad
