#pragma once

#include "core/match/player_book.h"
#include "core/storage/class_list.h"
#include "core/storage/store.h"

#include <QHash>

namespace sobremesa {

/// The players, for the window. What it has read it remembers, so that drawing a name or an
/// avatar never waits for the disk. Changes throw Error.
class Roster : public PlayerBook
{
    Q_OBJECT

public:
    explicit Roster(Store &store);

    [[nodiscard]] QList<Player> players() override;
    [[nodiscard]] std::optional<Player> player(PlayerId id) override;
    Player add(const QString &name) override;
    [[nodiscard]] QString value(PlayerId id, const QString &key) override;
    void setValue(PlayerId id, const QString &key, const QString &value) override;
    [[nodiscard]] QList<SeatResult> results(PlayerId id, const QString &game,
                                            const QString &mode) override;

    void update(const Player &player);
    /// Refused while a match of theirs is open in another window.
    void remove(PlayerId id);
    ImportReport importList(const ClassList &list);

    /// Reads everything anew, as when the language sorts differently.
    void refresh();

signals:
    /// The moment to close this window's matches of theirs.
    void aboutToRemove(sobremesa::PlayerId id);

private:
    Store &m_store;
    std::optional<QList<Player>> m_sorted;
    QHash<PlayerId, std::optional<Player>> m_byId;
    QHash<QString, QString> m_values;
};

} // namespace sobremesa
