#include "core/match/record_json.h"
#include "core/text/files.h"
#include "tests/ui/minesquad/squad_window.h"
#include "ui/shell/replay/replay_tab.h"

#include <QMenuBar>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSlider>
#include <QTabBar>
#include <QWindow>
#include <QtEndian>

namespace sobremesa::test {

using namespace minesquad;

class SquadCampaignTest : public QObject
{
    Q_OBJECT

    static QString score(int points) { return QLocale().toString(points); }

    static QString verdict(const Window &window)
    {
        return window.text("podium").section(u'\n', 0, 0);
    }

    static bool scrolls(const Window &window)
    {
        return std::ranges::any_of(window->window.findChildren<QScrollBar *>(),
                                   &QWidget::isVisible);
    }

    /// Two mines straight ahead, which cost Piper 14 energy.
    static void loseLevel(SquadWindow &window, int startScore)
    {
        window.moveOutOn({{14, 30}, {14, 29}}, [=](Setup &setup) {
            setup.options.sapper = Sapper::Piper;
            setup.options.startScore = startScore;
        });
        window.tap({Qt::Key_Up, Qt::Key_Up, Qt::Key_Up});
    }

private slots:
    void enterAloneStartsLevelOne()
    {
        SquadWindow window;
        window.press(Qt::Key_Return);
        for (const char *part : {"Level 1: The oasis", "Egypt, October 1942", "25 mines",
                                 "Scorpion", "Snake", "Brown soldier", "2 lives · 50 points"})
            VERIFY_CONTAINS(window.allText(), part);
        QVERIFY(!window.clock().isRunning());
        window.press(Qt::Key_Return);
        window.pass(61);
        for (const char *gauge : {"Mines: 25", "Beacons: 32", "Energy: 12/12", "Bullets: 10",
                                  "Shield: 0 s", "Score: 0", "Time: 0:01", "Level: 1"})
            VERIFY_CONTAINS(window.allText(), gauge);
        QCOMPARE(window.view().layout, newSetup({}, 1).field.layout);
        QCOMPARE(readSetup(window.level().record().setup, 1).field, newSetup({}, 1).field);
    }

    void theChoicesReachTheMatchAndAreRemembered()
    {
        SquadWindow window;
        for (const char *choice : {"piper", "expert", "hard", "calm"})
            window.click(choice);
        window.restart();
        window.openSquad();
        window.click("play");
        QCOMPARE(window.view().options,
                 (Options{1, Sapper::Piper, Mode::Expert, Difficulty::Hard, true, 0, true, 2}));
        QVERIFY(!window.allText().contains("Scorpion"));
    }

    void aWholeCampaignIsPlayedByKeysToItsEnding()
    {
        SquadWindow window(std::nullopt);
        window.playAs("Ana");
        // The seeds are fresh, as a ranked campaign needs; with no enemies, every field is won.
        window.click("calm");
        window.click("play");
        int total = 0;
        for (int level = 1; level <= levelCount; ++level) {
            QCOMPARE(window.text("level"), QString("Level: %1").arg(level));
            QCOMPARE(window.text("score"), "Score: " + score(total));
            window.press(Qt::Key_Return);
            window.playToTheEnd();
            total = window.view().score;
            QCOMPARE(verdict(window), level < levelCount ? "Flawless!" : "Campaign won!");
            if (level < levelCount) {
                QCOMPARE(window.text("total"), score(total));
                QCOMPARE(window.text("mines"), "Mines: 0");
            } else {
                for (const QString &figure : {QString("9 medals"), QString("Mines disarmed: 405"),
                                              "Score: " + score(total)})
                    VERIFY_CONTAINS(window.text("ending"), figure);
                QCOMPARE(window->sounds.music(), "ending");
            }
            QCOMPARE(window.level().record().result->seats[0].figures["campaign_score"], total);
            QCOMPARE(window.find("ending") != nullptr, level == levelCount);
            QVERIFY(!window.clock().isRunning());
            window.switchLanguage("es");
            QVERIFY(!scrolls(window));
            window.press(Qt::Key_Return);
            QVERIFY(!scrolls(window));
            window.switchLanguage("en");
        }
        QCOMPARE(window.ended().size(), levelCount);
        QVERIFY(window.get("level1").property("checked").toBool());
        QCOMPARE(window.get("level9").accessibleName(), "Level 9: The last village, with a medal");
    }

    void aCampaignSurvivesClosingBetweenLevels_data()
    {
        QTest::addColumn<bool>("asGuest");
        QTest::newRow("player") << false;
        QTest::newRow("guest") << true;
    }

    void aCampaignSurvivesClosingBetweenLevels()
    {
        QFETCH(bool, asGuest);
        SquadWindow window;
        if (!asGuest)
            window.playAs("Ana");
        QVERIFY(!window.get("level2").isEnabled());
        window.moveOut();
        window.playToTheEnd();
        const int total = window.view().score;
        window.restart();
        window.openSquad();
        VERIFY_CONTAINS(window.text("campaign"), score(total));
        QVERIFY(!window.get("level3").isEnabled());
        window.click("expert");
        VERIFY_CONTAINS(window.text("campaign"), "no points");
        window.click("scout");
        window.click("play");
        QCOMPARE(window.view().options.level, 2);
        QCOMPARE(window.view().score, total);
        QVERIFY2(!window.view().options.wholeCampaign, "Level 1 was played on a chosen seed.");

        window.click("leave");
        window.playAs("Beto");
        QVERIFY(!window.get("level2").isEnabled());
    }

    void whatWasLeftIsTheFirstThingOffered()
    {
        SquadWindow window;
        window.moveOut();
        window.playToTheEnd();
        const int total = window.view().score;
        window.click("changeSetup");
        window.click("freeKind");
        window.click("piper");
        window.restart();
        window.openSquad();
        VERIFY_CONTAINS(window.text("saved"), "level 2, " + score(total));
        window.moveOut();
        QCOMPARE(window.view().options.sapper, Sapper::Blaze);
        QCOMPARE(window.view().score, total);

        window.tap({Qt::Key_Up});
        const View before = window.view();
        window.restart();
        window.openSquad();
        window.press(Qt::Key_Return);
        QVERIFY(window.view() == before);
    }

    void theBestScoreIsShownAndPassingItIsCelebratedOnce()
    {
        SquadWindow window(std::nullopt);
        window.playAs("Ana");
        const QSignalSpy cues(&window->sounds, &SoundBoard::cued);
        const auto fanfares = [&] { return cues.count(QVariantList{"record"}); };
        window.moveOutOn({{14, 30}, {14, 29}, {14, 28}, {14, 27}});
        window.tap({Qt::Key_Up, Qt::Key_Space, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up});
        QVERIFY(window.level().isFinished());
        const int best = window.view().score;
        QVERIFY(best >= disarmPoints && fanfares() == 0);

        window.click("changeSetup");
        window.click("calm");
        window.click("play");
        QCOMPARE(window.text("best"), "Best: " + score(best));
        window.click("go");
        window.playToTheEnd();
        QCOMPARE(window.text("best"), "Record!: " + score(window.view().score));
        VERIFY_CONTAINS(window.text("story"), "A new record!");
        window.moveOut();
        window.playToTheEnd();
        QCOMPARE(fanfares(), 1);
    }

    void aHintSaysFirstWhatItCostsTheCampaign()
    {
        SquadWindow window(std::nullopt);
        window.moveOut();
        window.tap({Qt::Key_H});
        VERIFY_CONTAINS(window.allText(), "the rest of this campaign off the high scores");
        window.clickText("Cancel");
        QVERIFY(!window.level().record().assisted);
    }

    void theMusicIsThatOfWhatIsInSight()
    {
        SquadWindow window;
        QCOMPARE(window->sounds.music(), "picker");
        window.moveOut();
        QCOMPARE(window->sounds.music(), "desert");
        window.tap({Qt::Key_P});
        QCOMPARE(window->sounds.music(), "");
        window.click("leave");
        QCOMPARE(window->sounds.music(), "picker");
        window.openHome();
        QCOMPARE(window->sounds.music(), "");
    }

    void fullScreenShowsOnlyTheGame()
    {
        SquadWindow window;
        window.moveOut();
        QWindow *handle = window->window.windowHandle();
        const auto hasBars = [&] {
            return window.find<QMenuBar>() != nullptr || window.find<QTabBar>() != nullptr;
        };
        QTest::keyClick(handle, Qt::Key_F11);
        Window::settle();
        QVERIFY(window->window.isFullScreen() && !hasBars());
        QTest::mouseMove(handle, {300, 0});
        QVERIFY(hasBars());
        QTest::mouseMove(handle, {300, 300});
        QVERIFY(!hasBars());
        QTest::keyClick(handle, Qt::Key_F11);
        Window::settle();
        QVERIFY(!window->window.isFullScreen() && hasBars());
    }

    void aLostLevelIsTriedAgainFromItsFirstScore()
    {
        SquadWindow window;
        loseLevel(window, 4321);
        QCOMPARE(verdict(window), "Level lost");
        QCOMPARE(window.text("story"), "You ran out of energy.");
        QCOMPARE(window.text("energy"), "Energy: 0/12");
        QCOMPARE(window.sounds().last(), Sound::Lose);
        window.press(Qt::Key_Return);
        QCOMPARE(window.view().score, 4321);
        QCOMPARE(window.view().minesLeft, 25);
        QVERIFY(window.level().record().seed != 1);
    }

    void wastingBeaconsLosesAndSaysSo()
    {
        SquadWindow window;
        window.moveOutOn({});
        for (int row = 0; row < 4; ++row)
            window.tap({Qt::Key_Left, Qt::Key_Space, Qt::Key_Up, Qt::Key_Space, Qt::Key_Up});
        VERIFY_CONTAINS(window.text("story"), "Too few beacons");
        QCOMPARE(window.sounds().count(Sound::Loss), 8);
    }

    void theSummaryWaitsForTheExplosion()
    {
        SquadWindow window;
        window->preferences.setPacePercent(100);
        loseLevel(window, 0);
        QVERIFY(window.level().isFinished());
        window.press(Qt::Key_Return);
        QVERIFY(!window.find("podium"));
        window.pass(effectTicks);
        QCOMPARE(verdict(window), "Level lost");
        QVERIFY(!window.clock().isRunning());
    }

    void aSavedLevelComesBackPausedWhereItWas()
    {
        SquadWindow window;
        window.moveOut();
        window.tap({Qt::Key_Up, Qt::Key_Left, Qt::Key_F});
        const View before = window.view();
        window.restart();
        window.continueSaved();
        QCOMPARE(window.text("curtainTitle"), "Paused");
        QVERIFY(window.view() == before);
    }

    void theAutoplayersRecordReplaysToTheSameScore()
    {
        const QString path = sample("minesquad/forest-expert.sobremesa");
        const Record record = readRecord(readFile(path, 1));
        Window window;
        window->window.openFile(path);
        Window::settle();
        QCOMPARE(window.text("mines"), "Mines: 55");
        QVERIFY(window.find("field"));
        QTest::keyClick(&window.get<QSlider>("position"), Qt::Key_End);
        Window::settle();
        QCOMPARE(window.text("total"),
                 score(static_cast<int>(record.result->seats[0].figures["score"])));
        QVERIFY(!window.find("again"));
        QVERIFY(!scrolls(window));
        window.switchLanguage("es");
        QVERIFY(!scrolls(window));
    }

    void playingOnFromAReplayUnlocksNothing()
    {
        const Record whole = readRecord(readFile(sample("minesquad/oasis.sobremesa"), 1));
        Replay allButOne(gameRules(), whole);
        allButOne.advanceTo(allButOne.length() - 1);
        Record record = allButOne.match().record();
        record.seats = {Participant{}};
        Window window;
        window->window.watch(record);
        Window::settle();
        window.click("playOn");
        auto &match = const_cast<Match &>(window.get<ReplayTab>().match());
        match.playRecorded(whole.commands.runs().last().command);
        QVERIFY(match.isFinished());
        QVERIFY(!window->preferences.value("minesquad/guest_reached").isValid());
    }

    void eachPieceLastsAMinuteWithNoClippingAndNoSeam()
    {
        qsizetype bytes = 0;
        for (const char *piece : {"desert", "beach", "forest", "picker", "ending"}) {
            constexpr qsizetype header = 44;
            const QByteArray wave = readFile(QString(":/music/%1.wav").arg(piece), 3);
            const qsizetype bytesPerSecond = qFromLittleEndian<qint32>(wave.data() + 28);
            QVERIFY(wave.size() - header >= 60 * bytesPerSecond);
            const auto sample = [&](qsizetype offset) {
                return int{qFromLittleEndian<qint16>(wave.data() + offset)};
            };
            int loudest = 0;
            for (qsizetype offset = header; offset < wave.size(); offset += 2)
                loudest = std::max(loudest, std::abs(sample(offset)));
            QVERIFY(loudest > 3000 && loudest < 24000);
            QVERIFY(std::abs(sample(header) - sample(wave.size() - 2)) < 500);
            bytes += wave.size();
        }
        QVERIFY(bytes < 11'000'000);
    }

    void everyScreenFitsAndFollowsTheLanguage()
    {
        SquadWindow window;
        const auto check = [&](const QString &spanish) {
            const QString english = window.allText();
            QVERIFY(!scrolls(window));
            window.switchLanguage("es");
            VERIFY_CONTAINS(window.allText(), spanish);
            QVERIFY(!scrolls(window));
            window.switchLanguage("en");
            QCOMPARE(window.allText(), english);
        };
        check("Sendas del bosque");
        loseLevel(window, 0);
        check("Te quedaste sin energía.");
        window.press(Qt::Key_Return);
        check("Egipto, octubre de 1942");
        window.press(Qt::Key_Return);
        check("Balizas: 30");
    }
};

SOBREMESA_SUITE(SquadCampaignTest)

} // namespace sobremesa::test

#include "campaign_test.moc"
