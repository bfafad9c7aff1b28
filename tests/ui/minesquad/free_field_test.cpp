#include "tests/ui/minesquad/squad_window.h"
#include "ui/common/background.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace sobremesa::test {

using namespace minesquad;

class SquadFreeFieldTest : public QObject
{
    Q_OBJECT

    static QStringList rowsOf(const SquadWindow &window)
    {
        return readSetup(window.level().record().setup, 0).field.rows();
    }

    static int playThrough(SquadWindow &window)
    {
        window.click("play");
        window.click("go");
        window.playToTheEnd();
        return window.view().score;
    }

private slots:
    void aCodeGivesAFriendTheVeryField()
    {
        QStringList rows;
        {
            SquadWindow window(std::nullopt);
            for (const char *choice : {"freeKind", "level8", "grade2"})
                window.click(choice);
            auto &mines = window.get<QSpinBox>("mineCount");
            QCOMPARE(mines.minimum(), 40);
            QTest::keyClick(&mines, Qt::Key_PageUp);
            window.click("play");
            QCOMPARE(window.text("mines"), "Mines: 50");
            QCOMPARE(window.text("level"), "Grade: 2");
            QCOMPARE(window.text("curtainTitle"), "The frozen river");
            window.click("copyCode");
            rows = rowsOf(window);
        }
        SquadWindow other(std::nullopt);
        other.click("freeKind");
        other.click("code");
        other.type(QGuiApplication::clipboard()->text().toLower());
        QVERIFY(other.get<QAbstractButton>("level8").isChecked());
        other.press(Qt::Key_Return);
        QCOMPARE(rowsOf(other), rows);
    }

    void aWrongCodeStartsNothingAndSaysWhy()
    {
        SquadWindow window;
        window.click("freeKind");
        window.click("code");
        window.type("ABC-DEF-GH1");
        window.press(Qt::Key_Return);
        QVERIFY(window.match() == nullptr);
        VERIFY_CONTAINS(window.text("note"), "no field’s code");
        window.click("level2");
        QCOMPARE(window.get<QLineEdit>("code").text(), "");
    }

    void aGradedFieldIsLaidOffTheGuiThreadAndOnlyOnce()
    {
        SquadWindow window;
        window.click("expert");
        for (int clicks = 0; clicks < 2; ++clicks)
            window.get<QPushButton>("play").click();
        QVERIFY(window.match() == nullptr && Background::isBusy());
        Window::settle();
        QCOMPARE(window.level().record().seed, Seed{1});
        QCOMPARE(window.level().mode(), "expert-normal-2");
    }

    void theFieldOfTheDayHasABoardOfFirstTries()
    {
        SquadWindow window(std::nullopt);
        window->clock->setNow(QDate(2026, 3, 31).startOfDay().addSecs(36'000));
        window.click("dailyKind");
        window.click("calm");
        window.playAs("Ana");
        const QString score = QLocale().toString(playThrough(window));
        const QStringList rows = rowsOf(window);
        QCOMPARE(window.view().options.freeField, FreeField::ofDay({2026, 3, 31}));
        window.click("again");
        VERIFY_CONTAINS(window.text("fieldBoard"), score);
        VERIFY_CONTAINS(window.text("campaign"), "stays off the boards");
        playThrough(window);
        window.click("again");
        QCOMPARE(window.text("fieldBoard").count("Ana"), 1);

        window.playAs("Beto");
        playThrough(window);
        QCOMPARE(rowsOf(window), rows);
        window.click("again");
        VERIFY_CONTAINS(window.text("fieldBoard"), "Beto");
        window->clock->setNow(window->clock->now().addDays(1));
        Window::settle();
        QVERIFY(!window.find("fieldBoard"));

        window.openRecords();
        window.choose("game", "Mine Squad");
        window.choose("mode", "Field of the day · Calm");
        VERIFY_CONTAINS(window.rowOf("board", 0), score);
    }

    void piperIsDescribedAsSheIsInEachMode()
    {
        SquadWindow window;
        VERIFY_CONTAINS(window.get("piper").accessibleDescription(), "two steps ahead");
        window.click("expert");
        QVERIFY(!window.get("piper").accessibleDescription().contains("two steps ahead"));
    }
};

SOBREMESA_SUITE(SquadFreeFieldTest)

} // namespace sobremesa::test

#include "free_field_test.moc"
