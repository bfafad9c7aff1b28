#pragma once

#include "core/match/result.h"

#include <QObject>
#include <QStringList>

#include <optional>

namespace sobremesa {

struct Player {
    static constexpr int avatarCount = 12;
    static constexpr int colourCount = 8;

    PlayerId id = noPlayer;
    QString name;
    int avatar = 0;
    int colour = 0;
    QStringList groups; ///< Their names, sorted.
    bool isArchived = false;
    /// Someone in another group had this name first.
    bool isNamesake = false;

    [[nodiscard]] Participant seated() const
    {
        return {.kind = Participant::Kind::Person, .name = name, .player = id};
    }
    bool operator==(const Player &) const = default;
};

/// All that a game's page may know of storage: who the players are, and small values of theirs.
class PlayerBook : public QObject
{
    Q_OBJECT

public:
    /// Those on offer, as in the current group, sorted as the current language sorts.
    [[nodiscard]] virtual QList<Player> players() = 0;
    [[nodiscard]] virtual std::optional<Player> player(PlayerId id) = 0;

    /// False only for a player whom players() leaves out.
    [[nodiscard]] virtual bool offers(PlayerId /*id*/) { return true; }

    /// The player of that name, added if new. Throws Error.
    virtual Player add(const QString &name) = 0;

    /// Empty when never set. Keys begin with the game's id.
    [[nodiscard]] virtual QString value(PlayerId id, const QString &key) = 0;
    virtual void setValue(PlayerId id, const QString &key, const QString &value) = 0;

    /// How they did in each match of that mode that counts in the records, the oldest first.
    [[nodiscard]] virtual QList<SeatResult> results(PlayerId id, const QString &game,
                                                    const QString &mode) = 0;

signals:
    void playersChanged();
    /// results() never waits for the disk, so it may have had more to give since it was asked.
    void resultsRead();
};

} // namespace sobremesa
