#include "core/phones/room.h"

#include "core/phones/addresses.h"
#include "core/phones/site.h"
#include "core/text/error.h"
#include "core/text/language.h"
#include "core/text/names.h"

#include <QJsonDocument>

namespace sobremesa {
namespace {

constexpr auto roomKey = "phones/room";
constexpr int matchesRemembered = 12;

} // namespace

Room::Room(const Books &books) : m_books(books), m_members(books.players), m_door(books, m_members)
{
    m_sending.setSingleShot(true);
    connect(&m_sending, &QTimer::timeout, this, &Room::sendSheets);
    connect(&m_heart, &QTimer::timeout, this, &Room::beat);
    connect(&books.players, &PlayerBook::playersChanged, this, [this] {
        if (!isOpen())
            return;
        m_members.followNames();
        announce();
    });
}

Room::~Room()
{
    for (const Line &line : std::as_const(m_lines)) {
        if (line.stream)
            line.stream->disconnect(this);
    }
}

void Room::setListening(const QHostAddress &address, quint16 port)
{
    m_listenAddress = address;
    m_listenPort = port;
}

QJsonObject Room::remembered() const
{
    const QJsonObject json = QJsonDocument::fromJson(m_books.local.note(roomKey).toUtf8()).object();
    const qint64 age = m_books.clock.now().toSecsSinceEpoch() - json["at"].toInteger();
    const bool isFresh = std::chrono::seconds(std::abs(age)) < longestRemembered;
    return isFresh && !json["code"].toString().isEmpty() ? json : QJsonObject();
}

void Room::note()
{
    const QJsonObject json{{"at", m_books.clock.now().toSecsSinceEpoch()},
                           {"code", m_door.code},
                           {"locked", m_door.isLocked},
                           {"port", m_server->port()},
                           {"address", m_address.toString()},
                           {"members", m_members.toJson()},
                           {"matches", m_matches}};
    m_books.local.setNote(roomKey, QJsonDocument(json).toJson(QJsonDocument::Compact));
}

void Room::open(bool onAnyPort)
{
    if (isOpen())
        return;
    const QJsonObject before = remembered();
    m_site = std::make_unique<Site>(*this);
    auto server = std::make_unique<Server>(std::bind_front(&Site::answer, m_site.get()), m_limits);
    const bool isAnyPortGood = onAnyPort || m_listenPort == 0;
    // Phones that are waiting to come back know only the port that it had.
    const auto oldPort = static_cast<quint16>(before["port"].toInt(isAnyPortGood ? 0 : usualPort));
    try {
        server->listen(m_listenAddress, isAnyPortGood ? oldPort : m_listenPort.value_or(oldPort));
    } catch (const Error &) {
        if (!isAnyPortGood)
            throw;
        server->listen(m_listenAddress, 0);
    }
    m_server = std::move(server);
    m_door.code = before["code"].toString(Door::newCode());
    m_door.isLocked = before["locked"].toBool();
    m_members.restore(before["members"].toArray());
    m_matches = before["matches"].toArray();
    m_address = QHostAddress(before["address"].toString());
    m_hasMoved = false;
    setAddresses(m_listenAddress == QHostAddress::AnyIPv4 ? addressesForPhones()
                                                          : QList{m_listenAddress});
    m_heart.start(heartbeat);
    announce();
}

void Room::close()
{
    if (!isOpen())
        return;
    for (const Line &line : std::exchange(m_lines, {})) {
        if (line.stream) {
            line.stream->disconnect(this);
            line.stream->send("closed", Site::farewell(line.language));
        }
    }
    m_server.reset();
    m_heart.stop();
    m_members.restore({});
    m_matches = {};
    m_books.local.setNote(roomKey, {});
    emit changed();
}

void Room::announce()
{
    note();
    refreshAll();
    emit changed();
}

void Room::setAddresses(const QList<QHostAddress> &addresses)
{
    m_addresses = addresses;
    if (addresses.isEmpty() || addresses.contains(m_address))
        return;
    m_hasMoved = !m_address.isNull() && !m_members.all().isEmpty();
    m_address = addresses.first();
}

void Room::chooseAddress(const QHostAddress &address)
{
    m_address = address;
    announce();
}

QString Room::shortAddress() const
{
    return m_address.toString() + u':' + QString::number(m_server->port());
}

QString Room::url() const
{
    return "http://" + shortAddress() + "/#" + m_door.code;
}

void Room::setLocked(bool locked)
{
    m_door.isLocked = locked;
    announce();
}

void Room::setNamesOffered(NamesOffered offered)
{
    m_door.offered = offered;
}

bool Room::isPresent(int member) const
{
    return m_lines.value(member).stream != nullptr;
}

void Room::rename(int member, const QString &name)
{
    m_members.rename(member, name);
    announce();
}

void Room::move(int member, int places)
{
    m_members.move(member, places);
    announce();
}

void Room::remove(int member)
{
    m_members.remove(member);
    if (const Line line = m_lines.take(member); line.stream)
        line.stream->close();
    m_hasMoved = m_hasMoved && !m_members.all().isEmpty();
    announce();
}

Participant Room::enrolMember(int member)
{
    Participant person = m_members.enrol(member);
    m_door.noteRecent({person.player});
    return person;
}

QList<Participant> Room::enrol(int count)
{
    QList<Participant> people;
    for (const Member &member : m_members.all().mid(0, count))
        people.append(enrolMember(member.id));
    return people;
}

QByteArray Room::admit(const Participant &person)
{
    QByteArray token = m_members.add(person);
    emit joined(m_members.all().last().id);
    announce();
    return token;
}

void Room::connectLine(int member, EventStream *stream, const QString &language)
{
    // One stream for each phone. An older one is a tab left behind, which must not fight for it.
    if (const Line old = std::exchange(m_lines[member], {stream, language}); old.stream) {
        old.stream->disconnect(this);
        old.stream->send("replaced", "{}");
        old.stream->close();
    }
    connect(stream, &QObject::destroyed, this, &Room::changed);
    refresh(member);
    emit changed();
}

void Room::setTable(PhoneTable *table)
{
    m_table = table;
    refreshAll();
    emit changed();
}

void Room::refresh(int member)
{
    m_stale.insert(member);
    if (!m_sending.isActive())
        m_sending.start(0);
}

void Room::refreshAll()
{
    for (const Member &member : m_members.all())
        refresh(member.id);
}

Sheet Room::waitingSheet() const
{
    Sheet sheet;
    sheet.heading = tr("You are in!");
    sheet.detail = m_table != nullptr && !m_table->places().isEmpty()
                       ? tr("You have no seat in this match. Stay here for the next one.")
                       : tr("Look at the big screen. The match will start here by itself.");
    return sheet;
}

void Room::sendSheets()
{
    for (const int id : std::exchange(m_stale, {})) {
        const auto line = m_lines.find(id);
        const Member *member = m_members.withId(id);
        if (line == m_lines.end() || !line->stream || member == nullptr)
            continue;
        const Language::Scope language(line->language);
        const auto own = m_table != nullptr ? m_table->sheetFor(id) : std::nullopt;
        const QByteArray bytes = Site::written(own ? *own : waitingSheet(), line->language,
                                               isolated(member->person.name));
        if (std::exchange(line->sent, bytes) != bytes)
            line->stream->send("sheet", bytes);
    }
}

QList<int> Room::playersOf(const QString &match) const
{
    QList<int> players;
    for (const auto &item : isOpen() ? m_matches : remembered()["matches"].toArray()) {
        for (const auto &player :
             item.toArray()[1] == match ? item.toArray()[2].toArray() : QJsonArray())
            players.append(player.toInt());
    }
    return players;
}

void Room::notePlayers(const QString &game, const QString &match, const QList<int> &players)
{
    QJsonArray ids;
    for (const int player : players)
        ids.append(player);
    QJsonArray latest;
    latest.append(QJsonArray{game, match, ids});
    for (const auto &item : std::as_const(m_matches)) {
        if (item.toArray()[1] != match && latest.size() < matchesRemembered)
            latest.append(item);
    }
    m_matches = latest;
    announce();
}

QString Room::latestMatchOf(const QString &game) const
{
    for (const auto &item : m_matches) {
        if (item.toArray()[0] == game)
            return item.toArray()[1].toString();
    }
    return {};
}

void Room::beat()
{
    // A phone that has left the Wi-Fi closes nothing, so only its silence tells.
    constexpr int mostMissed = 2;
    for (Line &line : m_lines) {
        if (line.stream && ++line.missedBeats > mostMissed)
            line.stream->close();
        else if (line.stream)
            line.stream->send("beat", "{}");
    }
    if (m_listenAddress != QHostAddress::AnyIPv4)
        return;
    if (const auto addresses = addressesForPhones(); addresses != m_addresses) {
        setAddresses(addresses);
        announce();
    }
}

} // namespace sobremesa
