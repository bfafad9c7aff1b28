#include "core/monopolio/checker/mistakes.h"

// Each is the true turn, with something changed before or after it.
namespace sobremesa::monopolio::checker {
namespace {

/// With that salary, wherever it goes.
Turn withSalary(View &view, Dice dice, Money salary)
{
    const Money usual = std::exchange(view.settings.salary, 0);
    view.balances[view.turn.index] += salary;
    Turn turn = turnOf(view, dice);
    view.settings.salary = usual;
    turn.salary = salary;
    return turn;
}

Turn withNoSalary(View &view, Dice dice)
{
    return withSalary(view, dice, 0);
}

Turn withSalaryOnLanding(View &view, Dice dice)
{
    const bool lands = view.positions[view.turn.index].after(dice.first + dice.second).isStart();
    return withSalary(view, dice, lands ? view.settings.salary : 0);
}

/// The rent goes by so many of the first die and of the second.
template <int firsts, int seconds>
Turn withRentByMovingDice(View &view, Dice dice)
{
    if (view.positions[view.turn.index].after(dice.first + dice.second).isChance())
        return turnOf(view, dice);
    const Money usual = view.settings.rentPerPip;
    view.settings.rentPerPip = std::min(usual * (firsts * dice.first + seconds * dice.second),
                                        std::numeric_limits<Money>::max() / view.multiplier);
    const Turn turn = turnOf(view, {dice.first, dice.second, 1});
    view.settings.rentPerPip = usual;
    return turn;
}

enum class OwnRent : std::uint8_t { None, ComesBack, IsLost };

/// A seventh face of the third die stands for drawing oneself on Casualidad.
template <OwnRent ownRent>
Turn payingOneself(View &view, Dice dice)
{
    const Seat player = view.turn;
    const Square to = view.positions[player.index].after(dice.first + dice.second);
    const bool drawsOneself = to.isChance() && dice.third > Dice::faces;
    const bool paysOwnRent = ownRent != OwnRent::None && to.isProperty() && to.owner() == player;
    dice.third = std::min(dice.third, Dice::faces);
    const Money fee = view.settings.chanceFee;
    view.settings.chanceFee = drawsOneself ? 0 : fee;
    Turn turn = turnOf(view, dice);
    view.settings.chanceFee = fee;
    if (!drawsOneself && !paysOwnRent)
        return turn;
    turn.payee = player;
    turn.rentDie = paysOwnRent ? dice.third : 0;
    turn.due = turn.multiplier * (paysOwnRent ? view.settings.rentPerPip * dice.third : fee);
    turn.paid = std::min(turn.due, view.balances[player.index]);
    if (paysOwnRent && ownRent == OwnRent::IsLost)
        view.balances[player.index] -= turn.paid;
    turn.balances = view.balances;
    return turn;
}

/// Tokens begin on a square that is written as `first`, and is taken for the board's `actsAs`.
/// With `isStart`, that one square is free whatever the board has there.
template <int first, int actsAs, bool isStart = false>
Turn withSquaresShifted(View &view, Dice dice)
{
    const int steps = dice.first + dice.second;
    Square &position = view.positions[view.turn.index];
    const Square from = position;
    const int reached = from.number - first + steps;
    const int index = reached % squareCount;
    const int onBoard = isStart && index == 0 ? 0 : index + actsAs - 1;
    position = {(onBoard - steps + 2 * squareCount) % squareCount + 1};
    Turn turn = withSalary(view, dice, reached >= squareCount ? view.settings.salary : 0);
    turn.from = from;
    turn.to = position = {index + first};
    return turn;
}

Turn goingBelowZero(View &view, Dice dice)
{
    constexpr Money loan = Money{1} << 58;
    Money &balance = view.balances[view.turn.index];
    balance += loan;
    Turn turn = turnOf(view, dice);
    balance -= loan;
    turn.balances = view.balances;
    return turn;
}

} // namespace

std::vector<std::pair<Mistake, Manner>> mistakenManners()
{
    using enum Mistake;
    constexpr int withOneself = Dice::faces + 1;
    return {{NoSalary, {withNoSalary}},
            {SalaryOnlyOnLanding, {withSalaryOnLanding}},
            {RentWithoutItsDie, {.play = withRentByMovingDice<1, 1>, .throwsRentDie = false}},
            {RentWithoutItsDie, {.play = withRentByMovingDice<1, 0>, .throwsRentDie = false}},
            {RentWithoutItsDie, {.play = withRentByMovingDice<0, 1>, .throwsRentDie = false}},
            {PaysOneself, {payingOneself<OwnRent::None>, withOneself}},
            {PaysOneself, {payingOneself<OwnRent::ComesBack>, withOneself}},
            {PaysOneself, {payingOneself<OwnRent::IsLost>, withOneself}},
            {SquaresFromZero, {.play = withSquaresShifted<0, 1>, .firstSquare = 0}},
            {SquaresFromZero, {.play = withSquaresShifted<0, 0>, .firstSquare = 0}},
            {SquaresFromZero, {.play = withSquaresShifted<0, 0, true>, .firstSquare = 0}},
            {SquaresFromZero, {withSquaresShifted<1, 0>}},
            {SquaresFromZero, {withSquaresShifted<1, 2>}},
            {BelowZero, {goingBelowZero}}};
}

} // namespace sobremesa::monopolio::checker
