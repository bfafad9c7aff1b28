#include "core/text/files.h"
#include "tests/support/phone.h"
#include "tests/support/samples.h"
#include "tests/support/window.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScopeGuard>
#include <QTabWidget>
#include <QThread>
#include <QWindow>

namespace sobremesa::test {
namespace {

QStringList &warnings()
{
    static QStringList said;
    return said;
}

void noteWarning(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message)
{
    static const QStringList notOurs{
        "This plugin does not support", // Offscreen, of all that needs a real display.
        "Mouse event at",               // QTest, of a drag that leaves a window.
        "EnableNonClientDpiScaling()",  // Wine lacks this call,
        "queryDarkBorder",              // this setting,
        "QPixmap::fromWinHICON()"};     // and the system's icons.
    const auto begins = [&](const QString &start) { return message.startsWith(start); };
    if (type != QtDebugMsg && type != QtInfoMsg && std::ranges::none_of(notOurs, begins))
        warnings().append(message);
}

/// Acts on the window at random, through the same door as the window system.
struct Monkey {
    Window &window;
    Random random;
    std::vector<std::unique_ptr<Phone>> phones;
    int steps = 0;

    [[nodiscard]] QWidget &target() const
    {
        for (QWidget *top :
             {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (top != nullptr)
                return *top;
        }
        return window->window;
    }

    QPoint somewhere()
    {
        QWidget &top = target();
        QList<QWidget *> controls = top.findChildren<QWidget *>();
        controls.removeIf([&](const QWidget *widget) {
            return !widget->isVisible() || widget->window() != &top ||
                   (widget->focusPolicy() == Qt::NoFocus && !widget->inherits("QAbstractButton"));
        });
        const QWidget *aim =
            controls.isEmpty() || random.below(4) == 0 ? &top : random.pick(controls);
        return aim->mapTo(&top,
                          QPoint(random.below(aim->width() + 1), random.below(aim->height() + 1)));
    }

    void useKeyboard()
    {
        constexpr std::array special{Qt::Key_Return,    Qt::Key_Return, Qt::Key_Space,
                                     Qt::Key_Tab,       Qt::Key_Escape, Qt::Key_Left,
                                     Qt::Key_Right,     Qt::Key_Up,     Qt::Key_Down,
                                     Qt::Key_Backspace, Qt::Key_End,    Qt::Key_Delete};
        constexpr std::array modifiers{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
        const std::array<int, 5> keys{random.pick(special), random.pick(special),
                                      Qt::Key_0 + random.below(10), Qt::Key_0 + random.below(10),
                                      random.below(40) == 0 ? Qt::Key_F1
                                                            : Qt::Key_A + random.below(26)};
        const Qt::KeyboardModifier modifier =
            random.below(10) == 0 ? random.pick(modifiers) : Qt::NoModifier;
        const auto key = static_cast<Qt::Key>(random.pick(keys));
        // The press may close a dialog, so the release looks for its window anew.
        const char text = QTest::keyToAscii(key);
        const QString typed = text == 0 ? QString() : QString(QChar(text));
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
            qt_handleKeyEvent(target().windowHandle(), type, key, modifier, typed);
    }

    /// A few keys, sooner than the window can answer them. Each is a step.
    void typeFast()
    {
        useKeyboard();
        for (int more = random.below(6); more > 0 && !target().inherits("QFileDialog"); --more) {
            ++steps;
            useKeyboard();
        }
    }

    void useMouse()
    {
        const Qt::MouseButton button = random.below(12) == 0 ? Qt::RightButton : Qt::LeftButton;
        const QPointer<QWindow> pressed = target().windowHandle();
        const QPoint from = somewhere();
        const QPoint to = random.below(6) == 0 ? somewhere() : from;
        QTest::mousePress(pressed, button, {}, from);
        if (pressed && to != from)
            QTest::mouseMove(pressed, to);
        if (pressed)
            QTest::mouseRelease(pressed, button, {}, to);
    }

    /// A few join while the room is open, and tap whatever they are offered.
    void usePhone()
    {
        std::erase_if(phones, [](const auto &phone) { return !phone->isListening(); });
        if (phones.size() < 3) {
            const quint16 port = window->room.shortAddress().section(u':', 1).toUShort();
            phones.push_back(std::make_unique<Phone>(port));
            phones.back()->join(window->room.door().code, QString("Tel %1").arg(random.below(6)));
        } else if (Phone &phone = *random.pick(phones); !phone.actions().isEmpty()) {
            phone.act(random.pick(phone.actions()), QString::number(1000 + random.below(9000)));
        }
    }

    /// Ledgers for the checker if it is in sight, and otherwise a class list, a folder to merge or
    /// a match to watch.
    void dropFile()
    {
        const QString list = window.folder() + "/list.csv";
        writeFile(list, "3B\nName,Student\nIxchel,Yaretzi\n,\nCitlali,Itzel\n");
        const std::array paths{list, window.folder(), random.pick(sampleRecords())};
        auto *checker = window.find<QAbstractScrollArea>("verdicts");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(checker != nullptr ? sample("monopolio/ledgers")
                                                             : random.pick(paths))});
        QWidget *onto = checker != nullptr ? checker->viewport() : &window->window;
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(onto, &enter);
        QApplication::sendEvent(onto, &drop);
    }

    void act()
    {
        const int kind = random.below(1000);
        auto &tabs = *window->window.findChild<QTabWidget *>("tabs");
        if (kind < 550 || (kind >= 930 && kind < 973 && !window->room.isOpen()))
            typeFast();
        else if (kind < 930)
            useMouse();
        else if (kind < 973)
            usePhone();
        else if (kind < 975 && &target() == &window->window)
            dropFile();
        else if (kind < 987 && &target() == &window->window)
            tabs.setCurrentIndex(random.below(tabs.count()));
        else if (kind < 992)
            window->window.resize(640 + random.below(1400), 420 + random.below(800));
        else if (kind < 996)
            window.switchLanguage(random.below(2) == 0 ? "es" : "en");
        else if (kind < 998)
            window->preferences.setPacePercent(random.below(2) * 10);
        else if (&target() == &window->window)
            window->window.findChild<QAction *>("settings")->trigger();
        Window::settle();
        // It is kept away from the real files of whoever runs the test, and from quitting.
        if (auto *files = qobject_cast<QFileDialog *>(QApplication::activeModalWidget()))
            files->reject();
        window->window.show();
        if (QApplication::activeWindow() == nullptr)
            target().activateWindow();
    }
};

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    /// SOBREMESA_MONKEY_STEPS and SOBREMESA_MONKEY_SEED ask for another run than the short one.
    void nothingCrashesHangsOrWarns()
    {
        const int steps = qEnvironmentVariable("SOBREMESA_MONKEY_STEPS", "6000").toInt();
#ifdef Q_OS_WIN
        // There, a drag of selected text would wait for ever for the real mouse.
        const auto restore = qScopeGuard(
            [was = QApplication::startDragDistance()] { QApplication::setStartDragDistance(was); });
        QApplication::setStartDragDistance(100'000);
#endif
        const QtMessageHandler usual = qInstallMessageHandler(noteWarning);
        qsizetype stored = 0;
        {
            Window window;
            window.playAs("<b>Ana");
            window->preferences.setValue("monopolio/laboratory/games", 2000);
            Monkey monkey{window, Random(qEnvironmentVariableIntValue("SOBREMESA_MONKEY_SEED"))};
            // Some menus run an event loop of their own, inside the click that opened them.
            QTimer insideMenu;
            connect(&insideMenu, &QTimer::timeout, this, [&] {
                if (QThread::currentThread()->loopLevel() > 0)
                    monkey.useKeyboard();
            });
            insideMenu.start(1);
            for (; monkey.steps < steps; ++monkey.steps) {
                window->window.setNextSeed(monkey.steps);
                monkey.act();
            }
            stored = window.ended().size() + window->store.call(&matches::unfinished).size();
        }
        qInstallMessageHandler(usual);
        warnings().removeDuplicates();
        QVERIFY2(warnings().isEmpty(), qPrintable(warnings().join(u'\n')));
        QVERIFY(stored > 0);
    }
};

SOBREMESA_SUITE(MonkeyTest)

} // namespace sobremesa::test

#include "monkey_test.moc"
