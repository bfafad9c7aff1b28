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
        return {fewestSeats + random.below(4), 1 + random.below(3), random.below(4) != 0,
                random.below(2) == 0, random.below(2) == 0};
    }

    /// Often illegal.
    static Command anyCommand(const State &state, Random &random)
    {
        const bool knocks = random.below(8) == 0;
        const Card give = random.pick(state.hands[state.table.turn.index]);
        const Card stray(random.below(deckSize));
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
               seen >> deckSize == 0;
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
        for (Seed seed = 0; seed < 4000; ++seed) {
            Random random(~seed);
            const Setup setup = anySetup(random);
            State state = start(setup, seed);
            State replayed = state;
            int lost = 0;
            const auto count = Overloaded{[&](const Showdown &showdown) {
                                              for (const auto &shown : showdown.seats)
                                                  lost += shown && shown->lostChip ? 1 : 0;
                                          },
                                          NoEvents{}};
            while (state.table.phase != Phase::Over) {
                const Command command = anyCommand(state, random);
                // Only accepted commands reach the copy, so a refusal that changed anything shows.
                if (!play(state, command, count))
                    play(replayed, command, NoEvents{});
                QVERIFY(state == replayed);
                QVERIFY(hasDifferentCards(state));
                QCOMPARE(chipsOf(state.table) + lost, setup.seats * setup.chips);
                QVERIFY(!state.table.isPlaying() || state.table.isIn(state.table.turn));
            }
            QCOMPARE(state.table.playersIn(), 1);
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

    void aBadSetupIsRefusedWithItsCause()
    {
        const auto errorFor = [](const Record &record) {
            return test::errorOf([&] { gameRules().start(record); });
        };
        VERIFY_CONTAINS(errorFor(recordOf({.chips = 11}, 1)), "setup.chips");
        VERIFY_CONTAINS(errorFor(recordOf({.seats = 6}, 1)), "6 seats");
        Record record = recordOf({}, 1);
        record.seats[2] = {.kind = Participant::Kind::Computer, .level = "genius"};
        VERIFY_CONTAINS(errorFor(record), "seats[2].level");
    }
};

SOBREMESA_SUITE(MatchTest)

} // namespace sobremesa::viuda

#include "match_test.moc"
