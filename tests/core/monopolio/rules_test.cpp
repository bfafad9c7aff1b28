#include "core/monopolio/rules.h"
#include "tests/support/suite.h"

#include <numeric>
#include <set>

namespace sobremesa::monopolio {
namespace {

/// A game in which it is that player's turn, that many steps before the square.
View approaching(int square, int steps, Seat player, const Settings &settings = {})
{
    View view = start(settings, 0).view;
    view.turn = player;
    view.positions[player.index] = Square{square}.after(squareCount - steps);
    return view;
}

Turn scripted(View &view, Dice dice)
{
    Turn played;
    playTurn(view, dice, Overloaded{[&](const Turn &turn) { played = turn; }, NoEvents{}});
    return played;
}

/// The multiplier of each round, until the game stops.
QList<Money> multipliersOf(State &state)
{
    QList<Money> multipliers;
    const auto note = [&](const Turn &turn) {
        if (turn.player.index == 0)
            multipliers.append(turn.multiplier);
    };
    while (!play(state, Roll{}, Overloaded{note, NoEvents{}})) {
    }
    return multipliers;
}

constexpr Settings deepPockets{.startMoney = 1'000'000'000, .chanceFee = 1, .rentPerPip = 1};

} // namespace

class RulesTest : public QObject
{
    Q_OBJECT

private slots:
    void everySquareChargesEveryPlayerAsTheTableSays()
    {
        const QList<QList<int>> owned{
            {2, 8, 13, 19, 22}, {3, 7, 11, 17, 24}, {5, 9, 15, 20, 23}, {6, 12, 14, 18, 21}};
        for (int i = 0; i < squareCount * playerCount * Dice::faces; ++i) {
            const int square = i % squareCount + 1;
            const int player = i / squareCount % playerCount;
            const int die = i / squareCount / playerCount + 1;
            View view = approaching(square, 2, {player});
            const Turn turn = scripted(view, {1, 1, die});

            Balances expected{1500, 1500, 1500, 1500};
            expected[player] += square <= 2 ? 200 : 0;
            const auto owner =
                std::ranges::find_if(owned, [&](const auto &own) { return own.contains(square); }) -
                owned.begin();
            const bool isChance = QList{4, 10, 16}.contains(square);
            const bool isRent = owner != playerCount && owner != player;
            if (isChance || isRent) {
                QVERIFY(turn.payee && turn.payee->index != player);
                expected[player] -= isChance ? 100 : 10 * die;
                expected[isChance ? turn.payee->index : owner] += isChance ? 100 : 10 * die;
            }
            QCOMPARE(turn.to.number, square);
            QCOMPARE(turn.payee.has_value(), isChance || isRent);
            QCOMPARE(turn.rentDie, isRent ? die : 0);
            QCOMPARE(view.balances, expected);
            QCOMPARE(turn.balances, expected);
        }
    }

    void playersMoveInOrderAndDoublesMeanNothing()
    {
        View view = start({}, 0).view;
        for (int i = 0; i < 5; ++i) {
            const Turn turn = scripted(view, {6, 6, 1});
            QCOMPARE(turn.player.index, i % 4);
            QCOMPARE(turn.round, 1 + i / 4);
            QCOMPARE(turn.to.number, i < 4 ? 13 : 1);
            QCOMPARE(turn.salary, i < 4 ? 0 : 200);
        }
    }

    void theSalaryComesBeforeTheRent()
    {
        View view = approaching(3, 7, {0});
        view.balances[0] = 10;
        const Turn turn = scripted(view, {3, 4, 6});
        QCOMPARE(turn.salary, 200);
        QCOMPARE(turn.paid, 60);
        QCOMPARE(view.balances, (Balances{150, 1560, 1500, 1500}));
        QCOMPARE(view.phase, Phase::Playing);
    }

    void nobodyPaysMoreThanTheyHave()
    {
        for (const Money balance : {25, 60, 61}) {
            View view = approaching(9, 4, {1});
            view.balances[1] = balance;
            const Turn turn = scripted(view, {2, 2, 6});
            QCOMPARE(turn.due, 60);
            QCOMPARE(turn.paid, balance == 25 ? 25 : 60);
            QCOMPARE(view.balances[2], 1500 + turn.paid);
            QCOMPARE(view.bankrupt == Seat{1}, balance <= 60);
            QCOMPARE(view.phase, balance <= 60 ? Phase::Over : Phase::Playing);
            QCOMPARE(view.round, 1);
        }
    }

    void equalsShareTheWin()
    {
        const View view{.balances = {7, 0, 7, 6}};
        QVERIFY(wins(view, {0}) && wins(view, {2}));
        QVERIFY(!wins(view, {1}) && !wins(view, {3}));
    }

    void theDiceAreExactlyFair()
    {
        std::set<std::array<int, 3>> distinct;
        std::array<int, playerCount> rivals{};
        for (const Dice dice : allThrows) {
            const std::array faces{dice.first, dice.second, dice.third};
            QVERIFY(std::ranges::min(faces) >= 1 && std::ranges::max(faces) <= 6);
            distinct.insert(faces);
            ++rivals[dice.rivalOf({2}).index];
        }
        QCOMPARE(distinct.size(), allThrows.size());
        QCOMPARE(rivals, (std::array{72, 72, 0, 72}));
    }

    void inflationDoublesTheChargesButNotTheSalary()
    {
        Settings settings = deepPockets;
        settings.doubleEvery = Settings::inflation().doubleEvery;
        settings.rounds = 13;
        State state = start(settings, 1);
        QCOMPARE(multipliersOf(state), (QList<Money>{1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 8}));

        for (const int square : {4, 5}) {
            View view = approaching(square, 6, {0}, Settings::inflation());
            view.multiplier = 4;
            const Turn turn = scripted(view, {3, 3, 5});
            QCOMPARE(turn.salary, 200);
            QCOMPARE(turn.due, square == 4 ? 400 : 200);
        }
    }

    void theMultiplierStopsWhereTheLargestRentStillFits()
    {
        View view = approaching(5, 2, {3}, {.rentPerPip = 1'000'000, .doubleEvery = 1});
        view.multiplier = Money{1} << 40;
        View spared = view;
        QCOMPARE(scripted(view, {1, 1, 6}).due, 6'597'069'766'656'000'000);
        scripted(spared, {1, 2, 6});
        QCOMPARE(spared.round, 2);
        QCOMPARE(spared.multiplier, Money{1} << 40);
    }

    void theLimitWaitsForOneOfThreeChoices()
    {
        State state = start(deepPockets, 1);
        QCOMPARE(play(state, Finish{}, NoEvents{}), Refusal::NotAtLimit);
        QCOMPARE(multipliersOf(state), QList<Money>(30, 1));
        QCOMPARE(play(state, Roll{}, NoEvents{}), Refusal::ChooseFirst);

        State more = state;
        QVERIFY(!play(more, PlayMore{}, NoEvents{}));
        QCOMPARE(multipliersOf(more), QList<Money>(30, 1));
        QCOMPARE(more.view.round, 60);

        State inflated = state;
        QVERIFY(!play(inflated, GoOnWithInflation{}, NoEvents{}));
        QCOMPARE(multipliersOf(inflated).first(9), (QList<Money>{2, 2, 2, 2, 4, 4, 4, 4, 8}));
        QVERIFY(inflated.view.bankrupt);

        QVERIFY(!play(state, Finish{}, NoEvents{}));
        QVERIFY(!state.view.bankrupt);
        QCOMPARE(play(state, PlayMore{}, NoEvents{}), Refusal::GameOver);
    }

    void goingOnDoublesOnceEvenWhenADoublingWasDue()
    {
        Settings settings = deepPockets;
        settings.doubleEvery = settings.rounds = 2;
        State state = start(settings, 1);
        multipliersOf(state);
        play(state, GoOnWithInflation{}, NoEvents{});
        QCOMPARE(multipliersOf(state).first(5), (QList<Money>{2, 2, 2, 2, 4}));
    }

    void noChoiceGoesOnForEver()
    {
        View view{.phase = Phase::AtLimit, .round = mostRounds - 7};
        QCOMPARE(roundsToAdd(view), 7);
        view.round = mostRounds;
        QCOMPARE(check(view, PlayMore{}), Refusal::TooManyRounds);
        QVERIFY(!check(view, GoOnWithInflation{}));
        view.round += roundsWithDoubling;
        QCOMPARE(check(view, GoOnWithInflation{}), Refusal::TooManyRounds);
        QVERIFY(!check(view, Finish{}));
    }

    void randomPlayConservesMoneyAndRefusalsChangeNothing()
    {
        const std::array<Command, 4> commands{Roll{}, GoOnWithInflation{}, PlayMore{}, Finish{}};
        for (Seed seed = 0; seed < 3000; ++seed) {
            Random random(seed);
            const Settings settings{1 + random.below(3000), random.below(300),
                                    1 + random.below(200),  1 + random.below(40),
                                    random.below(6),        1 + random.below(30)};
            State state = start(settings, seed);
            Money total = playerCount * settings.startMoney;
            const auto count = [&](const Turn &turn) { total += turn.salary; };
            while (state.view.phase != Phase::Over) {
                const State before = state;
                if (play(state, random.pick(commands), Overloaded{count, NoEvents{}}))
                    QVERIFY(state == before);
                const Balances &balances = state.view.balances;
                QCOMPARE(std::accumulate(balances.begin(), balances.end(), Money{0}), total);
                QCOMPARE(std::ranges::min(balances) > 0, !state.view.bankrupt);
                QVERIFY(std::ranges::min(balances) >= 0);
            }
        }
    }
};

SOBREMESA_SUITE(RulesTest)

} // namespace sobremesa::monopolio

#include "rules_test.moc"
