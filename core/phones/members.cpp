#include "core/phones/members.h"

#include "core/text/error.h"
#include "core/text/names.h"

#include <QCryptographicHash>
#include <QJsonObject>
#include <QRandomGenerator>

namespace sobremesa {
namespace {

QByteArray digestOf(const QByteArray &token)
{
    return QCryptographicHash::hash(token, QCryptographicHash::Sha256).toHex();
}

} // namespace

qsizetype Members::indexOf(int id) const
{
    return std::ranges::find(m_all, id, &Member::id) - m_all.begin();
}

const Member *Members::withId(int id) const
{
    const qsizetype index = indexOf(id);
    return index < m_all.size() ? &m_all[index] : nullptr;
}

const Member *Members::withToken(const QByteArray &token) const
{
    const auto found = std::ranges::find(m_all, digestOf(token), &Member::digest);
    return found == m_all.end() ? nullptr : &*found;
}

const Member *Members::whoIs(const Participant &person) const
{
    const auto found =
        std::ranges::find_if(m_all, [&, key = nameKey(person.name)](const Member &one) {
            return nameKey(one.person.name) == key;
        });
    return person.isComputer() || found == m_all.end() ? nullptr : &*found;
}

Participant Members::personNamed(const QString &typed) const
{
    const QString name = cleanName(typed);
    const QString key = nameKey(name);
    for (const Player &player : m_players.players()) {
        if (nameKey(player.name) == key)
            return player.seated();
    }
    return {.kind = Participant::Kind::Person, .name = name};
}

Participant Members::nextGuest() const
{
    for (int number = 1;; ++number) {
        Participant guest{.name = tr("Guest %1").arg(number)};
        if (whoIs(guest) == nullptr)
            return guest;
    }
}

void Members::requireFree(const Participant &person, int but) const
{
    if (const Member *other = whoIs(person); other != nullptr && other->id != but) {
        throw Error(tr("%1 is in the room already. If that is you, ask the host to remove your old "
                       "phone.")
                        .arg(isolated(person.name)));
    }
}

void Members::requireRoomFor(const Participant &person) const
{
    requireFree(person, 0);
    if (m_all.size() >= most)
        throw Error(tr("The room is full."));
}

QByteArray Members::add(const Participant &person)
{
    requireRoomFor(person);
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    QByteArray token = QByteArray(reinterpret_cast<const char *>(bits.data()), sizeof bits).toHex();
    m_all.append({++m_lastId, person, digestOf(token)});
    return token;
}

void Members::rename(int id, const QString &typed)
{
    const Participant person = personNamed(typed);
    requireFree(person, id);
    if (withId(id) != nullptr)
        m_all[indexOf(id)].person = person;
}

void Members::move(int id, int places)
{
    if (const qsizetype from = indexOf(id); from < m_all.size())
        m_all.move(from, std::clamp<qsizetype>(from + places, 0, m_all.size() - 1));
}

void Members::remove(int id)
{
    m_all.removeIf([id](const Member &one) { return one.id == id; });
}

Participant Members::enrol(int id)
{
    Participant person = withId(id)->person;
    if (person.kind == Participant::Kind::Person && !m_players.player(person.player)) {
        person = m_players.add(person.name).seated();
        m_all[indexOf(id)].person = person;
    }
    return person;
}

void Members::followNames()
{
    for (Member &member : m_all) {
        if (const auto player = m_players.player(member.person.player))
            member.person = player->seated();
    }
}

QJsonArray Members::toJson() const
{
    QJsonArray json;
    for (const Member &member : m_all) {
        json.append(QJsonArray{member.id, member.person.name,
                               member.person.kind == Participant::Kind::Guest,
                               QString::fromLatin1(member.digest)});
    }
    return json;
}

void Members::restore(const QJsonArray &json)
{
    m_all.clear();
    for (const auto &item : json) {
        const QJsonArray one = item.toArray();
        try {
            const QString name = cleanName(one[1].toString());
            const int id = one[0].toInt();
            if (id > 0 && id < 1'000'000 && withId(id) == nullptr && m_all.size() < most) {
                m_all.append({id, one[2].toBool() ? Participant{.name = name} : personNamed(name),
                              one[3].toString().toLatin1()});
                m_lastId = std::max(m_lastId, id);
            }
        } catch (const Error &) {
            continue; // They can join again.
        }
    }
}

} // namespace sobremesa
