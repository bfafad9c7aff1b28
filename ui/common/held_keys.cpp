#include "ui/common/held_keys.h"

#include <QCoreApplication>

namespace sobremesa {

HeldKeys::HeldKeys(bool pairsRepeats) : m_pairsRepeats(pairsRepeats)
{
    m_wait.setSingleShot(true);
    m_wait.setTimerType(Qt::PreciseTimer);
    connect(&m_wait, &QTimer::timeout, this, &HeldKeys::deliverRelease);
    QCoreApplication::instance()->installEventFilter(this);
}

bool HeldKeys::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto &press = static_cast<QKeyEvent &>(*event);
        // Once this is accepted, the key is no shortcut.
        const bool repeats = press.isAutoRepeat() || isPaired(press);
        if (repeats)
            event->accept();
        return repeats;
    }
    const bool isPress = event->type() == QEvent::KeyPress;
    if ((!isPress && event->type() != QEvent::KeyRelease) || !watched->isWindowType() ||
        event == m_own)
        return false;
    const auto &key = static_cast<QKeyEvent &>(*event);
    if (isPress)
        return filterPress(watched, key);
    deliverRelease();
    if (!m_pairsRepeats || key.isAutoRepeat())
        return false;
    m_release.reset(key.clone());
    m_waitingFor = watched;
    m_wait.start(std::chrono::milliseconds(6));
    return true;
}

bool HeldKeys::isPaired(const QKeyEvent &press) const
{
    return m_release && m_release->timestamp() == press.timestamp() &&
           m_release->nativeScanCode() == press.nativeScanCode();
}

bool HeldKeys::filterPress(QObject *window, const QKeyEvent &press)
{
    const bool isPaired = this->isPaired(press);
    if (isPaired)
        m_waitingFor.clear();
    deliverRelease();
    constexpr std::array confirming{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space, Qt::Key_Escape};
    if (std::ranges::count(confirming, press.key()) > 0)
        return isPaired || press.isAutoRepeat();
    if (!isPaired)
        return false;
    QKeyEvent repeat(QEvent::KeyPress, press.key(), press.modifiers(), press.nativeScanCode(),
                     press.nativeVirtualKey(), press.nativeModifiers(), press.text(), true);
    deliver(window, repeat);
    return true;
}

void HeldKeys::deliverRelease()
{
    if (QObject *window = std::exchange(m_waitingFor, nullptr)) {
        // A copy, since what it sets off may run a dialog, and so take more keys.
        const std::unique_ptr<QKeyEvent> release(m_release->clone());
        deliver(window, *release);
    }
}

void HeldKeys::deliver(QObject *window, QKeyEvent &event)
{
    m_own = &event;
    QCoreApplication::sendEvent(window, &event);
    m_own = nullptr;
}

} // namespace sobremesa
