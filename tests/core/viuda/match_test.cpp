#include "core/match/record_json.h"
#include "core/viuda/advice.h"
#include "core/viuda/match.h"
#include "tests/core/viuda/tables.h"

namespace sobremesa::viuda {

class MatchTest : public QObject
{
    Q_OBJECT

    static Setup anySetup(Random &random)
    {
        Setup setup = random.pick(everyRuleSet());
        setup.seats = fewestSeats + random.below(mostSeats - 1);
        return setup;
    }

    /// Often illegal.
    static Command anyCommand(const State &state, Random &random)
    {
        const bool knocks = random.below(8) == 0;
        const Card give = random.pick(state.hands[state.table.turn.index]);
        const Card stray(random.below(deckSize + jokerCount));
        return random.pick(std::array<Command, 9>{TakeWidow{}, Pass{}, Pass{}, Knock{}, Deal{},
                                                  SwapAll{knocks},
                                                  Swap{give, random.pick(state.middle), knocks},
                                                  Swap{give, stray}, Swap{stray, state.middle[0]}});
    }

    static bool hasDifferentCards(const State &state)
    {
        std::uint64_t seen = 0;
        for (int seat = 0; seat <= mostSeats; ++seat) {
            if (seat < mostSeats && !state.table.isIn({seat}))
                continue;
            for (const Card card : seat < mostSeats ? state.hands[seat] : state.middle)
                seen |= std::uint64_t{1} << card.index();
        }
        return std::popcount(seen) == handSize * (state.table.playersIn() + 1) &&
               seen >> state.table.setup.cardCount() == 0;
    }

    static int chipsOf(const Table &table)
    {
        return std::accumulate(table.chips.begin(), table.chips.end(), 0);
    }

    static Record recordOf(const Setup &setup, Seed seed)
    {
        return gameRules().newRecord(QList<Participant>(setup.seats), toJson(setup), seed);
    }

    static Command anyLegalMove(const ViudaMatch &match, Random &random)
    {
        return match.table().isPlaying()
                   ? random.pick(legalMoves(match.viewFor(match.table().turn)))
                   : Deal{};
    }

private slots:
    void randomPlayBreaksNoInvariant()
    {
        const QList<Options> sets = everyRuleSet();
        QCOMPARE(sets.size(), 192);
        constexpr int sizes = mostSeats - fewestSeats + 1;
        for (int seed = 0; seed < 3 * sizes * sets.size(); ++seed) {
            Random random(~seed);
            Setup setup = sets[seed / sizes % sets.size()];
            setup.seats = fewestSeats + seed % sizes;
            setup.chips = 1 + random.below(3);
            setup.seatChips[random.below(setup.seats)] = random.below(mostChips + 1);
            State state = start(setup, seed);
            State replayed = state;
            const int chips = chipsOf(state.table);
            int lost = 0;
            int lives = 0;
            const auto count = Overloaded{[&](const Showdown &showdown) {
                                              bool saves = false;
                                              for (const auto &shown : showdown.seats) {
                                                  lost += shown && shown->lostChip ? 1 : 0;
                                                  saves = saves || (shown && shown->savedByLife);
                                              }
                                              lives += saves ? 1 : 0;
                                          },
                                          NoEvents{}};
            while (state.table.phase != Phase::Over) {
                const Command command = anyCommand(state, random);
                // Only accepted commands reach the copy, so a refusal that changed anything shows.
                if (!play(state, command, count))
                    play(replayed, command, NoEvents{});
                QVERIFY(state == replayed);
                QVERIFY(hasDifferentCards(state));
                QCOMPARE(chipsOf(state.table) + lost, chips);
                QCOMPARE(state.table.pot(), lost + (setup.life ? 1 : 0));
                QVERIFY(!state.table.isPlaying() || state.table.isIn(state.table.turn));
            }
            QCOMPARE(state.table.playersIn(), 1);
            QCOMPARE(lives, setup.life ? 1 : 0);
        }
    }

    void resumingAfterEachMoveEqualsPlayingOn()
    {
        for (Seed seed = 0; seed < 12; ++seed) {
            Random random(seed);
            Setup setup = anySetup(random);
            setup.chips = 1;
            ViudaMatch straight(recordOf(setup, seed));
            std::unique_ptr<Match> resumed = gameRules().start(straight.record());
            while (!straight.isFinished()) {
                const Command move = anyLegalMove(straight, random);
                QVERIFY(straight.play(move));
                QVERIFY(resumed->playRecorded(notation(move)));
                resumed = Replay::whole(gameRules(), readRecord(writeRecord(resumed->record())));
                for (int seat = 0; seat < setup.seats; ++seat)
                    QVERIFY(qobject_cast<ViudaMatch *>(resumed.get())->viewFor({seat}) ==
                            straight.viewFor({seat}));
            }
            QVERIFY(resumed->record() == straight.record());
        }
    }

    void theResultSaysWhoWonAndWhen()
    {
        Random random(3);
        ViudaMatch match(recordOf({}, 3));
        while (!match.isFinished())
            match.play(anyLegalMove(match, random));
        const Result &result = *match.record().result;
        QCOMPARE(result.mode, "standard");
        for (int seat = 0; seat < 4; ++seat) {
            const bool won = match.table().isIn({seat});
            QCOMPARE(result.seats[seat].outcome, won ? Outcome::Won : Outcome::Lost);
            QCOMPARE(result.seats[seat].figures["chips"], match.table().chips[seat]);
            QVERIFY(result.seats[seat].figures["rounds"] >= (won ? match.table().round : 3));
        }
        QCOMPARE(ViudaMatch(recordOf({.chips = 2}, 3)).mode(), "house");
    }

    void aRecordNeedsTheNewRulesOnlyIfItUsesThem()
    {
        QCOMPARE(recordOf({5, 2, false, true, true}, 1).rulesVersion, 1);
        for (const Setup &setup :
             {Setup{.seats = 6}, Setup{.jokers = true}, Setup{.seatChips = {5}}}) {
            QCOMPARE(recordOf(setup, 1).rulesVersion, 2);
            QCOMPARE(ViudaMatch(recordOf(setup, 1)).table().setup, setup);
        }
    }

    void aBadSetupIsRefusedWithItsCause()
    {
        const auto errorFor = [](const Record &record) {
            return test::errorOf([&] { gameRules().start(record); });
        };
        VERIFY_CONTAINS(errorFor(recordOf({.chips = 11}, 1)), "setup.chips");
        VERIFY_CONTAINS(errorFor(recordOf({.seats = 10}, 1)), "10 seats");
        VERIFY_CONTAINS(errorFor(recordOf({.wilds = false, .wildByPot = true}, 1)), "no wild rank");
        VERIFY_CONTAINS(errorFor(recordOf({.seatChips = {0, 11}}, 1)), "setup.seat_chips[1]");
        Record record = recordOf({}, 1);
        record.seats[2] = {.kind = Participant::Kind::Computer, .level = "genius"};
        VERIFY_CONTAINS(errorFor(record), "seats[2].level");
    }
};

SOBREMESA_SUITE(MatchTest)

} // namespace sobremesa::viuda

#include "match_test.moc"
