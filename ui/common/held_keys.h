#pragma once

#include <QKeyEvent>
#include <QPointer>
#include <QTimer>

#include <memory>

namespace sobremesa {

/// While it lives, every window can trust QKeyEvent::isAutoRepeat(), and a held Enter, Space or Esc
/// counts once, as does a shortcut.
///
/// X11 repeats a key as a release and a press with one timestamp. Qt pairs them only if the press
/// is the next event in its queue already, which it often is not. So each release waits a moment
/// here.
class HeldKeys : public QObject
{
public:
    explicit HeldKeys(bool pairsRepeats);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] bool isPaired(const QKeyEvent &press) const;
    bool filterPress(QObject *window, const QKeyEvent &press);
    void deliverRelease();
    void deliver(QObject *window, QKeyEvent &event);

    std::unique_ptr<QKeyEvent> m_release; ///< The latest, whether or not it still waits.
    QPointer<QObject> m_waitingFor;
    QTimer m_wait;
    const QEvent *m_own = nullptr;
    bool m_pairsRepeats;
};

} // namespace sobremesa
