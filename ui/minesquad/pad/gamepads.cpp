#include "ui/minesquad/pad/gamepads.h"

#include "ui/minesquad/pad/pad_menus.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QWindow>

namespace sobremesa::minesquad {
namespace {

constexpr std::chrono::milliseconds betweenPolls{8};
constexpr std::chrono::milliseconds betweenLooksForAPad{300};
constexpr std::chrono::milliseconds beforeRepeating{400};
constexpr std::chrono::milliseconds betweenRepeats{110};

} // namespace

Gamepads::Gamepads() : QObject(QCoreApplication::instance())
{
    connect(&m_polling, &QTimer::timeout, this, &Gamepads::poll);
    connect(&m_repeating, &QTimer::timeout, this, [this] {
        m_repeating.start(betweenRepeats);
        workMenus(m_repeated);
    });
}

Gamepads &Gamepads::instance()
{
    static QPointer<Gamepads> one;
    if (!one)
        one = new Gamepads;
    return *one;
}

void Gamepads::serve(QWidget &widget)
{
    m_served.removeAll(nullptr);
    m_served.append(&widget);
    widget.installEventFilter(this);
}

bool Gamepads::isWanted() const
{
    return std::ranges::any_of(
        m_served, [](const QPointer<QWidget> &widget) { return widget && widget->isVisible(); });
}

bool Gamepads::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress && watched->isWindowType())
        setInUse(false);
    if (event->type() == QEvent::Show && watched->isWidgetType()) {
        if (QWindow *window = static_cast<QWidget *>(watched)->window()->windowHandle())
            window->installEventFilter(this);
        // Not at once, so that the page is painted before SDL is loaded.
        if (!m_polling.isActive())
            m_polling.start(m_devices ? betweenPolls : betweenLooksForAPad);
    }
    return false;
}

void Gamepads::openDevices()
{
    m_devices = std::make_unique<PadDevices>();
    connect(m_devices.get(), &PadDevices::changed, this, &Gamepads::deliver);
    const auto follow = [this] {
        m_isInUse = isPlugged();
        emit changed();
    };
    connect(m_devices.get(), &PadDevices::plugged, this, follow);
    connect(m_devices.get(), &PadDevices::unplugged, this, &Gamepads::unplugged);
    connect(m_devices.get(), &PadDevices::unplugged, this, follow);
    follow();
}

void Gamepads::poll()
{
    if (m_isPolling)
        return;
    const QScopedValueRollback polling(m_isPolling, true);
    if (!isWanted() || isUnavailable()) {
        m_polling.stop();
        m_repeating.stop();
        m_isListening = false;
        return;
    }
    if (!m_devices)
        openDevices();
    m_devices->poll();
    m_isListening = true;
    if (const auto wait = isPlugged() ? betweenPolls : betweenLooksForAPad;
        m_polling.intervalAsDuration() != wait)
        m_polling.start(wait);
}

void Gamepads::setInUse(bool isInUse)
{
    if (std::exchange(m_isInUse, isInUse) != isInUse)
        emit changed();
}

void Gamepads::deliver(PadInput input, bool isDown)
{
    if (isDown || input == m_repeated)
        m_repeating.stop();
    // Another program may have the keyboard, and then it has the pad too.
    if (!m_isListening || QApplication::activeWindow() == nullptr)
        return;
    if (isDown)
        setInUse(true);
    PadEvent event(input, isDown);
    for (QPointer<QWidget> widget = QApplication::focusWidget(); widget && !event.isAccepted();) {
        QCoreApplication::sendEvent(widget, &event);
        widget = !widget || widget->isWindow() ? nullptr : widget->parentWidget();
    }
    if (event.isAccepted() || !isDown)
        return;
    if (directionOf(input)) {
        m_repeated = input;
        m_repeating.start(beforeRepeating);
    }
    workMenus(input);
}

PadFamily Gamepads::family() const
{
    return m_devices ? m_devices->family() : PadFamily::Xbox;
}

void Gamepads::rumble(qreal strength, int milliseconds)
{
    if (m_isInUse)
        m_devices->rumble(strength, milliseconds);
}

} // namespace sobremesa::minesquad
