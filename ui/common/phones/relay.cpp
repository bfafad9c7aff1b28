#include "ui/common/phones/relay.h"

#include "core/match/any_host.h"
#include "core/phones/room.h"
#include "core/text/language.h"
#include "core/text/names.h"

#include <QBuffer>

namespace sobremesa {

std::unique_ptr<Relay> Relay::of(AnyHost &host, const PageServices &services,
                                 const GameModule &game, const GameParts &parts)
{
    Room *room = services.room;
    if (room == nullptr || parts.playOf(host.mode()).makeHandset == nullptr)
        return nullptr;
    QList<int> players = room->playersOf(host.record().id);
    if (players.size() == host.seats().size()) {
        room->open();
    } else {
        players.clear();
        for (const Participant &person : host.seats()) {
            const Member *member = room->members().whoIs(person);
            players.append(member != nullptr ? member->id
                                             : (person.isComputer() ? byComputer : atScreen));
        }
        if (std::ranges::max(players) <= atScreen)
            return nullptr;
    }
    return std::make_unique<Relay>(host, services, game, parts, players);
}

Relay::Relay(AnyHost &host, PageServices services, const GameModule &game, const GameParts &parts,
             const QList<int> &players)
    : m_host(host),
      m_services(std::move(services)),
      m_game(game),
      m_parts(parts),
      m_players(players)
{
    for (int index = 0; index < players.size(); ++index)
        seat({index}, players[index]);
    note();
    connect(&room(), &Room::joined, this, &Relay::welcome);
    connect(&room(), &Room::changed, this, &Relay::followRoom);
}

Relay::~Relay()
{
    room().disconnect(this);
    if (room().table() == this)
        room().setTable(nullptr);
}

void Relay::takeThePhones()
{
    if (room().isOpen() && room().table() != this)
        room().setTable(this);
}

void Relay::note()
{
    room().notePlayers(m_host.record().game, m_host.record().id, m_players);
}

QString Relay::nameOf(Seat seat) const
{
    const Participant &person = m_host.seats()[seat.index];
    return shortened(person.name.isEmpty()
                         ? Avatar::ofSeats(m_host.seats(), m_services.players)[seat.index].name()
                         : isolated(person.name));
}

void Relay::seat(Seat seat, int player)
{
    m_lines.erase(std::exchange(m_players[seat.index], player));
    if (player == atScreen) {
        m_host.handToScreen(seat);
    } else if (player < atScreen) {
        m_host.handToBot(seat);
    } else {
        Line &line = m_lines[player];
        line.client = m_host.handToPhone(seat);
        line.handset = m_parts.playOf(m_host.mode())
                           .makeHandset({*line.client, m_services.preferences,
                                         std::bind_front(&Relay::nameOf, this)});
        connect(line.client.get(), &AnyClient::moved, this, [this, player, &line] {
            if (line.handset->follow())
                room().refresh(player);
        });
        connect(line.client.get(), &AnyClient::seatsChanged, this,
                [this, player] { room().refresh(player); });
    }
}

void Relay::hand(Seat seat, int player)
{
    // A phone has one seat, so any that it had is left to the screen.
    if (const qsizetype other = m_players.indexOf(player); player > atScreen && other >= 0)
        this->seat({static_cast<int>(other)}, atScreen);
    this->seat(seat, player);
    note();
}

/// Someone who joins anew gets back a seat that is waiting for them, or a new one if there can be.
void Relay::welcome(int member)
{
    if (room().table() != this || m_host.isFinished())
        return;
    for (int index = 0; index < m_players.size(); ++index) {
        const Member *same = room().members().whoIs(m_host.seats()[index]);
        if (same != nullptr && same->id == member) {
            if (m_players[index] > atScreen && room().members().withId(m_players[index]) == nullptr)
                hand({index}, member);
            return;
        }
    }
    if (m_host.canAddSeat()) {
        m_players.append(atScreen);
        m_host.addSeat(room().enrolMember(member));
        hand({static_cast<int>(m_players.size()) - 1}, member);
    }
}

void Relay::followRoom()
{
    for (int index = 0; !room().isOpen() && index < m_players.size(); ++index) {
        if (m_players[index] > atScreen)
            seat({index}, atScreen);
    }
}

QStringList Relay::absentNames() const
{
    QStringList names;
    for (int index = 0; index < m_players.size() && !m_host.isFinished(); ++index) {
        if (m_players[index] > atScreen && !room().isPresent(m_players[index]) &&
            m_host.isIn({index}) && !m_host.isPlayedByBot({index}))
            names << nameOf({index});
    }
    return names;
}

std::optional<Sheet> Relay::sheetFor(int member)
{
    const auto line = m_lines.find(member);
    if (line == m_lines.end())
        return std::nullopt;
    const AnyClient &client = *line->second.client;
    const Seat own = client.seat().value_or(Seat{});
    QString &title = m_titles[Language::scopedCode()];
    if (title.isEmpty())
        title = m_game.texts().title;
    Sheet sheet;
    sheet.title = title;
    sheet.mood =
        client.isDue(own) && !m_host.isPlayedByBot(own) ? Sheet::Mood::Turn : Sheet::Mood::Waiting;
    sheet.moveNumber = client.moveNumber();
    line->second.handset->describe(sheet);
    if (const auto &placing = client.placing()) {
        const Outcome outcome = placing->results[own.index].outcome;
        sheet.mood = outcome == Outcome::Won ? Sheet::Mood::Won : Sheet::Mood::Waiting;
        if (outcome == Outcome::Lost && placing->places.size() > 2) {
            sheet.heading =
                tr("Place %L1 of %L2").arg(placing->places[own.index]).arg(placing->places.size());
        } else {
            sheet.heading = QStringList{tr("You lost"), tr("A draw"),
                                        tr("You won!")}[static_cast<int>(outcome)];
        }
    }
    return sheet;
}

Phrase Relay::act(int member, const PhoneAction &action)
{
    const auto line = m_lines.find(member);
    if (line == m_lines.end())
        return [] { return tr("You have no seat in this match."); };
    room().refresh(member);
    return line->second.handset->act(action);
}

QByteArray Relay::art(const QString &name)
{
    if (const auto known = m_art.constFind(name); known != m_art.cend())
        return *known;
    const QString prefix = m_game.rules.id + u'/';
    const QImage image = name.startsWith(prefix) && m_parts.drawForPhones != nullptr
                             ? m_parts.drawForPhones(name.sliced(prefix.size()))
                             : QImage();
    if (image.isNull())
        return {};
    QBuffer png(&m_art[name]);
    image.save(&png, "PNG");
    return png.data();
}

QList<PhoneTable::Place> Relay::places() const
{
    QList<Place> all;
    for (int index = 0; index < m_players.size() && !m_host.isFinished(); ++index)
        all.append({nameOf({index}), m_players[index]});
    return all;
}

} // namespace sobremesa
