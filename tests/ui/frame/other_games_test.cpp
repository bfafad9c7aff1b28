#include "tests/example/module.h"
#include "tests/support/window.h"
#include "tests/ui/frame/released_game.h"

#include <QSignalSpy>
#include <QSlider>

namespace sobremesa::test {

/// Games that the program knows nothing of but that they are listed.
class OtherGamesTest : public QObject
{
    Q_OBJECT

private slots:
    void aNewGameGetsTheSetUpSavingEndingReplayAndRecords()
    {
        Window window({}, {baza::gameModule()});
        window.playAs("Ana");
        window.openGame("baza");
        QCOMPARE(window.text("title"), "Baza");
        window.click("seats2");
        window.press(Qt::Key_Return);
        QCOMPARE(window.match()->seats().size(), 2);
        window.click("card");
        const QString shown = window.allText();
        QCOMPARE(window.match()->moveCount(), 3);

        window.restart();
        window.openGame("baza");
        QVERIFY(window.get("seats2").property("checked").toBool());
        window.click("resume");
        QCOMPARE(window.allText(), shown);
        while (!window.match()->isFinished())
            window.click("card");
        const QString tricks = window.text("tricks");
        const bool won = window.ended().first().people.first().result.outcome == Outcome::Won;
        QCOMPARE(window.text("podium"),
                 won ? "Ana wins!\n1. Ana\n2. Jaguar" : "Jaguar wins!\n1. Jaguar\n2. Ana");
        QCOMPARE(window.text("scores"),
                 won ? "Ana: 2 points, won 1 of 1" : "Ana: 0 points, won 0 of 1");

        window.click("watchMatch");
        QCOMPARE(window.text("count"), "0 / 10");
        QTest::keyClick(&window.get<QSlider>("position"), Qt::Key_End);
        Window::settle();
        QCOMPARE(window.text("tricks"), tricks);
        window.openRecords();
        QCOMPARE(window.text("game"), "Baza");
        QVERIFY(window.rowOf("board", 0).startsWith("1|Ana|"));
    }

    void aGameWrittenForTheReleasedClassesStillPlays()
    {
        Window window({}, {sticks::gameModule()});
        window.playAs("Ana");
        window.openGame("sticks");
        QSignalSpy sounds(&window->sounds, &SoundBoard::played);
        window.click("begin");
        window.click("takeTwo");
        QCOMPARE(sounds.size(), 1);
        window.restart();
        window.continueSaved();
        QCOMPARE(window.text("sticksLeft"), "Guest: 3");
        window.click("takeOne");
        window.click("takeTwo");
        const Record record = window.match()->record();
        window.click("rematch");
        QCOMPARE(window.text("sticksLeft"), "Ana: 5");

        window->window.watch(record);
        Window::settle();
        window.click("forward");
        window.click("forward");
        window.click("back");
        QCOMPARE(window.text("sticksLeft"), "Guest: 3");
        window.openRecords();
        QCOMPARE(window.rowOf("board", 0), "1|Ana|1|1|1|3");
        window.openHome();
        QCOMPARE(window.text("scores"), "Ana: 2 points, won 1 of 1\nGuest: 0 points, won 0 of 1");
    }
};

SOBREMESA_SUITE(OtherGamesTest)

} // namespace sobremesa::test

#include "moc_released_game.cpp"
#include "other_games_test.moc"
