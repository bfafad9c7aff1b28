#include "tests/ui/shell/scenes.h"
#include "ui/common/player_box.h"
#include "ui/common/theme.h"
#include "ui/shell/window/tab.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QButtonGroup>
#include <QDialog>
#include <QLabel>
#include <QLayout>
#include <QScreen>
#include <QScrollBar>
#include <QStyleOption>
#include <QTabWidget>
#include <QWheelEvent>

#include <cmath>

namespace sobremesa::test {
namespace {

/// As WCAG defines it.
double contrastOf(const QColor &one, const QColor &other)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

/// Only a player's name may be elided.
bool isElided(const QComboBox &box)
{
    if (const auto *players = qobject_cast<const PlayerBox *>(&box))
        return players->choice() <= 0 && !box.currentText().endsWith(players->shownText());
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const int icon = box.itemIcon(box.currentIndex()).isNull() ? 0 : box.iconSize().width() + 4;
    return icon + box.fontMetrics().horizontalAdvance(box.currentText()) >
           box.style()
               ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box)
               .width();
}

bool isClipped(const QWidget &widget)
{
    if (const auto *box = qobject_cast<const QComboBox *>(&widget))
        return isElided(*box);
    if (const auto *tabs = qobject_cast<const QTabBar *>(&widget))
        return tabs->elideMode() != Qt::ElideNone && widget.sizeHint().width() > widget.width();
    const auto *label = qobject_cast<const QLabel *>(&widget);
    if ((label == nullptr && !widget.inherits("QAbstractButton")) ||
        widget.property("text").toString().isEmpty())
        return false;
    const QWidget &parent = *widget.parentWidget();
    if (!parent.rect().contains(widget.geometry()))
        return true;
    if (label != nullptr && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height();
    return widget.minimumSizeHint().width() > widget.width() ||
           widget.minimumSizeHint().height() > widget.height();
}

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

bool scrolls(const QWidget &widget)
{
    const auto *tab = qobject_cast<const Tab *>(&widget);
    return tab != nullptr &&
           (tab->verticalScrollBar()->isVisible() || tab->horizontalScrollBar()->isVisible());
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

/// How many widgets of all the scenes have that fault. Each is named in the log.
int countFaults(Window &window, const std::function<bool(QWidget &)> &isFaulty)
{
    int faults = 0;
    forEachScene(window, [&](const QString &scene) {
        for (QWidget *widget : widgetsIn(window)) {
            if (isFaulty(*widget)) {
                auto *tab = qobject_cast<Tab *>(widget);
                qInfo() << scene << widget << widget->size() << textOf(*widget)
                        << (tab != nullptr ? tab->page().size() : widget->minimumSizeHint());
                ++faults;
            }
        }
    });
    return faults;
}

} // namespace

class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsClippedAtTheSmallestSize_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("en") << "en";
        QTest::newRow("es") << "es";
    }
    void nothingIsClippedAtTheSmallestSize()
    {
        QFETCH(QString, code);
        Window window;
        window.switchLanguage(code);
        QCOMPARE(countFaults(window,
                             [](QWidget &widget) {
                                 const QSize top = widget.window()->size();
                                 return isClipped(widget) || scrolls(widget) ||
                                        top.width() > 1024 || top.height() > 600;
                             }),
                 0);
    }

    void withTheLargestTextPagesScrollRatherThanClip()
    {
        Window window;
        window.switchLanguage("es");
        const int line = window->window.fontMetrics().height();
        window->preferences.setTextPercent(200);
        Window::settle();
        QVERIFY(window->window.fontMetrics().height() > 1.8 * line);
        QCOMPARE(countFaults(window, isClipped), 0);
    }

    void aDialogTooLargeForTheScreenScrolls()
    {
        Window window;
        window->preferences.setTextPercent(200);
        window->window.findChild<QAction *>("settings")->trigger();
        auto &dialog = window.get<QDialog>();
        const QSize screen = dialog.screen()->availableSize().expandedTo(window->window.size());
        window.get("closeSettings").setMinimumSize(screen);
        dialog.layout()->activate();
        window->preferences.setTextPercent(175);
        Window::settle();
        QCOMPARE(dialog.size().boundedTo(screen), dialog.size());
        QVERIFY(dialog.findChild<QScrollArea *>()->isAncestorOf(&window.get("closeSettings")));
    }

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

    void theChecksThemselvesCanFail()
    {
        QWidget parent;
        QLabel label("A text that needs more room", &parent);
        label.resize(20, 20);
        QVERIFY(isClipped(label));
        QWidget control(&parent);
        control.setFocusPolicy(Qt::StrongFocus);
        QVERIFY(isNameless(control));
    }

    void textHasContrastInEveryTheme()
    {
        for (const auto &[palette, least] : {std::pair(themePalette(false), 4.5),
                                             {themePalette(true), 4.5},
                                             {contrastPalette(), 7.0}}) {
            for (const auto text :
                 {QPalette::Text, QPalette::WindowText, QPalette::ButtonText,
                  QPalette::PlaceholderText, QPalette::Highlight, QPalette::Link}) {
                for (const auto ground :
                     {QPalette::Window, QPalette::Base, QPalette::AlternateBase, QPalette::Button})
                    QVERIFY(contrastOf(palette.color(text), palette.color(ground)) >= least);
            }
            QVERIFY(contrastOf(palette.highlightedText().color(), palette.highlight().color()) >=
                    least);
        }
    }

    void labelsAreReadableAfterChangingToTheDarkTheme()
    {
        Window window;
        int labels = 0;
        QCOMPARE(countFaults(window,
                             [&](QWidget &widget) {
                                 if (!widget.inherits("QLabel") || !widget.isEnabled() ||
                                     widget.testAttribute(Qt::WA_SetPalette))
                                     return false;
                                 if (labels++ == 0)
                                     window->preferences.setTheme(Theme::Dark);
                                 Window::settle();
                                 return contrastOf(widget.palette().color(widget.foregroundRole()),
                                                   themePalette(true).base().color()) < 4.5;
                             }),
                 0);
        QVERIFY(labels > 50);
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
