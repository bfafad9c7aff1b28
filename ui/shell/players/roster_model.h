#pragma once

#include "core/storage/roster.h"
#include "core/text/names.h"

#include <QAbstractListModel>

namespace sobremesa {

/// The players on offer, or else the archived ones, whom a search finds.
class RosterModel : public QAbstractListModel
{
    Q_OBJECT

public:
    RosterModel(Roster &players, QObject *parent);

    /// For showing only.
    static QString withGroups(const Player &player);

    void setSearch(const QString &text);
    void showArchive(bool shows);

    [[nodiscard]] std::optional<Player> playerAt(const QModelIndex &index) const;
    [[nodiscard]] QModelIndex indexOf(PlayerId player) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    void reload();

    Roster &m_players;
    Search m_search;
    bool m_showsArchive = false;
    bool m_namesGroups = false;
    QList<Player> m_shown;
};

} // namespace sobremesa
