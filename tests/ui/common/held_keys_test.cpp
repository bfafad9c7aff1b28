#include "tests/support/suite.h"
#include "ui/common/held_keys.h"
#include "ui/common/keys.h"

#include <QWindow>

namespace sobremesa {

class HeldKeysTest : public QObject
{
    Q_OBJECT

    /// Notes a fresh press as v, a repeat as a dot, and a release as ^.
    struct Listener : QWindow {
        QString heard;

        void keyPressEvent(QKeyEvent *event) override
        {
            heard += event->isAutoRepeat() ? '.' : 'v';
        }
        void keyReleaseEvent(QKeyEvent * /*event*/) override { heard += '^'; }

        void send(QEvent::Type type, Qt::Key key, quint64 time, bool isRepeat = false)
        {
            QKeyEvent event(type, key, {}, key, 0, 0, {}, isRepeat);
            event.setTimestamp(time);
            QCoreApplication::sendEvent(this, &event);
        }

        /// As X11 sends it, when Qt fails to pair the events.
        void hold(Qt::Key key)
        {
            send(QEvent::KeyPress, key, 100);
            for (const int time : {700, 740}) {
                send(QEvent::KeyRelease, key, time);
                send(QEvent::KeyPress, key, time);
            }
            send(QEvent::KeyRelease, key, 750);
        }
    };

private slots:
    void aHeldKeyIsOnePressAndOneRelease()
    {
        const HeldKeys held(true);
        Listener window;
        window.hold(Qt::Key_P);
        QTRY_COMPARE(window.heard, "v..^");
    }

    void aHeldSpaceOrEscCountsOnce()
    {
        const HeldKeys held(true);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Escape}) {
            Listener window;
            window.hold(key);
            QTRY_COMPARE(window.heard, "v^");
        }
    }

    void aLetterOfAnotherAlphabetIsTheLatinOneOnItsKey()
    {
        const auto read = [](const QString &typed, int place) {
            return shortcutOf(
                QKeyEvent(QEvent::KeyPress, 0, {}, place + nativeCodeOffset, 0, 0, typed));
        };
        QCOMPARE((QStringList{read("р", 0x23), read("Η", 0x23), read("й", 0x10), read("ь", 0x32)}),
                 (QStringList{"h", "h", "q", "m"}));
        QCOMPARE((QStringList{read("a", 0x10), read("ñ", 0x27), read("ж", 0x27), read("1", 0x02)}),
                 (QStringList{"a", "ñ", "ж", "1"}));
    }

    void aHeldEnterCountsOnceOnEverySystem()
    {
        for (const bool isX11 : {true, false}) {
            const HeldKeys held(isX11);
            Listener window;
            if (isX11)
                window.hold(Qt::Key_Return);
            else
                window.send(QEvent::KeyPress, Qt::Key_Return, 100);
            window.send(QEvent::KeyPress, Qt::Key_Return, 800, true);
            QCOMPARE(window.heard, isX11 ? "v^" : "v");
        }
    }

    void quickTapsKeepTheirOrder()
    {
        const HeldKeys held(true);
        Listener window;
        window.send(QEvent::KeyPress, Qt::Key_1, 100);
        window.send(QEvent::KeyRelease, Qt::Key_1, 101);
        window.send(QEvent::KeyPress, Qt::Key_1, 102);
        window.send(QEvent::KeyRelease, Qt::Key_1, 103);
        window.send(QEvent::KeyPress, Qt::Key_2, 103);
        QCOMPARE(window.heard, "v^v^v");
    }
};

SOBREMESA_SUITE(HeldKeysTest)

} // namespace sobremesa

#include "held_keys_test.moc"
