#include "core/match/evening.h"
#include "core/match/record_json.h"
#include "core/storage/marks.h"
#include "core/storage/standings.h"
#include "tests/ui/muertos/muertos_window.h"
#include "ui/shell/records/history_model.h"

#include <QClipboard>
#include <QLineEdit>
#include <QTabWidget>
#include <QTableWidget>

namespace sobremesa::test {

class MuertosModesTest : public QObject
{
    Q_OBJECT

    static void start(MuertosWindow &window, const QString &mode, std::optional<Seed> seed = {})
    {
        window.openGame("muertos", seed);
        window.chooseMode(mode);
        window.click("play");
    }

    /// Answers the computer's guess for that number, rightly or not.
    static void answer(const MuertosWindow &window, muertos::Code number, bool rightly = true)
    {
        const auto right =
            score(number, window.game().view().asked.value_or(number)).value_or(muertos::Counts{});
        window.enter(rightly ? right.text() : (right.text() == "02" ? "01" : "02"));
    }

    static Record stored(MuertosWindow &window, const QString &id)
    {
        return window->store.call([&](Database &database) { return matches::load(database, id); });
    }

    static bool isHidden(MuertosWindow &window, const Record &record, PlayerId viewer)
    {
        return !muertos::gameRules()
                    .whyHidden(record, viewer,
                               {window->roster, window->preferences, *window->clock})
                    .isEmpty();
    }

private slots:
    void twoPeopleKeepAScore()
    {
        MuertosWindow window;
        const Player beto = window->roster.add("50%1 <b>&");
        const Player ana = window.playAs("Ana");
        window.openGame("muertos");
        window.chooseMode("duel");
        window.choose("seat2", beto.name);
        window.click("typed");
        window.click("play");

        window.enter("1123");
        QCOMPARE(window.text("prompt"), "A secret cannot repeat a digit.");
        window.type("9876");
        QCOMPARE(window.get<QLineEdit>("entry").echoMode(), QLineEdit::Password);
        window.press(Qt::Key_Return);
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.text("entry"), "");
        QCOMPARE(window.text("prompt"), "50%1 <b>&, type the secret that your rival must find.");
        window.enter("0123");
        window.click("note1_5");
        window.enter("3012");
        QCOMPARE(window.get("note1_5").accessibleName(), "5 in place 1");
        window.restartAndContinue();
        window.enter("9999");
        QCOMPARE(window.get("note1_5").accessibleName(), "5 in place 1: struck out");
        window.enter("0123");
        VERIFY_CONTAINS(window.text("prompt"), "One last guess");
        window.enter("9867");
        QCOMPARE(window.row(2, 2), "Guess 2: 9867. 2 dead, 2 wounded");
        QCOMPARE(window.text("podium"), "Ana wins!\n1. Ana: 2 guesses\n2. 50%1 <b>&: Not found");
        QCOMPARE(window.text("secrets"), "For Ana 0123\nFor 50%1 <b>& 9876");
        QCOMPARE(window.text("subtitle"), "Ana 1 – 0 50%1 <b>&");
        const auto people = window.ended().first().people;
        QCOMPARE(window.ended().first().mode, "duel");
        QVERIFY(people[0].player == ana.id && people[0].result.outcome == Outcome::Won);
        QVERIFY(people[1].player == beto.id && people[1].result.outcome == Outcome::Lost);

        window.press(Qt::Key_Return);
        window.enter("1111");
        window.enter("1357");
        window.enter("2468");
        window.restartAndContinue();
        QCOMPARE(window.text("prompt"), "50%1 <b>&, it is your turn.");
        window.enter("2468");
        window.enter("1357");
        VERIFY_CONTAINS(window.text("podium"), "A DRAW");
        QCOMPARE(window.text("subtitle"), "Ana 1 – 0 50%1 <b>& · 1 draw");
    }

    void againstTheComputer_data()
    {
        QTest::addColumn<QString>("level");
        for (const char *level : muertos::levelIds)
            QTest::newRow(level) << level;
    }

    void againstTheComputer()
    {
        QFETCH(QString, level);
        MuertosWindow window;
        const Player ana = window.playAs("Ana");
        window.openGame("muertos", 3);
        window.chooseMode("computer");
        window.click(level);
        window.click("play");
        window.enter(window.miss());
        QVERIFY(!window.row(1, 2).contains("not made"));
        window.restartAndContinue();
        while (!window.game().isFinished())
            window.enter(window.miss());
        QCOMPARE(window.game().view().attacks[0].attempts.size(),
                 window.game().view().attacks[1].attempts.size());
        VERIFY_CONTAINS(window.text("podium"),
                        window.game().view().attacks[1].solved() ? "YOU LOST" : "A DRAW");
        VERIFY_CONTAINS(window.text("secrets"), window.secret(0).text());
        VERIFY_CONTAINS(window.text("secrets"), window.secret(1).text());
        const auto ended = window.ended().first();
        QCOMPARE(ended.mode, "computer_" + level);
        QVERIFY(ended.people.size() == 1 && ended.people[0].player == ana.id);

        window.click("details");
        window.click("statistics");
        window.choose("reviewed", "Computer");
        VERIFY_CONTAINS(window.get<QTableWidget>("steps").item(0, 0)->text(),
                        window.game().view().attacks[1].attempts[0].guess.text());

        // Who starts alternates, from the set-up too.
        window.click("closeReview");
        window.click("changeSetup");
        window.click("play");
        QCOMPARE(window.game().view().attacks[1].attempts.size(), 1U);
        QCOMPARE(window.text("prompt"), "Ana, it is your turn.");
    }

    void guessesSentWhileTheComputerThinksArePlayedInTurn()
    {
        MuertosWindow window;
        start(window, "computer", 3);
        window->preferences.setPacePercent(100);
        for (const char *guess : {"0123", "4567", "8901"})
            window.enter(guess);
        VERIFY_CONTAINS(window.row(2), "4567");
        VERIFY_CONTAINS(window.row(3), "8901");
        QVERIFY(!window.row(2, 2).contains("not made"));
        QCOMPARE(window.text("entry"), "");
    }

    void aPageOutOfSightMakesNoMove()
    {
        MuertosWindow window;
        start(window, "computer", 3);
        window.game().play(muertos::Guess{{{1, 1, 1, 1}}});
        auto &tabs = window.get<QTabWidget>("tabs");
        const muertos::MuertosMatch &match = window.game();
        tabs.setCurrentIndex(0);
        Window::settle();
        QCOMPARE(match.moveCount(), 1);
        window.openGame("muertos");
        QCOMPARE(match.moveCount(), 2);
    }

    void theComputerFindsANumberThoughtOf()
    {
        constexpr muertos::Code number{{5, 2, 8, 6}};
        MuertosWindow window;
        const Player ana = window.playAs("Ana");
        start(window, "thought", 1);
        window.enter("31");
        QCOMPARE(window.text("prompt"), "No number can give those counts.");
        window.enter("123");
        VERIFY_CONTAINS(window.text("prompt"), "Type two digits");
        answer(window, number);
        window.restartAndContinue();
        for (int turn = 1; turn < 7 && !window.game().isFinished(); ++turn)
            answer(window, number);
        VERIFY_CONTAINS(window.text("podium"), "FOUND IT!");
        QCOMPARE(window.text("secrets"), "The secret was 5286");
        QCOMPARE(window.ended().first().mode, "thought");
        QCOMPARE(window.ended().first().people.first().result.outcome, Outcome::Lost);
        QCOMPARE(window.ended().first().people.first().player, ana.id);

        QCOMPARE(HistoryModel::outcomeText(window.ended().first(), ana.id),
                 "Finished · chosen seed");
        const auto counts = window->store.call([&](Database &database) {
            return QVariantList{standings::ofPlayer(database, ana.id).size(),
                                marks::sheet(database, {ana}, {}).first().played,
                                marks::everyResult(database, {}, {}).last().value(5)};
        });
        QCOMPARE(counts, (QVariantList{0, 0, "not_counted"}));
        QVERIFY(Evening({window->roster, window->preferences, *window->clock}).rows().isEmpty());
    }

    void wrongAnswersArePointedAtAndCorrected()
    {
        constexpr muertos::Code number{{5, 2, 8, 6}};
        MuertosWindow window;
        start(window, "thought", 1);
        for (int turn = 1; window.game().view().phase == muertos::Phase::Answering; ++turn) {
            QVERIFY(!muertos::possibleSecrets(window.game().view().attacks[0].attempts).empty());
            answer(window, number, turn != 1 && turn != 3);
        }
        VERIFY_CONTAINS(window.text("prompt"), "contradict each other. What was your number?");
        window.click("retract");
        answer(window, number);
        window.enter("5268");
        window.click("retract");
        window.enter("5286");
        window.restartAndContinue();
        for (int row = 1; row <= 7; ++row)
            QCOMPARE(window.row(row).contains("Should be"), row == 1 || row == 3);
        QCOMPARE(window.text("send"), "Correct answer 1");
        window.press(Qt::Key_Return);
        QVERIFY(!window.row(1).contains("Should be"));
        QCOMPARE(window.text("send"), "Correct answer 3");
        window.press(Qt::Key_Return);
        for (int turn = 0; turn < 7 && !window.game().isFinished(); ++turn)
            answer(window, number);
        VERIFY_CONTAINS(window.text("podium"), "FOUND IT!");
        QCOMPARE(window.text("secrets"), "The secret was 5286");
    }

    void theNumberOfTheDayCountsOnce()
    {
        MuertosWindow window;
        const Player ana = window.playAs("Ana");
        start(window, "daily");
        const QString secret = window.secret().text();
        window.enter(window.miss());
        window.restartAndContinue();
        window.enter(secret);
        window.click("copy");
        const QString shared = QGuiApplication::clipboard()->text();
        QCOMPARE(shared.section(u'\n', 1), "I found the number of the day in 2 guesses.\n♥♥♥♥♥♥♡");
        const auto ended = window.ended().first();
        QVERIFY(ended.mode == "daily" && !ended.assisted && ended.people[0].player == ana.id);
        window.press(Qt::Key_Return);
        QCOMPARE(window.game().mode(), "solo");

        window.restart();
        window.openGame("muertos");
        window.chooseMode("daily");
        QVERIFY(!window.get("play").isEnabled());
        VERIFY_CONTAINS(window.text("today"), "in 2 guesses");
        QGuiApplication::clipboard()->clear();
        window.press(Qt::Key_Return);
        QCOMPARE(QGuiApplication::clipboard()->text(), shared);

        // Someone else, on another computer, has the same number; starting over does not count.
        MuertosWindow other;
        other.playAs("Beto");
        start(other, "daily");
        other.enter(other.miss());
        other.click("leave");
        other.click("abandon");
        other.clickText("Abandon");
        VERIFY_CONTAINS(other.text("today"), "only that first try counts");
        other.click("play");
        VERIFY_CONTAINS(other.text("subtitle"), "Assisted");
        other.enter(secret);
        VERIFY_CONTAINS(other.text("podium"), "YOU WON!");
        QCOMPARE(other.text("totals"), "Won: 0 of 1\nStreak: 0 · Best streak: 0");
    }

    void othersGamesOfTheDayStayHidden()
    {
        MuertosWindow window;
        const Player beto = window->roster.add("Beto");
        const Player ana = window.playAs("Ana");
        start(window, "daily");
        window.enter(window.miss());
        const QString id = window.game().record().id;
        QVERIFY(!isHidden(window, stored(window, id), ana.id));
        QVERIFY(isHidden(window, stored(window, id), beto.id));
        window.enter(window.secret().text());
        const Record anas = stored(window, id);
        Record file = readRecord(writeRecord(anas));
        QVERIFY(!isHidden(window, anas, ana.id) && !isHidden(window, file, ana.id));
        QVERIFY(isHidden(window, anas, beto.id) && isHidden(window, file, beto.id));
        QVERIFY(isHidden(window, file, noPlayer));

        // Picked on the page rather than on the home tab, Beto can still continue his own.
        window.click("changeSetup");
        window.choose("seat1", "Beto");
        window.click("play");
        window.enter(window.miss());
        QVERIFY(isHidden(window, anas, beto.id));
        window.restartAndContinue();
        window.enter(window.secret().text());
        QVERIFY(!isHidden(window, anas, beto.id));

        window.click("changeSetup");
        window.chooseMode("daily");
        window.choose("seat1", "Guest");
        window.click("play");
        window.enter(window.miss());
        window.restartAndContinue();
        QCOMPARE(window.lives(), "Guest: 6 lives");

        file.setup["day"] = QDate::currentDate().addDays(-1).toString(Qt::ISODate);
        QVERIFY(!isHidden(window, file, noPlayer));
    }

    void anOpenGameOfTheDayHidesFromTheNextPerson()
    {
        MuertosWindow window;
        const Player ana = window.playAs("Ana");
        start(window, "daily");
        const QString secret = window.secret().text();
        window.enter(secret);
        const Record record = window.game().record();
        window.playAs("Beto");
        QVERIFY(!window.find("podium") && window.find("play"));

        window->preferences.setCurrentPlayer(ana.id);
        window->window.watch(record);
        Window::settle();
        window.playAs("Beto");
        window.click("forward");
        QVERIFY(!window.find("board1") && !window.find("podium"));
        VERIFY_CONTAINS(window.text("veil"), "Play it first");
        QVERIFY(!window.announced().contains(secret));
        window->preferences.setCurrentPlayer(ana.id);
        VERIFY_CONTAINS(window.text("podium"), "YOU WON!");

        window.click("back");
        window.click("forward");
        QVERIFY(window.announced().contains(secret));
        window.playAs("Beto");
        QVERIFY(!window.announced().contains(secret));
    }

    void aGameOfTheDayThatIsPlayedOnHidesFromTheNextPerson()
    {
        MuertosWindow window;
        start(window, "daily");
        const QString secret = window.secret().text();
        window.enter(window.miss());
        window->window.watch(window.game().record());
        Window::settle();
        window.click("playOn");
        window.enter(secret);
        VERIFY_CONTAINS(window.text("secrets"), secret);

        window.playAs("Beto");
        auto &tabs = window.get<QTabWidget>("tabs");
        tabs.setCurrentIndex(tabs.count() - 1);
        QVERIFY(!window.find("podium") && window.find("veil"));

        // The game's own tab has let go of the match, and is ready for his.
        start(window, "daily");
        QVERIFY(window.find("board1") && !window.find("veil"));
    }

    void practiceCoaches()
    {
        MuertosWindow window;
        const Player ana = window.playAs("Ana");
        start(window, "practice", MuertosWindow::seedOf("5286"));
        QCOMPARE(window.text("subtitle"), "Assisted");
        QCOMPARE(window.text("possible"), "5,040");
        window.enter("3769");
        window.enter("1234");
        window.restartAndContinue();
        QCOMPARE(window.text("possible"), "126");
        window.type("0185");
        QCOMPARE(
            window.text("warning"),
            "0185 cannot be the secret. If it were, guess 1 (3769) would have got: 0 dead, 0 wounded.");
        window.press(Qt::Key_Backspace);
        window.type("6");
        VERIFY_CONTAINS(window.text("warning"),
                        "guess 2 (1234) would have got: 0 dead, 1 wounded.");
        for (int turn = 0; turn < 5 && !window.game().isFinished(); ++turn) {
            window.click("suggest");
            window.press(Qt::Key_Return);
        }
        VERIFY_CONTAINS(window.text("podium"), "YOU WON!");
        const auto ended = window.ended().first();
        QVERIFY(ended.mode == "practice" && ended.assisted && ended.people[0].player == ana.id);
    }

    void theKeyboardReachesEveryMode()
    {
        MuertosWindow window;
        window.openGame("muertos");
        for (const char *stop : {"seat1", "mode_solo", "more"}) {
            window.press(Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget()->objectName(), stop);
        }
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right,
                                  Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            window.press(key);
        QCOMPARE(window.game().mode(), "practice");
        window.press(Qt::Key_Backtab);
        window.press(Qt::Key_Space);
        QCOMPARE(window.text("entry"), "0123");
        QVERIFY(window.get("entry").hasFocus());
    }

    void onlyPracticeHasHints()
    {
        for (const char *mode : {"solo", "duel", "computer", "daily"}) {
            MuertosWindow window;
            start(window, mode);
            window.enter(window.miss());
            QVERIFY(!window.find("coach") && !window.find("details") && !window.find("steps"));
            QVERIFY(!window.game().record().assisted);
        }
    }
};

SOBREMESA_SUITE(MuertosModesTest)

} // namespace sobremesa::test

#include "modes_test.moc"
