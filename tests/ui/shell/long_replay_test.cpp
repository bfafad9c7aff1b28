#include "core/monopolio/match.h"
#include "tests/support/window.h"
#include "ui/common/background.h"
#include "ui/shell/replay/replay_tab.h"

#include <QSlider>

namespace sobremesa::test {

class LongReplayTest : public QObject
{
    Q_OBJECT

    static Record longGame()
    {
        return monopolio::simulatedRecord({.startMoney = 1'000'000'000, .rounds = 50'000}, false, 1,
                                          0);
    }

    static void waitForBackground() { QTRY_VERIFY_WITH_TIMEOUT(!Background::isBusy(), 120'000); }

private slots:
    void aRecordIsPreparedOffTheGuiThread()
    {
        QWidget parent;
        Record record = longGame();
        record.commands = {};
        record.commands.append("roll", 100'000);
        record.result.reset();
        ReplayTab::Prepared prepared;
        Background::run(
            &parent, "Opening", "Failed",
            [=](Headway &headway) {
                return ReplayTab::prepare(monopolio::gameRules(), record, headway);
            },
            [&](ReplayTab::Prepared done) { prepared = std::move(done); });
        waitForBackground();
        QVERIFY(prepared.record == record);
        QCOMPARE(prepared.replay->position(), 100'000);
        QCOMPARE(prepared.replay->match().thread(), thread());
    }

    void aLongSeekLeavesTheGuiThreadAndTheLatestOneWins()
    {
        const Window window;
        window->window.watch(longGame());
        waitForBackground();
        Window::settle();
        const auto &tab = window.get<ReplayTab>();
        auto &slider = window.get<QSlider>("position");

        slider.setValue(150'000);
        QCOMPARE(tab.match().moveCount(), 0);
        slider.setValue(120'000);
        waitForBackground();
        QCOMPARE(tab.match().moveCount(), 120'000);
        QCOMPARE(tab.match().thread(), thread());

        slider.setValue(190'000);
        slider.setValue(120'004);
        QVERIFY(!Background::isBusy());
        Window::settle();
        QCOMPARE(tab.match().moveCount(), 120'004);
        QCOMPARE(slider.value(), 120'004);
    }
};

SOBREMESA_SUITE(LongReplayTest)

} // namespace sobremesa::test

#include "long_replay_test.moc"
