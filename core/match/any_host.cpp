#include "core/match/any_host.h"

namespace sobremesa {
namespace {

/// The note holds "for good", or the count of moves when the seat was left for its round.
QString standInKey(Seat seat)
{
    return QString("stand_in%1").arg(seat.number());
}

} // namespace

AnyHost::AnyHost(const Record &record, int fewestSeats, int mostSeats)
    : Match(record, fewestSeats, mostSeats),
      m_temper(randomFor({})),
      m_wasFinished(record.result.has_value())
{
    for (const Participant &seat : seats())
        m_seats.push_back({seat.isComputer() ? Holder::Bot : Holder::Screen, seat.level});
}

int AnyHost::moveNumber(std::optional<Seat> seat) const
{
    return seat && isDue(*seat) ? m_seats[seat->index].dueSince : moveCount();
}

StandIn AnyHost::standInAt(Seat seat) const
{
    if (record().notes.isEmpty())
        return StandIn::None;
    const QJsonValue note = record().notes[standInKey(seat)];
    if (note.isString())
        return StandIn::ForGood;
    const int since = note.toInt(-1);
    return m_roundBegan <= since && since <= moveCount() ? StandIn::ForTheRound : StandIn::None;
}

void AnyHost::setStandIn(Seat seat, StandIn standIn)
{
    QJsonObject notes = record().notes;
    if (standIn == StandIn::None)
        notes.remove(standInKey(seat));
    else
        notes[standInKey(seat)] =
            standIn == StandIn::ForGood ? QJsonValue("for good") : moveCount();
    setNotes(notes);
    tellSeatsChanged();
    emit holderChanged();
}

bool AnyHost::hasNoSecrets() const
{
    for (int seat = 0; !m_wasFinished && seat < seats().size(); ++seat) {
        const bool isPersons = !seats()[seat].isComputer() || holderOf({seat}) != Holder::Bot;
        if (isPersons && isIn({seat}))
            return false;
    }
    return true;
}

QList<int> AnyHost::places() const
{
    return m_placing ? m_placing->places : QList<int>();
}

void AnyHost::keepBooks(const Books &books)
{
    m_books.emplace(books);
    const auto catchUp = [this] {
        if (!isFinished())
            writeBooks(*m_books);
    };
    connect(&books.players, &PlayerBook::resultsRead, this, catchUp);
    catchUp();
}

std::unique_ptr<AnyClient> AnyHost::watch()
{
    auto client = newClient();
    const qsizetype vacant = m_clients.indexOf(nullptr);
    (vacant < 0 ? m_clients.emplace_back() : m_clients[vacant]) = client.get();
    return client;
}

std::unique_ptr<AnyClient> AnyHost::openScreen(bool isMute)
{
    auto client = watch();
    client->m_isScreen = true;
    client->m_isMute = isMute;
    return client;
}

std::unique_ptr<AnyClient> AnyHost::handToPhone(Seat seat)
{
    setHolder(seat, Holder::Phone);
    auto client = watch();
    seatClient(*client, seat);
    return client;
}

void AnyHost::handToScreen(Seat seat)
{
    if (holderOf(seat) != Holder::Screen)
        setHolder(seat, Holder::Screen);
}

void AnyHost::handToBot(Seat seat, const QString &level)
{
    m_seats[seat.index].level = level.isEmpty() ? seats()[seat.index].level : level;
    forgetBot(seat);
    setHolder(seat, Holder::Bot);
}

void AnyHost::setHolder(Seat seat, Holder holder)
{
    m_seats[seat.index].holder = holder;
    // Everyone's view may change, since a table of computer players has no secrets.
    for (AnyClient *client : std::as_const(m_clients)) {
        if (client != nullptr)
            seatClient(*client, client->m_seat == seat ? std::nullopt : client->m_seat);
    }
    tellSeatsChanged();
    emit holderChanged();
}

void AnyHost::seatClient(AnyClient &client, std::optional<Seat> seat)
{
    const bool stays = std::exchange(client.m_seat, seat) == seat;
    if (!stays)
        client.m_adviser.drop();
    inform(client, false, stays);
}

void AnyHost::tellSeatsChanged()
{
    for (const QPointer<AnyClient> &client : QList(m_clients)) {
        if (client)
            emit client->seatsChanged();
    }
}

BotOrder AnyHost::orderFor(std::optional<Seat> seat) const
{
    return {seat, seat ? m_seats[seat->index].level : QString(), m_temper};
}

Verdict AnyHost::admit(const AnyClient &client, int number, bool isTableMove) const
{
    if (client.m_isMute || (!client.m_seat && !client.m_isScreen))
        return Verdict::WrongSeat;
    if (number != moveNumber(client.m_seat))
        return Verdict::Stale;
    const auto seat = client.m_seat;
    const bool mayMove =
        isTableMove ? !movesByItself() : seat && isDue(*seat) && !isPlayedByBot(*seat);
    return mayMove ? Verdict::Accepted : Verdict::WrongSeat;
}

QString AnyHost::withSender(std::optional<Seat> sender, const QString &command) const
{
    return !sender || sender == firstDue() ? command
                                           : QString::number(sender->number()) + u':' + command;
}

std::optional<Seat> AnyHost::takeSender(QString &command) const
{
    const qsizetype colon =
        !command.isEmpty() && command.front().isDigit() ? command.indexOf(u':') : -1;
    if (colon < 0)
        return firstDue().value_or(Seat{});
    const int number = QStringView(command).first(colon).toInt();
    command.remove(0, colon + 1);
    return number >= 1 && number <= seats().size() && isDue({number - 1})
               ? std::optional(Seat{number - 1})
               : std::nullopt;
}

void AnyHost::makeSeat(const Participant &person)
{
    appendSeat(person);
    m_seats.emplace_back();
}

void AnyHost::conclude(const Placing &placing)
{
    m_placing = placing;
    finish(placing.results);
}

void AnyHost::informClients(bool withEvents)
{
    for (AnyClient *client : std::as_const(m_clients)) {
        if (client != nullptr)
            inform(*client, withEvents, std::exchange(client->m_hasNews, true));
    }
}

void AnyHost::publish()
{
    if (m_books)
        writeBooks(*m_books);
    // A copy, since one that is told may open or close another.
    const QList<QPointer<AnyClient>> clients = m_clients;
    for (const QPointer<AnyClient> &client : clients) {
        if (client && std::exchange(client->m_hasNews, false))
            emit client->moved();
    }
    emit played();
}

void AnyHost::markHelped(Seat seat)
{
    if (markSeatAssisted(seat))
        tellSeatsChanged();
}

} // namespace sobremesa
