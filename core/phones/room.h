#pragma once

#include "core/phones/door.h"
#include "core/phones/phone_table.h"
#include "core/phones/server.h"

#include <QPointer>
#include <QSet>

namespace sobremesa {

class Site;

/// The phones around this computer. Nothing listens until it is opened. Who was in it is noted, so
/// that after the program has ended they come back by themselves when it is opened again.
class Room : public QObject
{
    Q_OBJECT

public:
    static constexpr quint16 usualPort = 8457;
    static constexpr std::chrono::seconds heartbeat{10};
    /// A room that has been shut for longer is opened empty, with a new code.
    static constexpr std::chrono::hours longestRemembered{12};

    explicit Room(const Books &books);
    ~Room() override;
    Q_DISABLE_COPY_MOVE(Room)

    /// By default, every IPv4 address and the usual port. Port 0 is any that is free.
    void setListening(const QHostAddress &address, quint16 port);
    void setLimits(const ServerLimits &limits) { m_limits = limits; }

    /// Throws Error.
    void open(bool onAnyPort = false);
    /// Sends everyone away, and forgets them.
    void close();
    [[nodiscard]] bool isOpen() const { return m_server != nullptr; }

    /// The likeliest first. None, with no network.
    [[nodiscard]] const QList<QHostAddress> &addresses() const { return m_addresses; }
    [[nodiscard]] QHostAddress address() const { return m_address; }
    void chooseAddress(const QHostAddress &address);
    /// As in "192.168.1.5:8457".
    [[nodiscard]] QString shortAddress() const;
    /// With the code, for the QR code.
    [[nodiscard]] QString url() const;
    /// Whether the address at which phones joined is no longer this computer's.
    [[nodiscard]] bool hasMoved() const { return m_hasMoved; }

    [[nodiscard]] const Door &door() const { return m_door; }
    void setLocked(bool locked);
    void setNamesOffered(NamesOffered offered);

    [[nodiscard]] const Members &members() const { return m_members; }
    [[nodiscard]] bool isPresent(int member) const;
    /// Throws Error.
    void rename(int member, const QString &name);
    void move(int member, int places);
    void remove(int member);
    /// The first so many, as they are to be seated. Their typed names join the roster.
    QList<Participant> enrol(int count);
    Participant enrolMember(int member);

    [[nodiscard]] PhoneTable *table() const { return m_table; }
    void setTable(PhoneTable *table);
    /// Their sheet is sent soon, if it has changed.
    void refresh(int member);
    void refreshAll();

    /// Who plays each seat of a match, as PhoneTable has it. Empty for one that had no phones.
    [[nodiscard]] QList<int> playersOf(const QString &match) const;
    void notePlayers(const QString &game, const QString &match, const QList<int> &players);
    [[nodiscard]] QString latestMatchOf(const QString &game) const;

    /// Asks each phone to answer, drops those that have stopped, and looks at the addresses.
    void beat();

signals:
    /// Anything that a lobby shows.
    void changed();
    void joined(int member);

private:
    friend class Site;

    struct Line {
        QPointer<EventStream> stream;
        QString language;
        QByteArray sent;
        int missedBeats = 0;
    };

    [[nodiscard]] QJsonObject remembered() const;
    void note();
    void announce();
    void setAddresses(const QList<QHostAddress> &addresses);

    // For the site.
    QByteArray admit(const Participant &person);
    void connectLine(int member, EventStream *stream, const QString &language);
    void sendSheets();
    [[nodiscard]] Sheet waitingSheet() const;

    Books m_books;
    Members m_members;
    Door m_door;
    std::unique_ptr<Site> m_site;
    std::unique_ptr<Server> m_server;
    ServerLimits m_limits;
    QHostAddress m_listenAddress{QHostAddress::AnyIPv4};
    std::optional<quint16> m_listenPort;
    QList<QHostAddress> m_addresses;
    QHostAddress m_address;
    bool m_hasMoved = false;

    PhoneTable *m_table = nullptr;
    QJsonArray m_matches; ///< The latest first: each one's game, id and players.
    QHash<int, Line> m_lines;
    QSet<int> m_stale;
    QTimer m_sending;
    QTimer m_heart;
};

} // namespace sobremesa
