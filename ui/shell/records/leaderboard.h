#pragma once

#include "core/storage/standings.h"
#include "ui/common/game_module.h"
#include "ui/common/table.h"

namespace sobremesa {

/// A player's best of that figure, if they have one.
std::optional<qint64> bestOf(const standings::Standing &standing, const RankedFigure &figure);

/// One mode of one game, the best player first. Equals share a place.
class Leaderboard : public TableModel
{
    Q_OBJECT

public:
    using TableModel::TableModel;

    void show(const GameModule &game, const QString &mode,
              const QList<standings::Standing> &standings);
    [[nodiscard]] PlayerId playerAt(int row) const { return m_entries[row].standing.player.id; }

private:
    struct Entry {
        standings::Standing standing;
        std::array<qint64, 3> merit{}; ///< Higher is better.
        int place = 0;
    };

    void rank(const GameModule &game, const QList<standings::Standing> &standings);

    std::vector<Entry> m_entries;
};

} // namespace sobremesa
