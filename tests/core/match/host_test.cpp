#include "core/match/host.h"
#include "core/match/ranking.h"
#include "core/match/record_json.h"
#include "core/match/screen.h"
#include "core/text/files.h"
#include "core/viuda/match.h"
#include "tests/example/game.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QThreadPool>

namespace sobremesa::test {
namespace {

using BazaHost = Host<baza::Rules>;

Participant computerAt(const char *level)
{
    return {.kind = Participant::Kind::Computer, .level = level};
}

Record bazaFor(const QList<Participant> &seats)
{
    return rulesOf<baza::Rules>().newRecord(seats, {}, 1);
}

Record viudaFor(const QList<Participant> &seats, Seed seed = 7)
{
    return viuda::gameRules().newRecord(seats, viuda::toJson(viuda::Options{}), seed);
}

baza::Cards handIn(AnyClient &client, int seat)
{
    return BazaHost::typed(client).view().players[seat].hand;
}

Verdict layFirst(AnyClient &client, int seat)
{
    return BazaHost::typed(client).send({handIn(client, seat).front()});
}

/// Until whatever a bot has begun is done.
void letBotsAct()
{
    for (int turn = 0; turn < 6; ++turn) {
        QCoreApplication::processEvents();
        QThreadPool::globalInstance()->waitForDone();
    }
}

} // namespace

class HostTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheScreenOrItsOwnPhoneLeavesASeatToAStandIn()
    {
        viuda::ViudaMatch host(viudaFor({{}, {}, {}, {}}));
        const auto due = host.handToPhone({2});
        const auto other = host.handToPhone({0});
        const Screen replay(host, true);
        for (AnyClient *stranger : {other.get(), &replay.client()})
            stranger->setStandIn({2}, StandIn::ForGood);
        QCOMPARE(host.standInAt({2}), StandIn::None);

        due->setStandIn({2}, StandIn::ForTheRound);
        QCOMPARE(viuda::ViudaMatch::typed(*due).send(viuda::Pass{}), Verdict::WrongSeat);
        Screen screen(host, false);
        screen.driver().setRunning(true);
        QVERIFY(screen.driver().hurry() && !screen.driver().hurry());
        const auto resumed =
            Replay::whole(viuda::gameRules(), readRecord(writeRecord(host.record())));
        QCOMPARE(qobject_cast<AnyHost *>(resumed.get())->standInAt({2}), StandIn::ForTheRound);
        QCOMPARE(host.record().assistedSeats, QList{Seat{2}});
    }

    void severalSeatsAreDueAtOnceAndTheRecordSaysWhoMoved()
    {
        BazaHost host(bazaFor({{}, {}, {}}));
        const auto first = host.handToPhone({0});
        const auto third = host.handToPhone({2});
        const int number = first->moveNumber();
        const int card = handIn(*third, 2).front();
        QCOMPARE(layFirst(*third, 2), Verdict::Accepted);
        QVERIFY(host.isDue({0}) && host.isDue({1}) && !host.isDue({2}));
        QCOMPARE(BazaHost::typed(*first).events(), (std::vector<baza::Rules::Event>{{{2}, 0}}));

        // Another's move does not make a seat's own stale.
        QCOMPARE(BazaHost::typed(*first).send({card}, number), Verdict::AgainstTheRules);
        QCOMPARE(BazaHost::typed(*first).refusal(), baza::Rules::Refusal::NotInHand);
        const int own = handIn(*first, 0).front();
        QCOMPARE(BazaHost::typed(*first).send({own}, number), Verdict::Accepted);
        QCOMPARE(host.record().commands.runs(),
                 (QList<CommandList::Run>{{QString("3:%1").arg(card)}, {QString::number(own)}}));
        for (const char *wrong : {"3:1", "0:1", "4:1", "99999999999:1"})
            QVERIFY(!host.playRecorded(wrong));
    }

    void aSeatChangesHandsInMidMatch()
    {
        BazaHost host(bazaFor({{}, {}}));
        const auto first = host.handToPhone({0});
        const baza::Cards hand = handIn(*first, 0);
        QCOMPARE(handIn(*first, 1), baza::Cards(5, 0));

        const auto second = host.handToPhone({0});
        QCOMPARE(first->seat(), std::nullopt);
        QCOMPARE(handIn(*first, 0), baza::Cards(5, 0));
        QCOMPARE(BazaHost::typed(*first).send({hand.front()}), Verdict::WrongSeat);
        QCOMPARE(handIn(*second, 0), hand);

        Screen screen(host, false);
        screen.driver().setPacePercent(0);
        screen.driver().setRunning(true);
        host.handToBot({0});
        QCOMPARE(handIn(*second, 0), baza::Cards(5, 0));
        letBotsAct();
        QCOMPARE(host.moveCount(), 1);
        // A bot that decides for a person is help.
        QVERIFY(!isRanked(host.record(), {0}) && isRanked(host.record(), {1}));

        host.handToScreen({0});
        QVERIFY(screen.sit({1}));
        QCOMPARE(layFirst(screen.client(), 1), Verdict::Accepted);
        letBotsAct();
        QCOMPARE(host.moveCount(), 2);
    }

    void aSharedScreenSeesOneHandAtATimeAndOnlyInItsTurn()
    {
        viuda::ViudaMatch host(viudaFor({{}, {}, computerAt("easy")}));
        Screen screen(host, false);
        const viuda::SeatView &view = viuda::ViudaMatch::typed(screen.client()).view();
        while (host.table().turn != Seat{0})
            host.play(viuda::Pass{});
        QVERIFY(!view.hand && view.open == decltype(view.open){});
        QVERIFY(!screen.sit({1}) && !screen.sit({2}) && !view.hand);
        QVERIFY(screen.sit({0}));
        QCOMPARE(view.hand, host.viewFor({0}).hand);
        screen.stand();
        QVERIFY(!view.hand);

        Screen replay(host, true);
        QVERIFY(replay.sit({0}));
        QCOMPARE(viuda::ViudaMatch::typed(replay.client()).send(viuda::Pass{}), Verdict::WrongSeat);
    }

    void aStoppedOrHeldDriverMovesNobodyAndDropsItsThought()
    {
        BazaHost host(bazaFor({{}, computerAt(""), computerAt("")}));
        Driver driver(host);
        driver.setPacePercent(0);
        letBotsAct();
        QCOMPARE(host.moveCount(), 0);

        driver.setRunning(true);
        const auto thinkers = driver.findChildren<Thinker *>();
        while (std::ranges::none_of(thinkers, &Thinker::isBusy))
            QCoreApplication::processEvents();
        driver.setHeld(true);
        letBotsAct();
        QCOMPARE(host.moveCount(), 0);
        QVERIFY(driver.hurry());
        QCOMPARE(host.moveCount(), 1);

        driver.setHeld(false);
        letBotsAct();
        QCOMPARE(host.moveCount(), 2);
        QVERIFY(!driver.hurry() && !host.hasPersonMoved());
    }

    void anAnswerForAMoveThatHasGoneByIsDropped()
    {
        viuda::ViudaMatch host(viudaFor({computerAt("hard"), computerAt("hard")}));
        Driver driver(host);
        driver.setPacePercent(0);
        driver.setRunning(true);
        const auto thinkers = driver.findChildren<Thinker *>();
        while (std::ranges::none_of(thinkers, &Thinker::isBusy))
            QCoreApplication::processEvents();
        driver.setPacePercent(100'000);
        host.play(viuda::Pass{});
        letBotsAct();
        QCOMPARE(host.moveCount(), 1);
    }

    void aHintMarksOnlyTheSeatThatAsked()
    {
        viuda::ViudaMatch host(viudaFor({{}, {}, {}}));
        QList<Seat> asked;
        for (int turn = 0; turn < 3; ++turn) {
            const auto phone = host.handToPhone(asked.emplace_back(host.table().turn));
            QSignalSpy hints(phone.get(), &AnyClient::hinted);
            phone->askForHint();
            QVERIFY(hints.wait());
            QVERIFY(viuda::ViudaMatch::typed(*phone).hint());
            QCOMPARE(host.record().assisted, turn == 2);
            for (const Seat seat : {Seat{0}, Seat{1}, Seat{2}})
                QCOMPARE(phone->isRanked(seat), !asked.contains(seat));
            QVERIFY(readRecord(writeRecord(host.record())) == host.record());
            host.play(viuda::Pass{});
        }
    }

    void aClientHasOnlyItsOwnNotes()
    {
        BazaHost host(bazaFor({{}, {}}));
        const auto first = host.handToPhone({0});
        const auto second = host.handToPhone({1});
        first->setNotes({{"pad1", "mine"}, {"pad2", "forged"}, {"pad21", "forged"}});
        QCOMPARE(host.record().notes, (QJsonObject{{"pad1", "mine"}}));
        QCOMPARE(first->notes(), host.record().notes);
        QVERIFY(second->notes().isEmpty() && host.watch()->notes().isEmpty());
    }

    /// The samples were played by the released program, whose pages moved the computer players.
    void theBotsStillMakeTheReleasedMoves()
    {
        const Record sampled = readRecord(readFile(sample("viuda/standard.sobremesa"), 1));
        viuda::ViudaMatch host(sampled);
        Driver driver(host);
        driver.setHeld(true);
        driver.setRunning(true);
        int byBots = 0;
        for (const auto &[command, times] : sampled.commands.runs()) {
            for (int time = 0; time < times; ++time) {
                if (driver.hurry())
                    ++byBots;
                else
                    QVERIFY(host.playRecorded(command));
            }
        }
        QVERIFY(byBots > 40 && host.record() == sampled);
    }

    void aRecordOfAnOlderRulesVersionKeepsItsBehaviour()
    {
        const GameRules rules = rulesOf<baza::Rules>();
        Record old = readRecord(readFile(sample("../example/rules-1.sobremesa"), 1));
        QCOMPARE(old.rulesVersion, 1);
        const auto match = Replay::whole(rules, old);
        QVERIFY(match->record() == old);
        QCOMPARE(match->moveCount(), 3 * old.seats.size());
        QCOMPARE(rules.newRecord(old.seats, {}, old.seed).rulesVersion, 2);

        old.rulesVersion = 2;
        QVERIFY(!errorOf([&] { Replay::whole(rules, old); }).isEmpty());
        old.rulesVersion = 3;
        VERIFY_CONTAINS(errorOf([&] { Replay::whole(rules, old); }), "newer version");
    }

    void equalsSharePlaces() { QCOMPARE(placesBy({5, 9, 5, 0}), (QList{2, 1, 2, 4})); }
};

SOBREMESA_SUITE(HostTest)

} // namespace sobremesa::test

#include "host_test.moc"
