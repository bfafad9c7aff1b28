#include "ui/minesquad/controls.h"

#include <QWidget>

namespace sobremesa::minesquad {

Controls::Controls(Preferences &preferences, QWidget *source) : QObject(source), m_keys(preferences)
{
    source->installEventFilter(this);
}

Input Controls::takeInput()
{
    Input input;
    if (!m_presses.empty()) {
        input.action = m_presses.front();
        m_presses.pop_front();
    }
    // A key whose press is still in line would turn the sapper early, and the press would then
    // step.
    if (m_presses.empty() && !m_walking.empty())
        input.held = static_cast<Direction>(m_walking.back().control());
    return input;
}

void Controls::perform(Action action)
{
    releaseKeys();
    m_presses.push_back(action);
}

void Controls::releaseKeys()
{
    m_walking.clear();
}

void Controls::clear()
{
    releaseKeys();
    m_presses.clear();
}

bool Controls::eventFilter(QObject * /*source*/, QEvent *event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease)
        return onKey(*static_cast<QKeyEvent *>(event));
    if (event->type() == QEvent::FocusOut) {
        releaseKeys();
        emit focusLost();
    }
    return false;
}

bool Controls::onKey(const QKeyEvent &event)
{
    const bool isPress = event.type() == QEvent::KeyPress;
    if (isPress && event.key() == Qt::Key_Shift)
        releaseKeys();
    const auto binding = m_keys.find(event);
    const bool isShortcut =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!binding || (isPress && isShortcut))
        return false;
    if (event.isAutoRepeat())
        return true;
    if (isPress) {
        m_keys.learnName(*binding, event);
        press(*binding, event.modifiers().testFlag(Qt::ShiftModifier));
    } else {
        std::erase(m_walking, *binding);
    }
    return true;
}

void Controls::press(KeyMap::Binding binding, bool withShift)
{
    switch (binding.control()) {
    case Control::Beacon:
        m_presses.push_back({Action::Kind::Beacon});
        return;
    case Control::Fire:
        m_presses.push_back({Action::Kind::Fire});
        return;
    case Control::Hint:
        emit hintPressed();
        return;
    case Control::Pause:
        emit pausePressed();
        return;
    default:
        break;
    }
    const auto direction = static_cast<Direction>(binding.control());
    if (withShift) {
        perform({Action::Kind::Turn, direction});
    } else if (std::ranges::count(m_walking, binding) == 0) {
        // Remote desktops repeat a held key without saying that it is a repeat.
        m_walking.push_back(binding);
        m_presses.push_back({Action::Kind::Press, direction});
    }
}

} // namespace sobremesa::minesquad
