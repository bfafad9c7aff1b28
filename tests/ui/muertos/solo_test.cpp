#include "tests/ui/muertos/muertos_window.h"
#include "ui/common/frame/podium.h"
#include "ui/common/plot.h"
#include "ui/muertos/digit_entry.h"

#include <QClipboard>
#include <QSignalSpy>
#include <QTableWidget>

namespace sobremesa::test {

class MuertosSoloTest : public QObject
{
    Q_OBJECT

    static void start(MuertosWindow &window, const QString &secret)
    {
        window.openGame("muertos", MuertosWindow::seedOf(secret));
        window.press(Qt::Key_Return);
    }

    /// All that can be seen, read or heard of a guess.
    static QVariantList traceOf(const QString &secret, const QString &guess)
    {
        MuertosWindow window;
        start(window, secret);
        QVariantList trace;
        connect(&window->sounds, &SoundBoard::played,
                [&](Sound sound) { trace << static_cast<int>(sound); });
        window.enter(guess);
        for (const QWidget *widget : window.get<GamePage>().findChildren<QWidget *>())
            trace << textOf(*widget) << widget->toolTip() << widget->accessibleDescription();
        return trace << window.get<GamePage>().grab().toImage();
    }

private slots:
    void itOpensOnSoloWithTheRules()
    {
        MuertosWindow window;
        window.openGame("muertos");
        QVERIFY(window.get<QAbstractButton>("mode_solo").isChecked());
        QVERIFY(window.find("mode_duel") && window.find("mode_computer") &&
                !window.find("mode_daily"));
        VERIFY_CONTAINS(window.allText(), "You have seven lives");
        window.press(Qt::Key_Return);
        QCOMPARE(window.game().record().setup, QJsonObject());
        QCOMPARE(window.lives(), "Guest: 7 lives");
        QCOMPARE(window.text("help"), "Rules");
    }

    void aWinOnTheSeventhGuess()
    {
        MuertosWindow window;
        start(window, "5286");
        for (const char *guess : {"3769", "1234", "6285", "3378", "0147", "0147"})
            window.enter(guess);
        QCOMPARE(window.row(1), "Guess 1: 3769. 0 dead, 1 wounded");
        QCOMPARE(window.row(2), "Guess 2: 1234. 1 dead, 0 wounded");
        QCOMPARE(window.row(3), "Guess 3: 6285. 2 dead, 2 wounded");
        QCOMPARE(window.row(4), "Guess 4: 3378. Repeated digit: life lost");
        QCOMPARE(window.lives(), "Guest: 1 life");
        QVERIFY(!window.find("details"));
        window.enter("5286");
        VERIFY_CONTAINS(window.text("podium"), "YOU WON!");
        window.switchLanguage("es");
        VERIFY_CONTAINS(window.text("podium"), "¡GANÓ!");
        QCOMPARE(window.row(1), "Intento 1: 3769. 0 muertos, 1 herido");
        window.press(Qt::Key_Return);
        QCOMPARE(window.lives(), "Visita: 7 vidas");
    }

    void aLossShowsTheSecret()
    {
        MuertosWindow window;
        start(window, "0123");
        for (int life = 0; life < 7; ++life) {
            QVERIFY(!window.allText().contains("0123"));
            window.enter("3012");
        }
        QCOMPARE(window.text("podium"), "YOU LOST\nGuest: Not found");
        QCOMPARE(window.text("secrets"), "The secret was 0123");
        QCOMPARE(window.lives(), "Guest: No lives");
        window.switchLanguage("es");
        VERIFY_CONTAINS(window.text("podium"), "PERDIÓ");
    }

    void whatIsNoGuessCostsNothing()
    {
        MuertosWindow window;
        start(window, "5286");
        for (const auto &[typed, why] :
             {std::pair{"12345", "too long"}, {"12a4", "Only the digits"}, {"123", "too short"}}) {
            window.enter(typed);
            VERIFY_CONTAINS(window.text("prompt"), why);
        }
        QCOMPARE(window.lives(), "Guest: 7 lives");
        window.enter("4");
        QCOMPARE(window.row(1), "Guess 1: 1234. 1 dead, 0 wounded");
    }

    void everyWayOfTyping()
    {
        MuertosWindow window;
        start(window, "5286");
        for (const char *button : {"key3", "key7", "key0", "erase", "key6", "key9", "send"})
            window.click(button);
        VERIFY_CONTAINS(window.row(1), "3769");
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_9, Qt::Key_Backspace, Qt::Key_3,
                                  Qt::Key_4, Qt::Key_Enter})
            window.press(key, key == Qt::Key_Backspace ? Qt::NoModifier : Qt::KeypadModifier);
        VERIFY_CONTAINS(window.row(2), "1234");
        QGuiApplication::clipboard()->setText(" 6 2 8 5\n");
        window.get("note1_0").setFocus();
        window.press(Qt::Key_V, Qt::ControlModifier);
        window.press(Qt::Key_Return);
        VERIFY_CONTAINS(window.row(3), "6285");
    }

    void notesAreThePlayersOwnAndAreSaved()
    {
        MuertosWindow window;
        start(window, "5286");
        window.enter("0147");
        QVERIFY(!window.allText().contains("struck"));
        window.click("note0_7");
        window.click("note2_2");
        window.click("note2_2");
        window.get("note0_0").setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Space})
            window.press(key);
        window.enter("1234");
        window.restartAndContinue();
        const auto name = [&](const char *cell) { return window.get(cell).accessibleName(); };
        QCOMPARE(name("note3_7"), "7 in place 3: struck out");
        QCOMPARE(name("note2_2"), "2 in place 2: pinned");
        QCOMPARE(name("note1_1"), "1 in place 1: struck out");
        QCOMPARE(name("note1_2"), "2 in place 1");
        QCOMPARE(window.lives(), "Guest: 5 lives");
    }

    void equalCountsLookAndSoundTheSame()
    {
        // One dead and one wounded each time, earned by other digits.
        const QVariantList trace = traceOf("1356", "1234");
        QVERIFY(trace.contains(static_cast<int>(Sound::Guess)));
        QVERIFY(trace == traceOf("9024", "1234"));
        QVERIFY(trace != traceOf("9034", "1234"));
    }

    void streaksAndTheHistogramFollowTheRecords()
    {
        MuertosWindow window;
        const Player ana = window.playAs("Ana");
        window.openGame("muertos");
        for (const int misses : {2, 2, 7, 0}) {
            window.press(Qt::Key_Return);
            for (int miss = 0; miss < misses; ++miss) {
                window.enter(window.miss());
                if (miss == 0 && misses == 7)
                    window.restartAndContinue();
            }
            if (misses < 7)
                window.enter(window.secret().text());
        }
        QCOMPARE(window.text("totals"), "Won: 3 of 4\nStreak: 1 · Best streak: 2");
        QList<qreal> bars;
        for (const PlotPoint &bar : window.get<Plot>("histogram").content().series.first().points)
            bars << bar.y;
        QCOMPARE(bars, (QList<qreal>{1, 0, 2, 0, 0, 0, 0, 1}));
        QCOMPARE(window.ended().size(), 4);
        QCOMPARE(window.ended().first().people.first().player, ana.id);
        QCOMPARE(window.ended().first().mode, "solo");

        // An abandoned match is a loss, and one with a chosen seed is not counted.
        window.press(Qt::Key_Return);
        window.enter(window.miss());
        window.click("leave");
        window.click("abandon");
        window.clickText("Abandon");
        window->window.setNextSeed(1);
        window.click("play");
        window.enter(window.secret().text());
        QCOMPARE(window.text("totals"), "Won: 3 of 5\nStreak: 0 · Best streak: 2");
        window.click("changeSetup");
        QCOMPARE(window.text("totals"), "Won: 3 of 5\nStreak: 0 · Best streak: 2");
    }

    void aSlipIsMarkedWhileItIsTypedAndCanBeSent()
    {
        MuertosWindow window;
        start(window, "5286");
        const auto marks = [&] {
            QString signs;
            for (int index = 0; index < 4; ++index)
                signs += static_cast<muertos::DigitEntry &>(window.get("entry")).isMarked(index)
                             ? '~'
                             : '.';
            return signs + u' ' + window.text("prompt");
        };
        window.type("1234");
        QCOMPARE(marks(), ".... Type four different digits.");
        window.press(Qt::Key_Return);
        window.type("121");
        QCOMPARE(marks(), "~.~. A digit is repeated.");
        window.press(Qt::Key_Backspace);
        window.type("34");
        QCOMPARE(marks(), "~~~~ You have tried that one already.");
        window.press(Qt::Key_Return);
        window.enter("1123");
        QCOMPARE(window.game().view().attacks[0].attempts.size(), 3);
    }

    void theReviewSpeaksToAChildFirst()
    {
        MuertosWindow window;
        window.playAs("Ana");
        start(window, "5286");
        for (const char *guess : {"0134", "5679", "5697", "5679", "3378", "5286"})
            window.enter(guess);
        QCOMPARE(window.get<Podium>().addressee(), "Ana");
        window.click("details");
        const QStringList expected{
            "any number is as good",
            "it fitted every clue",
            "the second guess: if it were, 5679 would have got “2 dead, 2 wounded”",
            "This is the second guess again",
            "repeats a digit",
            "That was it!"};
        for (int row = 0; row < expected.size(); ++row)
            VERIFY_CONTAINS(window.get<QTableWidget>("remarks").item(row, 1)->text(),
                            expected[row]);
    }

    void theReviewFollowsTheGame()
    {
        MuertosWindow window;
        start(window, "5286");
        for (const char *guess : {"3769", "3378", "5286"})
            window.enter(guess);
        window.click("details");
        QVERIFY(!window.find("steps"));
        window.click("statistics");
        const auto cell = [&](int row, int column) {
            return window.get<QTableWidget>("steps").item(row, column)->text();
        };
        QCOMPARE((QStringList{cell(0, 0), cell(0, 2), cell(0, 3), cell(0, 4), cell(0, 5)}),
                 (QStringList{"3769", "5,040", "1,440", "0123", "1,440"}));
        QCOMPARE(cell(1, 3), "1,440");
        QCOMPARE(cell(2, 3), "1");
        VERIFY_CONTAINS(window.get<Plot>("narrowing").content().wordsAt(1), "1,440");
        window.switchLanguage("es");
        QCOMPARE(cell(0, 1), "0 muertos, 1 herido");
        window.press(Qt::Key_Escape);
        VERIFY_CONTAINS(window.text("podium"), "¡GANÓ!");
    }
};

SOBREMESA_SUITE(MuertosSoloTest)

} // namespace sobremesa::test

#include "solo_test.moc"
