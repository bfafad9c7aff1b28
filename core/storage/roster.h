#pragma once

#include "core/match/player_book.h"
#include "core/storage/class_list.h"
#include "core/storage/saves.h"

#include <QHash>

namespace sobremesa {

/// The players of a store. Changes throw Error.
class Roster : public PlayerBook
{
    Q_OBJECT

public:
    enum class Waiting : std::uint8_t {
        ForTheDisk, ///< Each call gives what is stored, and a change is stored when it returns.
        Never,      ///< For a window: calls give what is in memory, and signals tell of more.
    };

    explicit Roster(Store &store, Waiting waiting = Waiting::ForTheDisk);

    [[nodiscard]] QList<Player> players() override;
    [[nodiscard]] std::optional<Player> player(PlayerId id) override;
    Player add(const QString &name) override;
    [[nodiscard]] QString value(PlayerId id, const QString &key) override;
    void setValue(PlayerId id, const QString &key, const QString &value) override;
    [[nodiscard]] QList<SeatResult> results(PlayerId id, const QString &game,
                                            const QString &mode) override;

    void update(const Player &player);
    /// Refused while a match of theirs is open in another window. It waits to find that out.
    void remove(PlayerId id);
    /// For a caller who has the locks of their saves already.
    void removeLocked(PlayerId id, const Saves::Locks &locks);
    ImportReport importList(const ClassList &list);

    /// Reads everything anew, as when the language sorts differently.
    void refresh();

signals:
    /// The moment to close this window's matches of theirs.
    void aboutToRemove(sobremesa::PlayerId id);

private:
    Mirror &mirror();
    void addAll(const QList<Player> &newcomers);
    void changed();
    void waitForChange();

    Store &m_store;
    Waiting m_waiting;
    bool m_isFresh = false;
    std::optional<QList<Player>> m_sorted;
    /// They are in no database, and last until the window closes.
    QHash<QString, QString> m_guestValues;
};

} // namespace sobremesa
