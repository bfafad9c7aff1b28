#pragma once

#include "ui/minesquad/pad/pad_devices.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <memory>

namespace sobremesa::minesquad {

/// Brings the gamepads to the window, while a widget that it serves is in sight. What no widget
/// accepts as a PadEvent works the menus. SDL is loaded when the first such widget is shown.
class Gamepads : public QObject
{
    Q_OBJECT

public:
    /// The application's one.
    static Gamepads &instance();

    void serve(QWidget &widget);
    /// It does so by itself, every few milliseconds.
    void poll();

    [[nodiscard]] bool isLoaded() const { return m_devices && m_devices->works(); }
    /// Whether SDL was looked for and not found.
    [[nodiscard]] bool isUnavailable() const { return m_devices && !m_devices->works(); }
    [[nodiscard]] bool isPlugged() const { return m_devices && !m_devices->isEmpty(); }
    /// Whether one was plugged in, or pressed, more lately than a key.
    [[nodiscard]] bool isInUse() const { return m_isInUse; }
    [[nodiscard]] PadFamily family() const;
    /// From 0 to 1. Only one that is in use does.
    void rumble(qreal strength, int milliseconds);

    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    /// In anything that can be asked above.
    void changed();
    void unplugged();

private:
    Gamepads();

    [[nodiscard]] bool isWanted() const;
    void openDevices();
    void setInUse(bool isInUse);
    void deliver(PadInput input, bool isDown);

    std::unique_ptr<PadDevices> m_devices;
    QList<QPointer<QWidget>> m_served;
    QTimer m_polling;
    QTimer m_repeating;
    PadInput m_repeated = PadInput::CrossUp;
    bool m_isInUse = false;
    bool m_isListening = false; ///< What was pressed while nothing was in sight is dropped.
    bool m_isPolling = false;
};

} // namespace sobremesa::minesquad
