#include "tests/ui/muertos/muertos_window.h"
#include "ui/common/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

namespace sobremesa::test {

class MuertosFitTest : public QObject
{
    Q_OBJECT

    /// With a font as large as this, the smallest window may scroll.
    static constexpr int largePoints = 15;

    /// What is cut off, scrolled or nameless in the window as it is.
    static QStringList faultsOf(const Window &window)
    {
        // A new size takes one turn of the event loop for each layout that it passes through.
        Window::settle();
        QStringList faults;
        if (window.find<QScrollBar>() != nullptr && QApplication::font().pointSize() < largePoints)
            faults << "a scroll bar";
        for (const QWidget *widget : window.get<GamePage>().findChildren<QWidget *>()) {
            if (!widget->isVisible())
                continue;
            const auto *label = qobject_cast<const QLabel *>(widget);
            const bool wraps = label != nullptr && label->wordWrap();
            const bool isOneLine = !wraps && (widget->inherits("QPushButton") ||
                                              (label != nullptr && !label->text().isEmpty()));
            if ((wraps && label->heightForWidth(label->width()) > label->height()) ||
                (isOneLine && widget->sizeHint().width() > widget->width()))
                faults << "cut off: " + textOf(*widget);
            if (widget->focusPolicy() != Qt::NoFocus && textOf(*widget).isEmpty() &&
                widget->accessibleName().isEmpty())
                faults << "no name: " + widget->objectName();
        }
        return faults;
    }

    /// Those in both languages, and a change of language and back that alters any text.
    static QStringList faultsInBoth(Window &window)
    {
        const QString english = window.allText();
        QStringList faults = faultsOf(window);
        window.switchLanguage("es");
        faults += faultsOf(window);
        for (const char *word : {"uess", "dead", "lives", "secret ", "the ", "Play"}) {
            if (window.allText().contains(word))
                faults << QString("still in English: ") + word;
        }
        window.switchLanguage("en");
        if (window.allText() != english)
            faults << "the English has changed";
        return faults;
    }

    /// A move that keeps the game going for a while, and for the computer's guesses a false one.
    static void move(const MuertosWindow &window)
    {
        const muertos::View &view = window.game().view();
        const auto honest = score({{5, 2, 8, 6}}, view.asked.value_or(muertos::Code{}));
        if (view.phase == muertos::Phase::Correcting)
            window.press(Qt::Key_Return);
        else if (view.phase == muertos::Phase::Answering)
            window.enter(window.game().moveCount() < 4 ? "00"
                                                       : honest.value_or(muertos::Counts{}).text());
        else
            window.enter(view.isThoughtOf ? "5286" : window.miss(view.turn.index));
    }

private slots:
    void everyScreenFitsTheSmallestWindow_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<bool>("hasLargeFont");
        for (const char *mode : muertos::modeIds)
            QTest::newRow(mode) << mode << false;
        for (const char *mode : {"computer", "practice"})
            QTest::addRow("%s, large font", mode) << mode << true;
    }

    void everyScreenFitsTheSmallestWindow()
    {
        QFETCH(QString, mode);
        QFETCH(bool, hasLargeFont);
        const auto restore = qScopeGuard([usual = QApplication::font()] { setThemeFont(usual); });
        if (hasLargeFont)
            setThemeFont(QFont(QApplication::font().family(), largePoints));
        MuertosWindow window;
        window.playAs(QString(80, u'W'));
        window.openGame("muertos", 4);
        window.chooseMode(mode);
        QCOMPARE(faultsInBoth(window).join("; "), "");
        window.click("play");
        move(window);
        move(window);
        window.type("1235");
        QCOMPARE(faultsInBoth(window).join("; "), "");
        window.press(Qt::Key_A, Qt::ControlModifier);
        while (!window.game().isFinished())
            move(window);
        QCOMPARE(faultsInBoth(window).join("; "), "");
        window.click("details");
        QCOMPARE(faultsInBoth(window).join("; "), "");

        window->window.watch(window.game().record());
        Window::settle();
        window.switchLanguage("es");
        while (window.find("podium") == nullptr) {
            QCOMPARE(faultsOf(window).join("; "), "");
            QVERIFY(!window.get("entry").isEnabled() && !window.get("send").isEnabled());
            window.click("forward");
        }
        QCOMPARE(faultsOf(window).join("; "), "");
    }
};

SOBREMESA_SUITE(MuertosFitTest)

} // namespace sobremesa::test

#include "fit_test.moc"
