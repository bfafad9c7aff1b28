#include "tests/ui/shell/scenes.h"
#include "ui/common/announcer.h"
#include "ui/common/readout.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QButtonGroup>
#include <QTabWidget>
#include <QWheelEvent>

namespace sobremesa::test {
namespace {

bool isNameless(QWidget &widget)
{
    const bool isPartOfAnother = widget.objectName().startsWith("qt_") ||
                                 widget.focusProxy() != nullptr ||
                                 widget.parentWidget()->inherits("QLineEdit") ||
                                 widget.parentWidget()->inherits("QTabWidget");
    if (isPartOfAnother ||
        (widget.focusPolicy() == Qt::NoFocus && !widget.inherits("QAbstractButton")) ||
        widget.inherits("QLabel"))
        return false;
    const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(&widget);
    return accessible->text(QAccessible::Name).isEmpty() ||
           accessible->role() == QAccessible::NoRole;
}

/// Where the Tab key stops, going once round.
QSet<const QWidget *> tabStops(const Window &window)
{
    QSet<const QWidget *> stops;
    do {
        stops.insert(topOf(window).focusWidget());
        window.press(Qt::Key_Tab);
    } while (!stops.contains(topOf(window).focusWidget()));
    return stops;
}

/// A group of choices needs one stop: the arrows move within it.
bool isMissed(const QWidget &widget, const QSet<const QWidget *> &stops)
{
    const auto isStop = [&](const QWidget *other) { return stops.contains(other); };
    const auto *button = qobject_cast<const QAbstractButton *>(&widget);
    if (button != nullptr && button->group() != nullptr)
        return std::ranges::none_of(button->group()->buttons(), isStop);
    return widget.isEnabled() && widget.focusProxy() == nullptr &&
           (widget.focusPolicy() & Qt::TabFocus) != 0 && !isStop(&widget);
}

} // namespace

class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void theWheelScrollsThePageAndChangesNoChoice()
    {
        Window window;
        int tried = 0;
        QCOMPARE(countFaults(window,
                             [&](QWidget &widget) {
                                 const char *value =
                                     widget.inherits("QComboBox") || widget.inherits("QTabBar")
                                         ? "currentIndex"
                                         : "value";
                                 const QVariant before = widget.property(value);
                                 if (!before.isValid() || widget.inherits("QScrollBar"))
                                     return false;
                                 ++tried;
                                 bool takesIt = false;
                                 for (const int turn : {120, -120}) {
                                     QWheelEvent wheel({2, 2}, widget.mapToGlobal(QPoint(2, 2)), {},
                                                       {0, turn}, {}, {}, Qt::NoScrollPhase, false);
                                     QCoreApplication::sendEvent(&widget, &wheel);
                                     takesIt = takesIt || widget.property(value) != before;
                                 }
                                 return takesIt;
                             }),
                 0);
        QVERIFY(tried > 30);
    }

    void everyControlHasAName()
    {
        Window window;
        QCOMPARE(countFaults(window, isNameless), 0);
    }

    void tabReachesEveryControl()
    {
        Window window;
        QStringList missed;
        forEachScene(window, [&](const QString &scene) {
            const auto stops = tabStops(window);
            for (const QWidget *widget : widgetsIn(window)) {
                if (isMissed(*widget, stops))
                    missed.append(scene + u'/' + widget->objectName());
            }
        });
        QCOMPARE(missed.join(u' '), "");
    }

    void tabEntersAGroupAtTheChosenOne()
    {
        Window window;
        QStringList wrong;
        int groups = 0;
        forEachScene(window, [&](const QString &scene) {
            for (const QWidget *stop : tabStops(window)) {
                const auto *button = qobject_cast<const QAbstractButton *>(stop);
                if (button == nullptr || button->group() == nullptr)
                    continue;
                const QAbstractButton *chosen = button->group()->checkedButton();
                groups += static_cast<int>(chosen != nullptr);
                if (chosen != nullptr && chosen != button && chosen->isVisible() &&
                    button->group()->exclusive())
                    wrong.append(scene + u'/' + button->objectName());
            }
        });
        QCOMPARE(wrong.join(u' '), "");
        QVERIFY(groups > 20);
    }

    void pastGuessesAreReadWithTheArrows()
    {
        Window window;
        window.openGame("muertos", 1);
        window.press(Qt::Key_Return);
        VERIFY_CONTAINS(window.announced(), "Type four different digits.");
        guess(window, "1234");
        guess(window, "5678");
        VERIFY_CONTAINS(window.announced(), "Guest tried 5678: 0 dead, 0 wounded.");
        const auto focused = [] { return textOf(*QApplication::focusWidget()); };
        window.press(Qt::Key_Backtab);
        QCOMPARE(focused(), "Guest: 5 lives");
        QCOMPARE(window.get<Readout>().size(), QApplication::focusWidget()->size());
        window.press(Qt::Key_Down);
        QCOMPARE(focused(), "Guess 1: 1234. 1 dead, 1 wounded");
        window.press(Qt::Key_Down);
        QCOMPARE(focused(), "Guess 2: 5678. 0 dead, 0 wounded");
        guess(window, "9015");
        QVERIFY(window.find<Readout>() == nullptr);
        VERIFY_CONTAINS(window.announced(), "Guest tried 9015: 3 dead");
        // The sanitizers check that it can go while one of its last parts has the focus.
        window.press(Qt::Key_Backtab);
        window.press(Qt::Key_End);
        QCOMPARE(focused(), "Guess 7: not made yet");
    }

    /// tests/system/orca has the proof that Orca speaks them.
    void eachAnnouncementIsANotificationOfItsOwn()
    {
        QWidget page;
        const Announcer announcer(page);
        for (int count = 0; count < 100; ++count)
            announcer.say(QString::number(count / 2));
        const auto kept = page.findChildren<Announcement *>();
        QCOMPARE(kept.size(), 24);
        for (Announcement *said : kept.last(2)) {
            const QAccessibleInterface &read = *QAccessible::queryAccessibleInterface(said);
            QCOMPARE(read.role(), QAccessible::Notification);
            QCOMPARE(read.text(QAccessible::Name), "49");
        }
        announcer.forget();
        QVERIFY(page.children().isEmpty());
    }

    void noDescriptionIsMarkup()
    {
        Window window;
        QCOMPARE(countFaults(window,
                             [](QWidget &widget) {
                                 return QAccessible::queryAccessibleInterface(&widget)
                                     ->text(QAccessible::Description)
                                     .startsWith("<qt>");
                             }),
                 0);
    }

    void theChecksThemselvesCanFail()
    {
        QWidget parent;
        QWidget control(&parent);
        control.setFocusPolicy(Qt::StrongFocus);
        QVERIFY(isNameless(control));
    }

    void enterAloneGetsANewcomerPlaying()
    {
        Window window;
        window.press(Qt::Key_Return);
        for (int game = 0; game < window->games.size(); ++game) {
            QCOMPARE(window.get<QTabWidget>("tabs").currentIndex(), game + 1);
            window.press(Qt::Key_Return);
            QVERIFY(window.match() != nullptr);
            window.press(Qt::Key_Tab, Qt::ControlModifier);
        }
    }
};

SOBREMESA_SUITE(AccessTest)

} // namespace sobremesa::test

#include "access_test.moc"
