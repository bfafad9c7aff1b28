#pragma once

#include "core/phones/phone_table.h"
#include "ui/common/frame/game_frame.h"

#include <map>

namespace sobremesa {

/// Joins one match to the room: a client and a handset for each seat that a phone holds.
class Relay : public QObject, public PhoneTable
{
    Q_OBJECT

public:
    /// Null for a match that has no phones. It opens the room again for one that had, which may
    /// throw Error.
    static std::unique_ptr<Relay> of(AnyHost &host, const PageServices &services,
                                     const GameModule &game, const GameParts &parts);

    Relay(AnyHost &host, PageServices services, const GameModule &game, const GameParts &parts,
          const QList<int> &players);
    ~Relay() override;
    Q_DISABLE_COPY_MOVE(Relay)

    /// The phones show one match at a time.
    void takeThePhones();

    [[nodiscard]] std::optional<Sheet> sheetFor(int member) override;
    Phrase act(int member, const PhoneAction &action) override;
    [[nodiscard]] QByteArray art(const QString &name) override;
    [[nodiscard]] QList<Place> places() const override;
    [[nodiscard]] QStringList absentNames() const override;
    void hand(Seat seat, int player) override;

private:
    struct Line {
        std::unique_ptr<AnyClient> client;
        std::unique_ptr<Handset> handset;
    };

    [[nodiscard]] Room &room() const { return *m_services.room; }
    [[nodiscard]] QString nameOf(Seat seat) const;
    void seat(Seat seat, int player);
    void welcome(int member);
    void followRoom();
    void note();

    AnyHost &m_host;
    PageServices m_services;
    const GameModule &m_game;
    const GameParts &m_parts;
    QList<int> m_players;        ///< By seat, as PhoneTable has them.
    std::map<int, Line> m_lines; ///< By member.
    QHash<QString, QByteArray> m_art;
    QHash<QString, QString> m_titles; ///< The game's, by language.
};

} // namespace sobremesa
