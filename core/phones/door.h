#pragma once

#include "core/phones/members.h"
#include "core/phones/sheet.h"

#include <QHash>
#include <QHostAddress>

namespace sobremesa {

/// Whose names a phone may pick from.
enum class NamesOffered : std::uint8_t { Recent, Everyone, None };

/// Asks a phone that has not joined for the room's code and for a name.
class Door
{
    Q_DECLARE_TR_FUNCTIONS(Door)

public:
    /// Either what to show next, or who is to come in.
    struct Answer {
        Sheet sheet;
        QString refusal;
        std::optional<Participant> newcomer;
    };

    Door(const Books &books, const Members &members) : m_books(books), m_members(members) {}

    static QString newCode();

    QString code;
    bool isLocked = false;
    NamesOffered offered = NamesOffered::Recent;

    /// The action's name is "look", "player ID", "name" or "guest".
    Answer knock(const QHostAddress &from, const QString &typedCode, const PhoneAction &action);
    [[nodiscard]] Sheet namesSheet() const;

    /// Puts these first among the recent players.
    void noteRecent(const QList<PlayerId> &players) const;

private:
    struct Tries {
        int wrong = 0;
        QDateTime notBefore;
    };

    /// Why that code does not open the door for that address, or nothing.
    QString objectionTo(const QHostAddress &from, const QString &typedCode);
    [[nodiscard]] QList<PlayerId> recent() const;
    [[nodiscard]] QList<Player> offeredPlayers() const;

    Books m_books;
    const Members &m_members;
    QHash<QHostAddress, Tries> m_tries;
};

} // namespace sobremesa
