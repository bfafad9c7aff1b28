#pragma once

#include "core/match/player_book.h"
#include "core/storage/class_list.h"
#include "core/storage/groups.h"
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
    [[nodiscard]] bool offers(PlayerId id) override;
    /// In the current group, if there is one.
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
    void removeLocked(const QList<PlayerId> &ids, const Saves::Locks &locks);
    /// Two who are one. The second's name and look stay.
    void join(PlayerId from, PlayerId into);

    /// Into the current group.
    ImportReport importList(const ClassList &list);
    void enrol(const QList<Enrolment> &plan);
    /// Those whom it added stay only if they have played since.
    void undo(const QList<Enrolment> &plan, const QString &newGroup = {});

    /// With those of other groups and of the archive, sorted.
    [[nodiscard]] QList<Player> everyone();
    /// By themselves, or with all their groups.
    [[nodiscard]] bool isArchived(const Player &player);
    /// Stores their groups and whether they are archived. Throws if a group would have a name
    /// twice.
    void place(const QList<Player> &changed);

    /// Sorted, with the archived ones.
    [[nodiscard]] QList<Group> groups();
    /// It narrows players(). Empty for none, and so is one that does not exist.
    [[nodiscard]] QString currentGroup();
    void setCurrentGroup(const QString &name);
    void putGroup(const Group &group);
    void renameGroup(const QString &before, const QString &typed);
    void removeGroup(const QString &name);

    /// Reads everything anew, as when the language sorts differently.
    void refresh();

signals:
    /// The moment to close this window's matches of theirs.
    void aboutToRemove(sobremesa::PlayerId id);

private:
    Mirror &mirror();
    void putAll(const QList<Player> &changed);
    /// For a change that is seen only once it is stored.
    void storeAndRead(const std::function<void(Database &)> &work);
    void requireDistinct(const QList<Player> &changed, const QList<PlayerId> &leaving = {});
    [[nodiscard]] bool isOffered(const Player &player, const QString &group);
    void changed();
    void waitForChange();

    Store &m_store;
    Waiting m_waiting;
    bool m_isFresh = false;
    std::optional<QList<Player>> m_sorted;
    QString m_group;
    /// They are in no database, and last until the window closes.
    QHash<QString, QString> m_guestValues;
};

} // namespace sobremesa
