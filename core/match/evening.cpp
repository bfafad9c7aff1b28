#include "core/match/evening.h"

namespace sobremesa {

// The note is the time of the last match, in seconds, and then a word for each row:
// "1798200000 12:0:5:2:3 0:1:1:0:2".
QList<Evening::Row> Evening::rows() const
{
    const QStringList words = m_books.local.note(key).split(u' ', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return {};
    const qint64 now = m_books.clock.now().toSecsSinceEpoch();
    const qint64 last = words.first().toLongLong();
    const qint64 longest = std::chrono::seconds(longestBreak).count();
    if (last < now - longest || last > now + longest)
        return {};
    QList<Row> found;
    for (const QString &word : words.sliced(1)) {
        const QStringList parts = word.split(u':');
        const auto count = [&](int part) { return int{parts.value(part).toUShort()}; };
        const PlayerId id = parts.first().toLongLong();
        const auto player = m_books.players.player(id);
        if (count(4) > 0 && (player || id == noPlayer))
            found.append({player ? player->id : noPlayer, count(1), count(2), count(3), count(4)});
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const Row &row) { return std::pair(row.points, row.won); });
    return found;
}

void Evening::count(const QList<Participant> &seats, const Placing &placing) const
{
    QList<Row> all = rows();
    int guests = 0;
    for (int seat = 0; seat < seats.size(); ++seat) {
        if (seats[seat].isComputer())
            continue;
        const Row person{seats[seat].player, seats[seat].player == noPlayer ? ++guests : 0};
        const auto found = std::ranges::find_if(all, [&](const Row &row) {
            return row.player == person.player && row.guest == person.guest;
        });
        Row &row = found != all.end() ? *found : all.emplace_back(person);
        const int won = placing.results[seat].outcome == Outcome::Won ? 1 : 0;
        const auto behind = std::ranges::count_if(
            placing.places, [&](int place) { return place > placing.places[seat]; });
        row.points += static_cast<int>(behind) + won;
        row.won += won;
        ++row.played;
    }
    QStringList words{QString::number(m_books.clock.now().toSecsSinceEpoch())};
    for (const Row &row : all) {
        words << QString("%1:%2:%3:%4:%5")
                     .arg(row.player)
                     .arg(row.guest)
                     .arg(row.points)
                     .arg(row.won)
                     .arg(row.played);
    }
    m_books.local.setNote(key, words.join(u' '));
}

} // namespace sobremesa
