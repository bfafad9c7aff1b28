#include "core/match/share.h"
#include "core/monopolio/negocios/match.h"
#include "core/monopolio/negocios/phrases.h"
#include "core/monopolio/negocios/tournament.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"

#include <QJsonArray>

#include <cmath>
#include <numeric>

namespace sobremesa::monopolio::negocios {
namespace {

/// Player 1 is to move, from Start, with those dice.
State facing(Throw dice, Money cash = 600)
{
    State state = start(1);
    state.view.dice = dice;
    state.view.balances[0] = cash;
    return state;
}

Turn made(State &state, Move move)
{
    Turn played;
    if (play(state, move, Overloaded{[&](const Turn &turn) { played = turn; }, NoEvents{}}))
        throw Error("The move was refused.");
    return played;
}

/// What is wrong with a turn, by the printed rules, or nothing.
QString flawIn(const View &before, const Turn &turn, const View &after)
{
    const auto total = [](const View &view) {
        return std::accumulate(view.balances.begin(), view.balances.end(), Money{0});
    };
    Throw used{turn.die1, turn.die2, turn.spareDie};
    std::ranges::sort(used, std::greater());
    const int reached = turn.from.number + turn.die1 + turn.die2;
    if (used != before.dice || turn.to.number != (reached - 1) % 24 + 1)
        return "the move";
    if (turn.salary != (reached > 24 ? 200 : 0))
        return "the salary";
    if (turn.multiplier != Money{1} << ((turn.round - 1) / 5))
        return "the multiplier";
    if (total(after) != total(before) + turn.salary - turn.spent)
        return "the money in play";
    if (std::ranges::min(after.balances) < 0 ||
        (std::ranges::min(after.balances) == 0) != (after.phase == Phase::Over))
        return "the end";
    for (Square square{1}; square.number <= squareCount; ++square.number) {
        const Deed deed = after.deedOf(square);
        if ((deed != before.deedOf(square)) != (square == turn.to && turn.spent == 100) ||
            deed.houses > 3 || (deed.owner() && !square.isProperty()))
            return "a deed";
    }
    return {};
}

/// Of 4,000 games, a quarter from each seat.
Share winsAgainstThree(Level level, Level others)
{
    qint64 twelfths = 0;
    for (int seat = 0; seat < playerCount; ++seat) {
        Tournament tournament{{others, others, others, others}, 1000, Seed(2026 + seat)};
        tournament.levels[seat] = level;
        twelfths += tournament.play(2, [](qint64) {}).twelfths[seat];
    }
    return Share::of(twelfths / 12, 4000);
}

QJsonObject matchOf(const QString &seats, const QString &matches, const QString &threads = "2")
{
    return test::runCli({"monopolio", "match", "--seats", seats, "--matches", matches, "--seed",
                         "1", "--threads", threads, "--json"})
        .json();
}

} // namespace

class NegociosTest : public QObject
{
    Q_OBJECT

private slots:
    void aPlaceIsBoughtAndThenBuiltOnThreeTimes()
    {
        State state = facing({6, 4, 1});
        QCOMPARE(routesOf(state.view).size(), 3U);
        QCOMPARE(legalMoves(state.view).size(), 6U);
        for (int visit = 0; visit < 5; ++visit) {
            state.view.turn = {0};
            state.view.positions[0] = {1};
            state.view.dice = {6, 4, 1};
            if (visit == 4)
                break;
            const Turn turn = made(state, {1, true});
            QCOMPARE(turn.to.number, 11);
            QCOMPARE(turn.deed.houses, visit);
            QCOMPARE(turn.balances[0], 500 - 100 * visit);
        }
        QCOMPARE(check(state.view, {1, true}), Refusal::NothingToBuy);
        QCOMPARE(check(state.view, {2, false}), Refusal::NoSuchDie);
    }

    void spendingNeedsMoreThanThePriceAndTheSalaryComesFirst()
    {
        QCOMPARE(check(facing({6, 4, 1}, 100).view, {1, true}), Refusal::TooLittleCash);
        QVERIFY(!check(facing({6, 4, 1}, 101).view, {1, true}));
        State state = facing({3, 2, 1}, 10);
        state.view.positions[0] = {22};
        QCOMPARE(check(state.view, {3, true}), Refusal::NothingToBuy);
        QCOMPARE(made(state, {1, true}).balances[0], 110);
    }

    void rentGoesByTheSpareDieTheHousesAndTheRound()
    {
        const std::array<Money, 4> rents{40, 120, 240, 400};
        for (std::int8_t houses = 0; houses < 4; ++houses) {
            State state = facing({6, 4, 1}, 2000);
            state.view.deeds[8 - 1] = {2, houses};
            state.view.multiplier = 2;
            const Turn turn = made(state, {4});
            QCOMPARE(turn.balances,
                     (Balances{2000 - 2 * rents[houses], 600, 600 + 2 * rents[houses], 600}));
        }
    }

    void onChanceTheSpareDieNamesTheRival()
    {
        const std::array<int, 6> payees{4, 4, 1, 1, 2, 2};
        for (int spare = 1; spare <= 6; ++spare) {
            State state = facing({spare, 2, 1});
            std::ranges::sort(state.view.dice, std::greater());
            state.view.turn = {2};
            const Turn turn = made(state, {spare});
            QVERIFY(turn.to.isChance() && turn.paid == 100);
            QCOMPARE(turn.payee->number(), payees[spare - 1]);
        }
    }

    void aBankruptcyEndsItAndOnlyCashCounts()
    {
        State state = facing({5, 2, 1}, 60);
        state.view.deeds[8 - 1] = {1, 3};
        state.view.balances[2] = 660;
        const Turn turn = made(state, {5});
        QCOMPARE(turn.balances, (Balances{0, 600, 660, 660}));
        QCOMPARE(state.view.bankrupt, Seat{0});
        QVERIFY(!wins(state.view, {1}) && wins(state.view, {2}) && wins(state.view, {3}));
        QCOMPARE(check(state.view, {5}), Refusal::GameOver);
    }

    void randomPlayKeepsTheRulesAndEveryHintIsLegal()
    {
        QSet<int> reasons;
        for (Seed seed = 0; seed < 1000; ++seed) {
            Random random(seed);
            for (State state = start(seed); state.view.phase != Phase::Over;) {
                const View before = state.view;
                const Hint hint = hintFor(before);
                QVERIFY(!check(before, hint.move));
                QCOMPARE(hint.move, chooseMove(Level::Hard, before, random));
                reasons.insert(static_cast<int>(hint.reason));
                const Turn turn = made(state, random.pick(legalMoves(before)));
                QCOMPARE(flawIn(before, turn, state.view), "");
            }
        }
        State early = facing({6, 4, 1});
        early.view.deeds.fill({0});
        reasons.insert(static_cast<int>(hintFor(early.view).reason));
        QCOMPARE(reasons.size(), 8);
    }

    void noLevelWalksIntoABankruptcyThatItCanAvoid()
    {
        State state = facing({6, 2, 1}, 21);
        state.view.deeds[9 - 1] = {1, 3};
        state.view.deeds[8 - 1] = {2, 0};
        for (const Level level : {Level::Easy, Level::Normal, Level::Hard}) {
            for (Seed seed = 0; seed < 20; ++seed)
                QCOMPARE(chooseMove(level, state.view, Random(seed)), (Move{2}));
        }
        VERIFY_CONTAINS(Phrases::hint(state.view, hintFor(state.view)),
                        "Any other choice would bankrupt you.");
    }

    void theYardsticksGiveTheReferenceFigures()
    {
        const auto isClose = [](double value, double reference, double error) {
            return std::abs(value - reference) <= error;
        };
        const QJsonObject four = matchOf("greedy,greedy,greedy,greedy", "1000000");
        QVERIFY(isClose(four["mean_rounds"].toDouble(), 14.95, 0.015));
        const std::array won{0.253, 0.252, 0.249, 0.246};
        const std::array bankrupt{0.264, 0.255, 0.245, 0.235};
        for (int seat = 0; seat < playerCount; ++seat) {
            QVERIFY(isClose(four["win_shares"][seat].toDouble(), won[seat], 0.002));
            QVERIFY(isClose(four["bankruptcies"][seat].toDouble() / 1e6, bankrupt[seat], 0.002));
        }
        const QJsonObject miser = matchOf("greedy,miser,greedy,greedy", "1000000");
        QVERIFY(isClose(miser["mean_rounds"].toDouble(), 16.18, 0.015));
        QVERIFY(isClose(miser["win_shares"][1].toDouble(), 0.228, 0.002));
    }

    void eachLevelBeatsTheOneBelow()
    {
        QVERIFY(winsAgainstThree(Level::Hard, Level::Greedy).low >= 0.38);
        QVERIFY(winsAgainstThree(Level::Hard, Level::Normal).low > 0.25);
        QVERIFY(winsAgainstThree(Level::Normal, Level::Easy).low > 0.25);
        QVERIFY(winsAgainstThree(Level::Normal, Level::Hard).high < 0.25);
        QVERIFY(winsAgainstThree(Level::Easy, Level::Normal).high < 0.25);
    }

    void theCommandIsTheSameOnAnyThreadsAndRefusesByName()
    {
        const QString seats = "easy,normal,hard,miser";
        QCOMPARE(matchOf(seats, "5000", "1")["matches"], 5000);
        QCOMPARE(matchOf(seats, "5000", "1"), matchOf(seats, "5000", "7"));
        const auto run = [](const QString &list, const QString &matches) {
            return test::runCli({"monopolio", "match", "--seats", list, "--matches", matches});
        };
        QVERIFY(run("easy,hard", "1").failed(2, "four players"));
        QVERIFY(run("easy,hard,wise,easy", "1").failed(2, "wise"));
        QVERIFY(run(seats, "0").failed(2, "--matches"));
    }
};

SOBREMESA_SUITE(NegociosTest)

} // namespace sobremesa::monopolio::negocios

#include "negocios_test.moc"
