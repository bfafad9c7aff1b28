#include "core/muertos/daily_book.h"

#include "core/match/record.h"
#include "core/muertos/contest.h"
#include "core/muertos/game.h"

namespace sobremesa::muertos {
namespace {

/// Its value is the id of the match in which they first guessed, and once they finish, the guesses.
QString dayKey(QDate day)
{
    return "muertos/day/" + day.toString(Qt::ISODate);
}

bool isOwn(const Record &record, PlayerId viewer)
{
    const Participant &seat = record.seats.first();
    // Guests cannot be told apart, so one of them may go on with a guest's match but not watch it.
    // A file names its player but gives no id, and a namesake's match is not one's own.
    if (viewer == noPlayer)
        return seat.kind == Participant::Kind::Guest && !record.result;
    return seat.player == viewer;
}

} // namespace

std::optional<int> DailyBook::guesses(PlayerId player, QDate day) const
{
    // The records come first: they know what was played in another window.
    for (const SeatResult &result : m_players.results(player, Rules::id, "daily")) {
        if (result.figures.value("day") == day.toJulianDay())
            return static_cast<int>(
                std::min<qint64>(result.figures.value("guesses"), startingLives));
    }
    bool hasFinished = false;
    const int noted = m_players.value(player, dayKey(day)).section(u' ', 1).toInt(&hasFinished);
    return hasFinished ? std::optional(std::clamp(noted, 0, startingLives)) : std::nullopt;
}

QString DailyBook::firstTry(PlayerId player, QDate day) const
{
    return m_players.value(player, dayKey(day)).section(u' ', 0, 0);
}

bool DailyBook::isSecondTry(const Record &record) const
{
    const PlayerId player = record.seats.first().player;
    const QDate day = Options::of(record).day;
    const QString first = firstTry(player, day);
    return player != noPlayer && ((!first.isEmpty() && first != record.id) || guesses(player, day));
}

void DailyBook::note(const Record &record) const
{
    const PlayerId player = record.seats.first().player;
    const QString key = dayKey(Options::of(record).day);
    const QString noted = m_players.value(player, key);
    const QString first = noted.isEmpty() ? record.id : noted;
    if (record.result && !noted.contains(u' ')) {
        const qint64 taken = record.result->seats.first().figures.value("guesses");
        m_players.setValue(player, key, first + u' ' + QString::number(taken));
    } else if (noted.isEmpty()) {
        m_players.setValue(player, key, first);
    }
}

QString DailyBook::whyHidden(const Record &record, PlayerId viewer, const Books &books)
{
    const Options options = contest::isContest(record) ? Options() : Options::of(record);
    if (options.mode != Mode::Daily || options.day < books.clock.today() || isOwn(record, viewer) ||
        DailyBook(books).guesses(viewer, options.day))
        return {};
    return tr("That match would give away the number of the day. Play it first, or if the match is "
              "yours, choose yourself as who is playing on the home tab.");
}

QString DailyBook::join(const QString & /*key*/, const QString &earlier, const QString &later)
{
    const qsizetype guesses = later.indexOf(u' ');
    return earlier.contains(u' ') || guesses < 0 ? earlier : earlier + later.mid(guesses);
}

} // namespace sobremesa::muertos
