#include "ui/muertos/wording.h"

#include <QLocale>

namespace sobremesa::muertos {
namespace {

QString textFor(auto enumerator, const QStringList &texts)
{
    return texts.at(static_cast<qsizetype>(enumerator));
}

} // namespace

QString Wording::title(Mode mode)
{
    return textFor(mode, {tr("Solo"), tr("Two people"), tr("Against the computer"),
                          tr("The computer guesses"), tr("Number of the day"), tr("Practice")});
}

QString Wording::summary(Mode mode)
{
    return textFor(mode,
                   {tr("Find the secret number before your seven lives run out."),
                    tr("Take turns, each with a secret to find. Fewer guesses wins."),
                    tr("Find your secret in fewer guesses than the computer needs for its own."),
                    tr("Think of a number and give the counts. The computer will find it."),
                    tr("The same secret for everyone today. It counts once for each player."),
                    tr("Play with hints. Assisted matches stay off the leaderboards.")});
}

QString Wording::title(Level level)
{
    return textFor(level, {tr("Forgetful"), tr("Careful"), tr("Perfect")});
}

QString Wording::summary(Level level)
{
    return textFor(level,
                   {tr("It remembers only its last two clues."),
                    tr("It always guesses a number that could be the secret."),
                    tr("It plays the best strategy there is, and never needs more than seven.")});
}

QString Wording::counts(std::optional<Counts> counts)
{
    return counts ? tr("%1, %2").arg(dead(counts->muertos), wounded(counts->heridos))
                  : tr("Repeated digit: life lost");
}

QString Wording::lives(int count)
{
    return count == 0 ? tr("No lives") : tr("%n life(s)", nullptr, count);
}

QString Wording::day(QDate day)
{
    return QLocale().toString(day, QLocale::LongFormat);
}

QString Wording::typo(Typo typo)
{
    return textFor(typo, {tr("That is too short: it takes four digits."),
                          tr("That is too long: it takes four digits."),
                          tr("Only the digits 0 to 9 will do.")});
}

QString Wording::refusal(Refusal refusal)
{
    return textFor(refusal, {tr("Wait for your turn."), tr("A secret cannot repeat a digit."),
                             tr("No number can give those counts."), tr("That answer was right.")});
}

QString Wording::dayResult(int guesses)
{
    return guesses == 0 ? tr("I did not find the number of the day.")
                        : tr("I found the number of the day in %n guess(es).", nullptr, guesses);
}

QString Wording::toShare(QDate day, int guesses)
{
    const int lives = guesses == 0 ? 0 : startingLives - guesses + 1;
    return QStringList{QString("Muertos y Heridos · %1").arg(Wording::day(day)), dayResult(guesses),
                       QString(lives, u'♥') + QString(startingLives - lives, u'♡')}
        .join(u'\n');
}

} // namespace sobremesa::muertos
