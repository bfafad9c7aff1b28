#include "ui/muertos/remarks.h"

#include "ui/muertos/wording.h"

namespace sobremesa::muertos {

QString Remarks::onTyped(const QString &typed, const Attempts &earlier)
{
    if (std::ranges::any_of(typed,
                            [&](QChar sign) { return sign.isDigit() && typed.count(sign) > 1; }))
        return repeatedDigit();
    const bool wasTried = std::ranges::any_of(
        earlier, [&](const Attempt &attempt) { return attempt.guess.text() == typed; });
    return wasTried ? repeatedGuess() : QString();
}

QString Remarks::nameOfGuess(int index)
{
    return QStringList{tr("the first guess"),  tr("the second guess"), tr("the third guess"),
                       tr("the fourth guess"), tr("the fifth guess"),  tr("the sixth guess")}
        .value(index, tr("guess %L1").arg(index + 1));
}

QString Remarks::on(const ReviewStep &step, const Attempts &earlier)
{
    const Code guess = step.attempt.guess;
    if (step.attempt.isHit())
        return tr("That was it!");
    if (guess.hasRepeat())
        return tr("This could not be the secret, because it repeats a digit.");
    if (const auto same = std::ranges::find(earlier, guess, &Attempt::guess); same != earlier.end())
        return tr("This is %1 again, so it told nothing new.")
            .arg(nameOfGuess(static_cast<int>(same - earlier.begin())));
    if (const auto against = firstAgainst(earlier, guess)) {
        const Attempt &clue = earlier[*against];
        return tr("This could not be the secret, because of %1: if it were, %2 would have got “%3”.")
            .arg(nameOfGuess(*against), clue.guess.text(),
                 Wording::counts(score(guess, clue.guess)));
    }
    if (earlier.empty())
        return tr("At the start, any number is as good as another.");
    return step.after == 1
               ? tr("Good guess: it fitted every clue. After it, only one number could be the secret.")
               : tr("Good guess: it fitted every clue.");
}

QStringList Remarks::onEach(const std::vector<ReviewStep> &steps)
{
    QStringList said;
    Attempts earlier;
    for (const ReviewStep &step : steps) {
        said.append(on(step, earlier));
        earlier.push_back(step.attempt);
    }
    return said;
}

} // namespace sobremesa::muertos
