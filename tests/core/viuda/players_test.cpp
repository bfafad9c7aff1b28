#include "core/match/share.h"
#include "core/viuda/advice.h"
#include "core/viuda/inference.h"
#include "core/viuda/tournament.h"
#include "tests/core/viuda/tables.h"

namespace sobremesa::viuda {

class PlayersTest : public QObject
{
    Q_OBJECT

    static QString moveOf(Level level, const QString &hand, const QString &middle,
                          const QString &before, Options rules = {})
    {
        rules.wilds = false;
        State state = tableOf({"2h 3h 4d 5d 9s", hand}, middle, rules);
        const Memory memory = memoryOf(playAll(state, before));
        return notation(chooseMove(level, viewFor(state, {1}), memory, Random(1)));
    }

    /// Deals anew every card that the seat to move has not seen, those left in the deck included.
    static State withOtherSecrets(State state, const Memory &memory, Random &random)
    {
        const Table &table = state.table;
        QList<Card *> hidden;
        QList<Card> seen(state.hands[table.turn.index].begin(),
                         state.hands[table.turn.index].end());
        for (Card &card : state.middle)
            table.phase == Phase::FaceDown ? hidden.append(&card) : seen.append(card);
        for (Seat seat = table.rightOf(table.turn); seat != table.turn;
             seat = table.rightOf(seat)) {
            for (Card &card : state.hands[seat.index])
                std::ranges::count(memory.of(seat).known, card) == 0 ? hidden.append(&card)
                                                                     : seen.append(card);
        }
        for (const Card card : shuffledDeck(random)) {
            if (!seen.contains(card) && !hidden.isEmpty())
                *hidden.takeLast() = card;
        }
        state.deck = Random(random.next());
        return state;
    }

    static qint64 winsOf(Level level, Level others, qint64 matches)
    {
        return Tournament{{level, others, others, others}, matches, {}, 11}.play(2,
                                                                                 [](qint64) {})[0];
    }

private slots:
    void greedyFollowsItsDefinition()
    {
        const QString middle = "Kd Qc 8h 7d 2c";
        QCOMPARE(moveOf(Level::Greedy, "As Ks Jd 6c 3c", middle, "pass"), "take");
        QCOMPARE(moveOf(Level::Greedy, "2s 2d Jd 6c 3c", middle, "pass"), "pass");
        QCOMPARE(moveOf(Level::Greedy, "As Ks Jd 6c 3c", middle, "pass, pass, pass"), "swap 3c Kd");
        QCOMPARE(moveOf(Level::Greedy, "Js Jd Jh As Ks", "Qd Qc 8h 7d 2c", "pass, pass, pass"),
                 "pass");
        QCOMPARE(moveOf(Level::Greedy, "3s 4s 5c 6c 7c", middle, "pass, pass, pass"), "knock");
        QCOMPARE(moveOf(Level::Greedy, "3s 4s 5c 6c 7c", middle, "pass, pass, knock"),
                 "swap 3s 8h");
    }

    void greedyNeverKnocksFaceDownAndSwapsInAFreeTurnOnlyToGain()
    {
        const Options rules{.freeLastTurn = true, .knockFaceDown = true};
        const QString middle = "Kd Qc 8h 7d 2c";
        QCOMPARE(moveOf(Level::Greedy, "3s 4s 5c 6c 7c", middle, "pass", rules), "pass");
        QCOMPARE(moveOf(Level::Normal, "3s 4s 5c 6c 7c", middle, "pass", rules), "knock");
        QCOMPARE(moveOf(Level::Greedy, "3s 4s 5c 6c 7c", middle, "knock", rules), "swap 3s 8h");
        for (const Level level : {Level::Easy, Level::Normal, Level::Greedy, Level::Hard})
            QCOMPARE(moveOf(level, "8s 9c Tc Jc Qd", "Ad Qc 8h 7d 2c", "knock", rules), "pass");
    }

    void everyLevelMakesOnlyLegalMovesUnderEveryRule()
    {
        Random random(4);
        for (Options rules : everyRuleSet()) {
            rules.seats = fewestSeats + random.below(mostSeats - 1);
            State state = start(rules, random.next());
            Memory memory;
            for (int turn = 0; state.table.isPlaying(); ++turn) {
                const Level level =
                    turn == rules.seats
                        ? Level::Hard
                        : random.pick(std::array{Level::Easy, Level::Normal, Level::Greedy});
                const Command move = chooseMove(level, viewFor(state, state.table.turn), memory,
                                                Random(random.next()));
                QVERIFY(!play(state, move, [&](const auto &event) { memory.see(event); }));
            }
        }
    }

    void normalLooksTwoSwapsAhead()
    {
        const QString hand = "Qd Jd 7s 5c 3c";
        const QString middle = "7c 6d 4h Kd 2s";
        QCOMPARE(moveOf(Level::Greedy, hand, middle, "pass, pass, pass"), "swap 3c 7c");
        QVERIFY(QRegularExpression("^swap [QJ]d (6d|4h)$")
                    .match(moveOf(Level::Normal, hand, middle, "pass, pass, pass"))
                    .hasMatch());
    }

    void cardsThatAPlayerCannotSeeChangeNothing()
    {
        int changed = 0;
        for (Seed seed = 0; seed < 8; ++seed) {
            Random random(seed);
            State state = start({.seats = 2 + static_cast<int>(seed),
                                 .knockAfterSwap = seed > 3,
                                 .wholeHandSwap = seed > 3,
                                 .freeLastTurn = seed % 2 == 0,
                                 .knockFaceDown = seed % 3 == 0},
                                seed);
            Memory memory;
            while (state.table.isPlaying()) {
                const State other = withOtherSecrets(state, memory, random);
                changed += other.hands != state.hands ? 1 : 0;
                const Seat seat = state.table.turn;
                Command move;
                for (const Level level : {Level::Easy, Level::Normal, Level::Greedy, Level::Hard}) {
                    move = chooseMove(level, viewFor(state, seat), memory, random);
                    QCOMPARE(notation(chooseMove(level, viewFor(other, seat), memory, random)),
                             notation(move));
                    QVERIFY(!check(state, move));
                }
                play(state, move, [&](const auto &event) { memory.see(event); });
            }
        }
        QVERIFY(changed > 50);
    }

    void imaginedHandsKeepSeenCardsAndExplainTheKnock()
    {
        State state =
            tableOf({"9c 8d 7h 6s Kc", "Qc Qd 8h 5s 2c"}, "5c Td 4h 3s 2d", {.wilds = false});
        const Memory memory = memoryOf(playAll(state, "pass, pass, swap Kc 5c, pass, knock"));
        Random random(2);
        const View view = viewFor(state, {1});
        const Inference inference(view, memory, 4000, random);
        int madeHands = 0;
        for (int sample = 0; sample < 1000; ++sample) {
            const State imagined = inference.imagine(random);
            QVERIFY(viewFor(imagined, {1}) == view);
            QVERIFY(holds(imagined.hands[0], cardOf("5c")));
            for (const Card card : imagined.hands[0])
                QVERIFY(!holds(*view.hand, card) && !holds(*view.middle, card));
            madeHands += strengthOf(imagined.hands[0], {}).category() >= Category::Straight ? 1 : 0;
        }
        // Of hands dealt at random, fewer than 10 in 1,000 are so good.
        QVERIFY2(madeHands > 500, qPrintable(QString::number(madeHands)));
    }

    void adviceKnowsACertainLossFromASafeHand()
    {
        State state = tableOf({"9c 8d 7h 6s Kc", "Qc Jd 8h 4s 2c"}, "Ac Ad Ah As Kd",
                              {.wilds = false, .wholeHandSwap = true});
        State safe = state;
        const Memory memory = memoryOf(playAll(state, "pass, pass, swap all, pass, knock"));
        const Advice doomed = advise(viewFor(state, {1}), memory, Random(1));
        QCOMPARE(doomed.riskPercent(), 100);
        QCOMPARE(doomed.reason, Advice::Reason::BestForced);

        const Memory early = memoryOf(playAll(safe, "pass, pass"));
        const Advice advice = advise(viewFor(safe, {0}), early, Random(1));
        QCOMPARE(notation(advice.command), "swap all");
        QCOMPARE(advice.riskPercent(), 0);
        QCOMPARE(advice.reason, Advice::Reason::Improves);
    }

    void eachLevelBeatsTheOneBelow()
    {
        QVERIFY(winsOf(Level::Normal, Level::Greedy, 2000) >= 540);
        QVERIFY(winsOf(Level::Normal, Level::Easy, 2000) >= 700);
        // A short run, to catch a broken player. docs/viuda.md has the long ones.
        QVERIFY(winsOf(Level::Hard, Level::Greedy, 30) >= 12);
    }

    void equalPlayersWinEqually()
    {
        const Share rate = Share::of(winsOf(Level::Greedy, Level::Greedy, 4000), 4000);
        QVERIFY(rate.low < 0.25 && 0.25 < rate.high);
        QCOMPARE(qRound(1e4 * Share::of(50, 100).low), 4038);
        QCOMPARE(qRound(1e4 * Share::of(0, 10).high), 2775);
    }
};

SOBREMESA_SUITE(PlayersTest)

} // namespace sobremesa::viuda

#include "players_test.moc"
