#include "core/viuda/match.h"
#include "tests/core/viuda/tables.h"

namespace sobremesa::viuda {

class HouseRulesTest : public QObject
{
    Q_OBJECT

    static constexpr auto allPass = "pass, pass, pass, pass, pass, pass";

    /// The second seat has the lowest hand.
    static State oneLowest(const Options &rules)
    {
        return tableOf({"Kc Kd Kh 4s 3c", "Qc Qd 8h 5s 2c", "9c 8d 7h 6s 5c"}, "Jc Td 4h 3s 2d",
                       rules);
    }

    /// The first two tie for it.
    static State twoLowest(const Options &rules)
    {
        return tableOf({"Kc Qd 9h 4s 3c", "Kd Qh 9s 4c 3d", "2c 2d 7h 6s 5c"}, "Jc Td 4h 3s 8d",
                       rules);
    }

private slots:
    void nineSeatsTakeFiftyCardsAndJokersAreDealtOnlyIfAsked()
    {
        for (const bool jokers : {false, true}) {
            QSet<QString> ever;
            for (Seed seed = 0; seed < 5; ++seed) {
                const State state = start({.seats = 9, .jokers = jokers}, seed);
                QSet<QString> dealt;
                for (int row = 0; row <= mostSeats; ++row) {
                    for (const Card card : row < mostSeats ? state.hands[row] : state.middle)
                        dealt << card.text();
                }
                QCOMPARE(dealt.size(), 50);
                ever += dealt;
            }
            QCOMPARE(ever.size(), jokers ? 54 : 52);
            QCOMPARE(ever.contains("X1") && ever.contains("X2"), jokers);
        }
    }

    void aJokerIsWildWhereNoRankIs()
    {
        State state = tableOf({"X1 Kd 9h 4s 3c", "Qc Qd 8h 5s 2c"}, "Jc Td 4h 3s X2",
                              {.wilds = false, .jokers = true});
        State other = state;
        playAll(state, "pass, pass, pass, pass");
        QCOMPARE(state.table.chips, (PerSeat<int>{3, 2}));
        playAll(other, "pass, pass, pass, swap 2c X2, pass, pass");
        QCOMPARE(other.table.chips, (PerSeat<int>{2, 3}));
    }

    void aChildCanHaveMoreChips()
    {
        State state = oneLowest({.chips = 1, .seatChips = {0, 6}});
        playAll(state, allPass);
        QCOMPARE(state.table.chips, (PerSeat<int>{1, 5, 1}));
        QCOMPARE(state.table.pot(), 1);
    }

    void theWildFollowsThePot()
    {
        State state = twoLowest({.wildByPot = true});
        QCOMPARE(state.table.wild(), Wild());
        playAll(state, allPass);
        QCOMPARE(state.table.wild(),
                 Wild()); // The hands on the table are still read by the old one.
        QCOMPARE(std::get<Dealt>(playAll(state, "deal").back()).wild, Rank::Two);
        QCOMPARE(start(potAndLife, 1).table.wild(), Rank::Ace);
        QCOMPARE((Table{.setup = potAndLife, .potAtDeal = 13}.wild()), Rank::King);
        QCOMPARE((Table{.setup = potAndLife, .potAtDeal = 14}.wild()), Rank::Ace);
    }

    void theLifeSavesALastChipOnce()
    {
        State state = oneLowest({.chips = 1, .wildByPot = true, .life = true});
        State again = state;
        const auto events = playAll(state, allPass);
        QVERIFY(std::get<Showdown>(events.back()).seats[1]->savedByLife);
        QCOMPARE(state.table.chips, (PerSeat<int>{1, 1, 1}));
        playAll(state, "deal");
        QCOMPARE(state.table.wild(), Rank::Ace); // No chip went to the pot.

        again.table.isLifeSpent = state.table.isLifeSpent;
        QCOMPARE(std::get<WentOut>(playAll(again, allPass).back()).seat, Seat{1});
    }

    void theLifeIsKeptUntilSomeoneWouldGoOut()
    {
        State state = oneLowest({.chips = 2, .life = true});
        playAll(state, allPass);
        QCOMPARE(state.table.chips, (PerSeat<int>{2, 1, 2}));
        QVERIFY(!state.table.isLifeSpent);
    }

    void theLifeWithATie()
    {
        State both = twoLowest({.chips = 1, .life = true});
        playAll(both, allPass);
        QCOMPARE(both.table.chips, (PerSeat<int>{1, 1, 1}));
        QVERIFY(both.table.isLifeSpent);

        State uneven = twoLowest({.chips = 1, .life = true, .seatChips = {3}});
        playAll(uneven, allPass);
        QCOMPARE(uneven.table.chips, (PerSeat<int>{2, 1, 1}));
        QVERIFY(uneven.table.isLifeSpent);

        State everyone = tableOf({"Kc Qd 9h 4s 3c", "Kd Qh 9s 4c 3d"}, "Jc Td 4h 3s 8d",
                                 {.chips = 1, .life = true});
        playAll(everyone, "pass, pass, pass, pass");
        QCOMPARE(everyone.table.chips, (PerSeat<int>{1, 1}));
        QVERIFY(!everyone.table.isLifeSpent);
    }

    void inAFreeLastTurnOneMayPassButNotKnock()
    {
        State state =
            oneLowest({.knockAfterSwap = true, .wholeHandSwap = true, .freeLastTurn = true});
        playAll(state, "pass, pass, pass, knock");
        for (const char *command : {"knock", "swap all", "swap 2c Jc knock"})
            QCOMPARE(check(state, parseCommand(command).value()), Refusal::AlreadyKnocked);
        QCOMPARE(std::get<Showdown>(playAll(state, "swap 2c Jc, pass").back()).cause,
                 Showdown::Cause::Knock);
        QCOMPARE(state.table.chips, (PerSeat<int>{3, 2, 3}));
    }

    void aKnockFaceDownTurnsTheWidow()
    {
        State state = oneLowest({.knockFaceDown = true});
        QCOMPARE(playAll(state, "pass, knock"),
                 (std::vector<Event>{Passed{{0}}, Knocked{{1}},
                                     WidowTurned{parseHand("Jc Td 4h 3s 2d")}}));
        QCOMPARE(check(state, TakeWidow{}), Refusal::WidowIsFaceUp);
        QCOMPARE(check(state, Pass{}), Refusal::MustSwap);
        playAll(state, "swap 9c 2d");
        QVERIFY(state.table.isPlaying());
        playAll(state, "swap 3c Jc");
        QCOMPARE(state.table.chips, (PerSeat<int>{3, 3, 2}));
    }

    void thoseWhoGoOutTogetherShareAPlace()
    {
        Rules::State state{twoLowest({.chips = 1})};
        History history = Rules::seenAtFirst(state);
        for (const Event &event : playAll(state, allPass))
            history.see(event);
        QCOMPARE(Rules::result(state, history).value().places, (QList{2, 2, 1}));
    }
};

SOBREMESA_SUITE(HouseRulesTest)

} // namespace sobremesa::viuda

#include "house_rules_test.moc"
