#include "ui/muertos/daily_book.h"

namespace sobremesa::muertos {
namespace {

/// Its value is the id of the match in which they first guessed, and once they finish, the guesses.
QString dayKey(QDate day)
{
    return "muertos/day/" + day.toString(Qt::ISODate);
}

} // namespace

std::optional<int> DailyBook::guesses(PlayerId player, QDate day) const
{
    // The records come first: they know what was played in another window.
    for (const SeatResult &result : m_players.results(player, gameRules().id, "daily")) {
        if (result.figures.value("day") == day.toJulianDay())
            return static_cast<int>(
                std::min<qint64>(result.figures.value("guesses"), startingLives));
    }
    bool hasFinished = false;
    const int noted = m_players.value(player, dayKey(day)).section(u' ', 1).toInt(&hasFinished);
    return hasFinished ? std::optional(std::clamp(noted, 0, startingLives)) : std::nullopt;
}

bool DailyBook::isSecondTry(const MuertosMatch &match) const
{
    const PlayerId player = match.seats().first().player;
    const QDate day = match.terms().day;
    const QString first = m_players.value(player, dayKey(day)).section(u' ', 0, 0);
    return player != noPlayer &&
           ((!first.isEmpty() && first != match.record().id) || guesses(player, day));
}

void DailyBook::note(const MuertosMatch &match) const
{
    const PlayerId player = match.seats().first().player;
    const QString key = dayKey(match.terms().day);
    const QString noted = m_players.value(player, key);
    const QString first = noted.isEmpty() ? match.record().id : noted;
    if (const auto &result = match.record().result; result && !noted.contains(u' ')) {
        const qint64 taken = result->seats.first().figures.value("guesses");
        m_players.setValue(player, key, first + u' ' + QString::number(taken));
    } else if (noted.isEmpty()) {
        m_players.setValue(player, key, first);
    }
}

bool DailyBook::isOwn(const Record &record, PlayerId viewer)
{
    const Participant &seat = record.seats.first();
    // Guests cannot be told apart, so one of them may go on with a guest's match but not watch it.
    // A file names its player but gives no id, and a namesake's match is not one's own.
    if (viewer == noPlayer)
        return seat.kind == Participant::Kind::Guest && !record.result;
    return seat.player == viewer;
}

QString DailyBook::whyHidden(const Record &record, PlayerId viewer, PlayerBook &players)
{
    const Terms terms = Terms::of(record);
    if (terms.mode != Mode::Daily || terms.day < QDate::currentDate())
        return {};
    const DailyBook book(players);
    if (isOwn(record, viewer) || book.guesses(viewer, terms.day))
        return {};
    return reasonForHiding();
}

QString DailyBook::reasonForHiding()
{
    return tr("That match would give away the number of the day. Play it first, or if the match is "
              "yours, choose yourself as who is playing on the home tab.");
}

} // namespace sobremesa::muertos
