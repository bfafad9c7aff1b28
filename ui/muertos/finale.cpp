#include "ui/muertos/finale.h"

namespace sobremesa::muertos {

int guessesTaken(const Attack &attack)
{
    return attack.solved() ? static_cast<int>(attack.attempts.size()) : 0;
}

EndingTexts Finale::texts(const SeatView &view, const QList<Participant> &seats)
{
    const Outcome persons = view.ending->outcomes[seats.first().isComputer() ? 1 : 0];
    const bool computerWon = view.options.mode == Mode::Computer && persons == Outcome::Lost;
    EndingTexts texts{.verdict = verdict(view, persons),
                      .story = story(view, persons),
                      .details = tr("Review"),
                      .isFestive =
                          !computerWon && std::ranges::any_of(view.attacks, &Attack::solved)};
    for (const Attack &attack : view.attacks) {
        texts.figures << (attack.solved() ? tr("%n guess(es)", nullptr, guessesTaken(attack))
                                          : tr("Not found"));
    }
    if (view.options.mode == Mode::Daily)
        texts.again = tr("Play a Solo match");
    return texts;
}

QString Finale::verdict(const SeatView &view, Outcome persons)
{
    if (view.isThoughtOf)
        return view.ending->secrets.empty() ? tr("I GIVE UP") : tr("FOUND IT!");
    if (persons == Outcome::Drew)
        return tr("A DRAW");
    if (view.options.mode == Mode::Duel)
        return {};
    return persons == Outcome::Won ? tr("YOU WON!") : tr("YOU LOST");
}

QString Finale::story(const SeatView &view, Outcome persons)
{
    const auto &attacks = view.attacks;
    const int guesses = std::max(guessesTaken(attacks.front()), guessesTaken(attacks.back()));
    if (view.isThoughtOf) {
        return guesses == 0
                   ? tr("Too many answers had to be corrected.")
                   : tr("The computer found your number in %n guess(es).", nullptr, guesses);
    }
    if (guesses == 0)
        return attacks.size() == 1 ? tr("Your seven lives are gone.")
                                   : tr("Neither secret was found.");
    if (persons == Outcome::Drew)
        return tr("Both secrets were found in %n guess(es).", nullptr, guesses);
    if (view.options.mode == Mode::Computer && persons == Outcome::Lost)
        return tr("The computer found its secret in %n guess(es).", nullptr, guesses);
    return {};
}

} // namespace sobremesa::muertos
