#pragma once

#include "core/match/books.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace sobremesa {

/// Someone who has joined with a phone.
struct Member {
    int id = 0; ///< From 1, and never used twice in a room.
    /// A typed name has no player until its first match, so that the host can still mend it.
    Participant person;
    /// Of their token, which itself is kept only on the phone.
    QByteArray digest;
};

/// Who is in a room, in the order in which they take the seats.
class Members
{
    Q_DECLARE_TR_FUNCTIONS(Members)

public:
    static constexpr int most = 60;

    explicit Members(PlayerBook &players) : m_players(players) {}

    [[nodiscard]] const QList<Member> &all() const { return m_all; }
    // Null if there is none.
    [[nodiscard]] const Member *withId(int id) const;
    [[nodiscard]] const Member *withToken(const QByteArray &token) const;
    [[nodiscard]] const Member *whoIs(const Participant &person) const;

    /// The roster's player of that name, or a new one. Throws Error if it is no name.
    [[nodiscard]] Participant personNamed(const QString &typed) const;
    [[nodiscard]] Participant nextGuest() const;

    /// Throws Error if the room is full or the name is in use, as add() and rename() do.
    void requireRoomFor(const Participant &person) const;
    /// Returns their token.
    QByteArray add(const Participant &person);
    void rename(int id, const QString &typed);
    void move(int id, int places);
    void remove(int id);
    /// Adds that member's typed name to the roster, and gives them as they are to be seated.
    Participant enrol(int id);
    /// After a change in the roster.
    void followNames();

    [[nodiscard]] QJsonArray toJson() const;
    void restore(const QJsonArray &json);

private:
    [[nodiscard]] qsizetype indexOf(int id) const;
    void requireFree(const Participant &person, int but) const;

    PlayerBook &m_players;
    QList<Member> m_all;
    int m_lastId = 0;
};

} // namespace sobremesa
