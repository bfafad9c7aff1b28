#include "core/viuda/computer.h"
#include "core/viuda/evaluator.h"
#include "core/viuda/review.h"
#include "core/viuda/risk.h"
#include "tests/core/viuda/tables.h"

namespace sobremesa::viuda {

class HintsTest : public QObject
{
    Q_OBJECT

    static Aim aimAfter(const QString &hand, const QString &middle, const QString &move)
    {
        State state = tableOf({hand, "2c 2d 2s 3c 3d"}, middle, {.wilds = false});
        playAll(state, "pass, pass");
        return aimOf(viewFor(state, {0}), parseCommand(move).value());
    }

    static std::optional<Regret> regretAfter(State state, const QString &commands)
    {
        std::vector<Event> events = playAll(state, commands);
        events.insert(events.begin(), Dealt{1, state.table.dealer, state.table.wild()});
        return costliestTurn(events, state.table, {0});
    }

private slots:
    void aMoveSaysWhatItIsFor()
    {
        const Aim flush = aimAfter("Kh 9h 4h Qs 7c", "2h Jc 8d 6s 3s", "swap 7c 2h");
        QCOMPARE(flush.kind, Aim::Kind::Draws);
        QCOMPARE(flush.strength.category(), Category::Flush);
        QCOMPARE(flush.card.suit(), Suit::Hearts);

        const Aim waiting = aimAfter("Kh 9h 4h Qs 7c", "2h Jh 8d 6s 3s", "swap 7c 2h");
        QCOMPARE(waiting.kind, Aim::Kind::Completes);
        QCOMPARE(waiting.card, cardOf("Jh"));

        const Aim straight = aimAfter("9h 8c 6d Ks Qc", "5s Jc Jd 2h 3s", "swap Ks 5s");
        QCOMPARE(straight.strength.category(), Category::Straight);
        QCOMPARE(straight.card.rank(), Rank::Seven);

        QCOMPARE(aimAfter("Kh 9h 4h 5h 7c", "2h Jc 8d 6s 3s", "swap 7c 2h").kind, Aim::Kind::None);
        QCOMPARE(aimAfter("Kh 9h 4h 5h 7c", "2h Jc 8d 6s 3s", "knock").kind, Aim::Kind::None);
    }

    /// A short run, to catch a broken estimate. bench_hints has the long one.
    void highRisksAreAsHighAsWhatHappens()
    {
        int hints = 0;
        int stated = 0;
        int lost = 0;
        for (Seed seed = 0; hints < 200; ++seed) {
            State state = start({.seats = seed % 2 == 0 ? 3 : 8}, seed);
            Memory memory;
            int risk = 0;
            while (state.table.isPlaying()) {
                const View view = viewFor(state, state.table.turn);
                Command move = chooseMove(Level::Normal, view, memory, Random(seed));
                if (view.seat == Seat{0} && view.table.knocker &&
                    strengthOf(handAfter(view, move), view.table.wild()).category() <=
                        Category::Pair) {
                    const Advice advice = advise(view, memory, Random(seed));
                    risk = advice.riskPercent();
                    move = advice.command;
                }
                play(state, move, [&](const auto &event) { memory.see(event); });
            }
            if (risk >= 50) {
                ++hints;
                stated += risk;
                lost += state.table.chips[0] < 3 ? 100 : 0;
            }
        }
        QVERIFY2(std::abs(stated - lost) < 8 * hints,
                 qPrintable(QString("%1 and %2").arg(stated / hints).arg(lost / hints)));
    }

    void onlyAKnockThatWillAlmostSurelyLoseIsRash()
    {
        for (const auto &[hand, isRash] :
             {std::pair("9h 7c 5d 4s 2h", true), {"Kh Kc Kd 4s 2h", false}}) {
            State state = tableOf({hand, "2c 2d 2s 3c 3d", "Ac Ad As 4c 4d"}, "Qc Jd 8s 6c 6d",
                                  {.wilds = false});
            const Memory memory = memoryOf(playAll(state, "pass, pass, pass"));
            QCOMPARE(isRashKnock(viewFor(state, {0}), memory, Knock{}), isRash);
            QVERIFY(!isRashKnock(viewFor(state, {0}), memory, Pass{}));
        }
    }

    void theCostliestTurnIsTheOneThatThrewTheHandAway()
    {
        const QString moves =
            "pass, pass, pass, swap 3c Td, pass, pass, swap Kh 2d knock, swap 2c Jc, swap 2h 3s";
        const auto tableWith = [](const QString &second) {
            return tableOf({"Kc Kd Kh 4s 3c", second, "9c 9d 9h 6s 2h"}, "Jc Td Ks 3s 2d",
                           {.wilds = false, .knockAfterSwap = true});
        };
        const auto regret = regretAfter(tableWith("Qc Qd Qh 5s 2c"), moves);
        QVERIFY(regret);
        QCOMPARE(regret->turn, 3);
        QCOMPARE(notation(regret->played), "swap Kh 2d knock");
        QCOMPARE(regret->view.hand, parseHand("Kc Kd Kh 4s Td"));
        QCOMPARE(regret->view.middle, parseHand("Jc 3c Ks 3s 2d"));
        QVERIFY(holds(regret->better.result, cardOf("Ks")));
        QVERIFY(regret->riskPercent > 20 && regret->better.riskPercent() < 3);

        // What the others turned out to hold changes nothing.
        const auto other = regretAfter(tableWith("Ac Ad 7h 8s 2c"), moves);
        QCOMPARE(other.value().riskPercent, regret->riskPercent);
        QCOMPARE(other->better.losses, regret->better.losses);
    }

    void badLuckIsNobodysFault()
    {
        QVERIFY(!regretAfter(
            tableOf({"Kc Kd Kh 4s 4c", "Ac Ad Ah As 2c"}, "Jc Td 8s 3s 2d", {.wilds = false}),
            "pass, pass, knock, swap 2c Jc"));
    }

    void anyRoundIsTakenBackToWhatItsPlayerSaw()
    {
        Random random(8);
        int found = 0;
        for (int match = 0; match < 25; ++match) {
            Options rules = random.pick(everyRuleSet());
            rules.seats = 2 + match % 8;
            State state = start(rules, match);
            std::vector<Event> events{Dealt{1, state.table.dealer, state.table.wild()}};
            std::vector<std::pair<View, Command>> turns;
            while (state.table.isPlaying()) {
                const View view = viewFor(state, state.table.turn);
                const Command move = random.below(6) == 0 && !check(state, Knock{})
                                         ? Knock{}
                                         : random.pick(legalMoves(view));
                if (view.seat == Seat{0})
                    turns.emplace_back(view, move);
                play(state, move, [&](const auto &event) { events.emplace_back(event); });
            }
            if (const auto regret = costliestTurn(events, state.table, {0})) {
                ++found;
                QVERIFY(turns.at(regret->turn - 1) == std::pair(regret->view, regret->played));
            }
        }
        QVERIFY(found > 10);
    }
};

SOBREMESA_SUITE(HintsTest)

} // namespace sobremesa::viuda

#include "hints_test.moc"
