#include "tests/core/viuda/tables.h"

namespace sobremesa::viuda {

class RulesTest : public QObject
{
    Q_OBJECT

    static State threeSeats(const Setup &setup = {})
    {
        return tableOf({"Kc Kd Kh 4s 3c", "Qc Qd 8h 5s 2c", "9c 8d 7h 6s 5c"}, "Jc Td 4h 3s 2d",
                       setup);
    }

    static State faceUp(const Setup &setup = {})
    {
        State state = threeSeats(setup);
        playAll(state, "pass, pass, pass");
        return state;
    }

    static std::optional<Refusal> refusalOf(const State &state, const QString &command)
    {
        return check(state, parseCommand(command).value());
    }

    /// The first seat swaps back and forth, so that the passes never end the round.
    static std::vector<Event> playLaps(State &state, int laps)
    {
        std::vector<Event> events;
        for (int lap = 0; lap < laps; ++lap)
            events = playAll(state, holds(state.middle, cardOf("2d")) ? "swap 3c 2d, pass, pass"
                                                                      : "swap 2d 3c, pass, pass");
        return events;
    }

private slots:
    void aSeedAlwaysDealsTheSame()
    {
        const State state = start({}, 7);
        QCOMPARE(state.table.dealer, Seat{1});
        QCOMPARE(state.table.turn, Seat{2});
        QVERIFY(std::ranges::is_permutation(state.hands[0], parseHand("6s 6c Ad Kc 3s")));
        QCOMPARE(state.middle, parseHand("4c 2d 8c 4d Jc"));
        QCOMPARE(state.table.chips, (PerSeat<int>{3, 3, 3, 3, 0}));
    }

    void faceDownOneCanOnlyTakeOrPass()
    {
        const State state = threeSeats({.wholeHandSwap = true});
        for (const char *command : {"knock", "swap 3c 2d", "swap all"})
            QCOMPARE(refusalOf(state, command), Refusal::WidowIsFaceDown);
        QCOMPARE(refusalOf(state, "deal"), Refusal::RoundInPlay);
        QVERIFY(!viewFor(state, {0}).middle);
    }

    void takingTheWidowLeavesTheOldHandFaceUp()
    {
        State state = threeSeats();
        playAll(state, "pass, take");
        QCOMPARE(state.hands[1], parseHand("Jc Td 4h 3s 2d"));
        QCOMPARE(viewFor(state, {0}).middle, parseHand("Qc Qd 8h 5s 2c"));
        QCOMPARE(state.table.turn, Seat{2});
        QCOMPARE(refusalOf(state, "take"), Refusal::WidowIsFaceUp);
        // The face-down pass does not count towards the showdown.
        playAll(state, "pass, pass");
        QVERIFY(state.table.isPlaying());
    }

    void ifNobodyTakesItTheWidowIsTurnedUp()
    {
        const State state = faceUp();
        QCOMPARE(viewFor(state, {1}).middle, parseHand("Jc Td 4h 3s 2d"));
        QCOMPARE(state.table.turn, Seat{0});
        QCOMPARE(state.table.lap(), 1);
        QCOMPARE(refusalOf(state, "swap Qc Jc"), Refusal::NotInHand);
        QCOMPARE(refusalOf(state, "swap Kc Qc"), Refusal::NotInMiddle);
    }

    void aSwapRestartsTheCountOfPasses()
    {
        State state = faceUp();
        playAll(state, "pass, pass, swap 5c Td, pass, pass");
        QVERIFY(state.table.isPlaying());
        const auto events = playAll(state, "pass");
        QCOMPARE(std::get<Showdown>(events.back()).cause, Showdown::Cause::AllPassed);
        QCOMPARE(state.table.chips, (PerSeat<int>{3, 2, 3}));
        QCOMPARE(refusalOf(state, "pass"), Refusal::RoundOver);
    }

    void aKnockForcesOneSwapEvenIfItSpoilsAHand()
    {
        State state = faceUp({.knockAfterSwap = true, .wholeHandSwap = true});
        playAll(state, "knock");
        for (const char *command : {"pass", "knock", "swap all", "swap 2c Jc knock"})
            QCOMPARE(refusalOf(state, command), Refusal::MustSwap);
        const auto events = playAll(state, "swap 2c Jc, swap 9c 2d");
        QCOMPARE(std::get<Showdown>(events.back()).cause, Showdown::Cause::Knock);
        QCOMPARE(state.table.chips, (PerSeat<int>{3, 3, 2}));
    }

    void theTenthLapIsAnnouncedAndEndsTheRound()
    {
        State state = faceUp();
        QVERIFY(std::holds_alternative<LastLapBegan>(playLaps(state, 9).back()));
        QCOMPARE(state.table.lap(), 10);
        QCOMPARE(std::get<Showdown>(playLaps(state, 1).back()).cause,
                 Showdown::Cause::LastLapEnded);
    }

    void aKnockInTheTenthLapStillGivesTheForcedSwaps()
    {
        State state = faceUp();
        playLaps(state, 9);
        playAll(state, "swap 2d 3c, pass, knock, swap 3c Jc");
        QVERIFY(state.table.isPlaying());
        QCOMPARE(std::get<Showdown>(playAll(state, "swap 2c Td").back()).cause,
                 Showdown::Cause::Knock);
    }

    void allWhoTieForLowestLoseAChip()
    {
        State state = tableOf({"Kc Qd 9h 4s 3c", "Kd Qh 9s 4c 3d", "2c 2d 7h 6s 5c"},
                              "Jc Td 4h 3s 8d", {.chips = 1});
        const auto events = playAll(state, "pass, pass, pass, pass, pass, pass");
        QCOMPARE(state.table.chips, (PerSeat<int>{0, 0, 1}));
        QCOMPARE(std::get<Won>(events.back()).seat, Seat{2});
        QCOMPARE(refusalOf(state, "deal"), Refusal::GameOver);
    }

    void aTieThatWouldPutEveryoneOutCostsNothing()
    {
        State state = tableOf({"Kc Qd 9h 4s 3c", "Kd Qh 9s 4c 3d"}, "Jc Td 4h 3s 8d", {.chips = 1});
        State uneven = state;
        playAll(state, "pass, pass, pass, pass, deal");
        QCOMPARE(state.table.chips, (PerSeat<int>{1, 1}));
        QCOMPARE(state.table.wild(), Rank::Two);

        uneven.table.chips[1] = 2;
        playAll(uneven, "pass, pass, pass, pass");
        QCOMPARE(uneven.table.chips, (PerSeat<int>{0, 1}));
    }

    void playAndTheDealSkipThoseWhoAreOut()
    {
        State state = faceUp({.chips = 1});
        state.table.dealer = {0};
        playAll(state, "pass, pass, pass, deal");
        QCOMPARE(state.table.dealer, Seat{2});
        QCOMPARE(state.table.turn, Seat{0});
        QVERIFY(!viewFor(state, {1}).hand);
        playAll(state, "pass");
        QCOMPARE(state.table.turn, Seat{2});
    }

    void theWildRankGoesRound()
    {
        QString ranks;
        for (int round = 1; round <= 15; ++round)
            ranks += Card(*Table{.round = round}.wild(), Suit::Clubs).text().front();
        QCOMPARE(ranks, "A23456789TJQKA2");
        QVERIFY(!Table{.setup = {.wilds = false}}.wild());
    }

    void houseRulesAreOffUntilChosen()
    {
        QCOMPARE(refusalOf(faceUp(), "swap all"), Refusal::NeedsHouseRule);
        QCOMPARE(refusalOf(faceUp(), "swap 3c 2d knock"), Refusal::NeedsHouseRule);

        State state = faceUp({.knockAfterSwap = true, .wholeHandSwap = true});
        playAll(state, "swap all, swap 2c Kc knock");
        QCOMPARE(state.hands[0], parseHand("Jc Td 4h 3s 2d"));
        QCOMPARE(state.hands[1], parseHand("Qc Qd 8h 5s Kc"));
        QCOMPARE(state.table.knocker, Seat{1});
    }

    void theNotationIsStrict()
    {
        for (const char *text : {"take", "pass", "knock", "deal", "swap Tc Ah", "swap 2c Ah knock",
                                 "swap all", "swap all knock"})
            QCOMPARE(notation(parseCommand(text).value()), text);
        for (const char *text :
             {"", "swap", "swap 2c", "swap 1c Ah", "pass knock", "swap 2c Ah 3d", "Pass"})
            QVERIFY2(!parseCommand(text), text);
    }
};

SOBREMESA_SUITE(RulesTest)

} // namespace sobremesa::viuda

#include "rules_test.moc"
