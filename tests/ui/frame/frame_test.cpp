#include "core/match/record_json.h"
#include "core/muertos/match.h"
#include "core/storage/standings.h"
#include "core/text/files.h"
#include "core/viuda/match.h"
#include "tests/support/samples.h"
#include "tests/support/window.h"

#include <QLayout>
#include <QMessageBox>
#include <QTabWidget>

namespace sobremesa::test {
namespace {

QRect placeOf(const Window &window, const QString &name)
{
    const QWidget &widget = window.get(name);
    return {widget.mapTo(&window->window, QPoint()), widget.size()};
}

void enterDigits(const Window &window, const QString &digits)
{
    window.type(digits);
    window.press(Qt::Key_Return);
}

/// Of Muertos y Heridos, for whoever's turn it is.
QString secretIn(const Window &window)
{
    const auto &match = *window.match<muertos::MuertosMatch>();
    const muertos::State begun = match.terms().start(match.record().seed);
    return begun.secrets[match.view().turn.index].value_or(muertos::Code{}).text();
}

void winSoloAfter(const Window &window, int misses)
{
    window.press(Qt::Key_Return);
    for (int miss = 0; miss < misses; ++miss)
        enterDigits(window, "1111");
    enterDigits(window, secretIn(window));
}

int cardsOnOffer(const Window &window)
{
    return static_cast<int>(std::ranges::count_if(window->window.findChildren<QWidget *>("resume"),
                                                  &QWidget::isVisible));
}

} // namespace

class FrameTest : public QObject
{
    Q_OBJECT

private slots:
    void everySetUpHasItsPartsInTheSamePlaces()
    {
        Window window;
        QList<QList<QPoint>> places;
        for (const GameModule &game : window->games) {
            window.openGame(game.rules.id);
            QVERIFY(window.get("play").hasFocus());
            places.append({placeOf(window, "play").center(),
                           placeOf(window, "rules").center(),
                           {placeOf(window, "who").left(), placeOf(window, "who").right()}});
            QCOMPARE(places.last(), places.first());
        }
    }

    void everyEndingHasItsButtonsInTheSamePlaces()
    {
        Window window;
        QList<QList<QPoint>> places;
        for (const QString &path : sampleRecords()) {
            const Record record = readRecord(readFile(path, recordLimitInMiB));
            window.openGame(record.game, record.seed);
            auto &frame = window.get<GamePage>();
            frame.setRunning(false);
            emit frame.matchRequested({record.seats, record.setup});
            for (const auto &[command, times] : record.commands.runs()) {
                for (int time = 0; time < times; ++time)
                    QVERIFY(window.match()->playRecorded(command));
            }
            Window::settle();
            QVERIFY2(window.get("again").hasFocus(), qPrintable(path));
            QCOMPARE(window.text("podium").count(u'\n'), record.seats.size());
            places.append({placeOf(window, "again").bottomRight(),
                           placeOf(window, "changeSetup").center(),
                           placeOf(window, "watchMatch").center()});
            QCOMPARE(places.last(), places.first());
            window.click("changeSetup");
            QVERIFY(window.get("play").hasFocus());
        }
    }

    void theEndingTellsOfFirstWinsBestsAndStreaks()
    {
        Window window;
        window.playAs("Ana");
        window.openGame("muertos");
        winSoloAfter(window, 4);
        QCOMPARE(window.text("podium"), "YOU WON!\nAna: 5 guesses");
        QCOMPARE(window.text("notable"), "★ A first win for Ana in this mode!");
        winSoloAfter(window, 5);
        QCOMPARE(window.text("notable"), "★ 2 wins in a row for Ana!");
        window.restart();
        window.openGame("muertos");
        winSoloAfter(window, 2);
        QCOMPARE(window.text("notable"),
                 "★ A personal best for Ana! Fewest guesses: 3 (it was 5).\n"
                 "★ 3 wins in a row for Ana!");
        window.switchLanguage("es");
        VERIFY_CONTAINS(window.text("notable"), "¡Ana lleva 3 victorias seguidas!");
        window.click("watchMatch");
        QCOMPARE(window.text("count"), "0 / 3");
    }

    void keysMeantForTheGameDoNotSkipTheEnding()
    {
        Window window;
        window->preferences.setPacePercent(400);
        window.openGame("muertos");
        winSoloAfter(window, 0);
        window.press(Qt::Key_Space);
        QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
        QApplication::sendEvent(&window.get("again"), &held);
        QVERIFY(window.match()->isFinished());
    }

    void tonightsScoreboardGoesFromGameToGame()
    {
        Window window;
        window->roster.add("Beto");
        window.playAs("Ana");
        QVERIFY(!window.find("scores"));
        window.openGame("muertos");
        window.click("mode_duel");
        window.choose("seat2", "Beto");
        window.choose("seat1", "Ana");
        window.click("play");
        enterDigits(window, "1111");
        enterDigits(window, secretIn(window));
        QCOMPARE(window.text("scores"), "Beto: 2 points, won 1 of 1\nAna: 0 points, won 0 of 1");

        window.openGame("monopolio", 5);
        for (const char *button : {"play", "jump", "finish"})
            window.click(button);
        const QString both = window.text("scores");
        VERIFY_CONTAINS(both, "Beto: 2 points, won 1 of 1");
        VERIFY_CONTAINS(both, "of 2");
        window.restart();
        window.openHome();
        QCOMPARE(window.text("scores"), both);
        window.click("newEvening");
        window.press(Qt::Key_Return);
        QVERIFY(!window.find("scores"));
        QCOMPARE(window.ended().size(), 2);
    }

    void aPersonMayHaveSeveralUnfinishedMatches()
    {
        Window window;
        window.playAs("Ana");
        window.openGame("muertos");
        window.click("play");
        enterDigits(window, "1111");
        const QString solo = window.match()->record().id;
        window.click("leave");
        for (const char *button : {"more", "mode_daily", "play"})
            window.click(button);
        enterDigits(window, "2222");
        const QString daily = window.match()->record().id;
        window.restart();
        window.openGame("viuda");
        QCOMPARE(cardsOnOffer(window), 0);
        window.openGame("muertos");
        QCOMPARE(cardsOnOffer(window), 2);

        // The day has one number, so Play goes on with the try that counts.
        window.press(Qt::Key_Return);
        QCOMPARE(window.match()->record().id, daily);
        enterDigits(window, secretIn(window));
        QVERIFY(!window.ended().first().assisted);
        window.click("changeSetup");
        QCOMPARE(window.text("game"), "Solo");
        QVERIFY(window.get("savesTitle").height() < 2 * window->window.fontMetrics().height());
        window.click("resume");
        QCOMPARE(window.match()->record().id, solo);
        QCOMPARE(window.ended().size(), 1);
    }

    void leavingAMatchInWhichNoPersonHasMovedIsNoLoss()
    {
        Window window;
        window.playAs("Ana");
        const auto leaveAfterTheComputers = [&] {
            window.openGame("viuda", 7);
            window.click("play");
            QTRY_VERIFY(window.get("pass").isEnabled());
            QCOMPARE(window.match()->moveCount(), 2);
            window.click("newMatch");
        };
        leaveAfterTheComputers();
        leaveAfterTheComputers();
        window.restart();
        window.openGame("viuda");
        QCOMPARE(cardsOnOffer(window), 1);
        window.click("abandon");
        VERIFY_CONTAINS(window.get<QMessageBox>().text(), "costs nothing");
        window.clickText("Abandon");
        QVERIFY(window.ended().isEmpty() && cardsOnOffer(window) == 0);

        leaveAfterTheComputers();
        window.click("resume");
        window.click("pass");
        window.click("newMatch");
        window.click("abandon");
        VERIFY_CONTAINS(window.get<QMessageBox>().text(), "counts as a loss");
        window.clickText("Abandon");
        QVERIFY(window.ended().value(0).abandoned);
    }

    void aHintAsksOnceAndUnranksOnlyWhoeverTookIt()
    {
        Window window;
        const Player beto = window->roster.add("Beto");
        const Player ana = window.playAs("Ana");
        window->preferences.setValue("viuda/chips", 1);
        window.openGame("viuda");
        window.click("seats2");
        window.choose("seat2", "Beto");
        window.choose("seat1", "Ana");
        window.click("play");
        auto &match = *window.match<viuda::ViudaMatch>();
        if (match.table().turn != Seat{0})
            match.play(viuda::Pass{});
        window.click("reveal");
        window.click("hint");
        VERIFY_CONTAINS(window.get<QMessageBox>().text(), "off the leaderboards for Ana. It still");
        window.press(Qt::Key_Escape);
        QVERIFY(match.record().assistedSeats.isEmpty());
        window.click("hint");
        window.clickText("Take the hint");
        QCOMPARE(window.text("heading"), "Hint");
        window.click("hint");
        QVERIFY(!window.find<QMessageBox>());

        window.restart();
        window.continueSaved();
        for (auto *resumed = window.match<viuda::ViudaMatch>(); !resumed->isFinished();)
            QVERIFY(resumed->play(viuda::Pass{}) || resumed->play(viuda::Deal{}));
        Window::settle();
        VERIFY_CONTAINS(window.text("notable"), "Off the leaderboards for having had help: Ana.");
        QVERIFY(window->roster.results(ana.id, "viuda", "house").isEmpty());
        QCOMPARE(window->roster.results(beto.id, "viuda", "house").size(), 1);
        for (int pass = 0; pass < 2; ++pass) {
            window.openRecords();
            QVERIFY(window.rowOf("board", 0).startsWith("1|Beto|"));
            QCOMPARE(window.rowOf("board", 1), "");
            window->store.call(&standings::countAnew);
            window.restart();
        }
        window.openRecords();
        window.get<QTabWidget>("sections").setCurrentIndex(2);
        Window::settle();
        VERIFY_CONTAINS(window.rowOf("allMatches", 0), "assisted: Ana");
    }

    void aChosenSeedIsSaidBeforeTheMatchAndOnlyThen()
    {
        Window window;
        window.openGame("muertos", 7);
        VERIFY_CONTAINS(window.text("note"), "chosen seed 7, so it will stay off the leaderboards");
        winSoloAfter(window, 0);
        window.click("changeSetup");
        QVERIFY(!window.find("note"));
    }

    void theNumberOfTheDayChangesAtMidnight()
    {
        Window window;
        window->clock->setNow({{2026, 2, 28}, {20, 0}});
        window.playAs("Ana");
        window.openGame("muertos");
        for (const char *button : {"more", "mode_daily", "play"})
            window.click(button);
        const QString yesterdays = secretIn(window);
        enterDigits(window, yesterdays);
        window.click("changeSetup");
        QVERIFY(!window.get("play").isEnabled());

        window->clock->setNow({{2026, 2, 28}, {23, 59, 59, 800}});
        QTRY_VERIFY(window.text("today").contains("March"));
        window.press(Qt::Key_Return);
        QCOMPARE(window.match<muertos::MuertosMatch>()->terms().day, QDate(2026, 3, 1));
        QVERIFY(secretIn(window) != yesterdays && !window.match()->record().assisted);
    }

    void theRecordsOpenOnWhatWasLastPlayed()
    {
        Window window;
        window.openGame("muertos");
        winSoloAfter(window, 0);
        window.openRecords();
        VERIFY_CONTAINS(window.rowOf("allMatches", 0), "Guest");
        window.get<QTabWidget>("sections").setCurrentIndex(0);
        Window::settle();
        QVERIFY(window.find("board"));

        window.playAs("Ana");
        window.openGame("monopolio");
        for (const char *button : {"inflation", "play", "jump"})
            window.click(button);
        window.openRecords();
        QCOMPARE(window.text("game") + u' ' + window.text("mode"), "Monopolio Inflation");
        window.openGame("muertos");
        window.click("changeSetup");
        winSoloAfter(window, 1);
        window.openRecords();
        QCOMPARE(window.text("game") + u' ' + window.text("mode"), "Muertos y Heridos Solo");

        // The latest match is on no board, and its own would be empty.
        window.openGame("monopolio", 1);
        for (const char *button : {"changeSetup", "original", "play", "jump", "finish"})
            window.click(button);
        window.openRecords();
        QCOMPARE(window.rowOf("board", 0), "1|Ana|1|1|1|2");
    }
};

SOBREMESA_SUITE(FrameTest)

} // namespace sobremesa::test

#include "frame_test.moc"
