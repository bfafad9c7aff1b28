#pragma once

#include "core/storage/groups.h"
#include "core/storage/matches.h"
#include "core/storage/write_queue.h"

#include <QHash>

#include <map>

namespace sobremesa {

class Store;

/// The part of the database that play cannot wait for.
struct Contents {
    struct Save {
        matches::Summary summary;
        /// For when the database cannot be read: the record as this window played it, or else
        /// its stored bytes. Older saves have neither.
        std::optional<Record> record;
        QByteArray bytes;
    };
    using Board = std::tuple<PlayerId, QString, QString>; ///< With a game and a mode.

    QHash<PlayerId, Player> players;
    QHash<QString, PlayerId> idsByName; ///< By players::keyOf().
    QList<Group> groups;
    QHash<PlayerId, PlayerId> mergedPlayers;
    QHash<PlayerId, QHash<QString, QString>> values;
    QList<Save> saves; ///< The latest first.
    /// Only those that have been asked for.
    std::map<Board, QList<matches::Counted>> results;

    [[nodiscard]] std::optional<Player> named(const QString &name) const;
    /// The player of that id, or else of that name, as the database would take them.
    [[nodiscard]] PlayerId idOf(const Player &player) const;
    /// Adds or changes them, unless another has the name.
    void put(const Player &player);
    void remove(PlayerId id);
};

/// Keeps the Contents in memory: as they were last read, with the changes that are still waiting
/// to be stored laid over them. So a change shows at once, and no reading of it ever waits.
class Mirror : public QObject
{
    Q_OBJECT

public:
    struct Change {
        QString key; ///< As for a Write. With none, no other change replaces it.
        Write::Subject subject = Write::Subject::Players;
        /// Both may be done again, to no further effect.
        std::function<void(Contents &)> show;
        /// False if the database was not as the contents said, which are then read again.
        std::function<bool(Database &)> store;
        std::shared_ptr<QLockFile> lock;
    };

    explicit Mirror(Store &store);

    [[nodiscard]] const Contents &contents() const { return m_contents; }
    /// Whether the database has been read yet.
    [[nodiscard]] bool isLoaded() const { return m_isLoaded; }
    [[nodiscard]] bool isWaiting(const QString &key) const;

    /// Also by an id that the database has since taken for a namesake's.
    [[nodiscard]] std::optional<Player> player(PlayerId id) const;
    /// The same, or one who has gone from the database, as after damage.
    [[nodiscard]] std::optional<Player> lastKnown(PlayerId id) const;

    /// The first time, only what is still waiting; resultsRead() tells when there is more.
    [[nodiscard]] QList<matches::Counted> results(const Contents::Board &board);

    void change(Change change);
    void reload();

signals:
    /// By a reading, and not by a change.
    void playersRead();
    void resultsRead();
    /// One who was added here turned out to be there already, under another id.
    void playerFound(sobremesa::PlayerId added, sobremesa::PlayerId found);
    void savesChanged();
    /// A result is on the disk.
    void resultStored();

private:
    struct Overlay {
        QString key;
        qint64 number = 0;
        std::function<void(Contents &)> show;
    };

    void take(Contents read);
    void showWaiting(Contents &contents) const;

    Store &m_store;
    Contents m_contents;
    QList<Overlay> m_waiting;
    QHash<PlayerId, Player> m_gone;
    qint64 m_changes = 0;
    bool m_isLoaded = false;
    bool m_isReading = false;
    bool m_mustReadAgain = false;
};

} // namespace sobremesa
