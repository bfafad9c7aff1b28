#pragma once

#include "core/match/player_book.h"

#include <QAbstractListModel>

namespace sobremesa {

/// The players whose names hold a search text, whatever its case and accents.
class RosterModel : public QAbstractListModel
{
    Q_OBJECT

public:
    RosterModel(PlayerBook &players, QObject *parent);

    void setSearch(const QString &text);

    [[nodiscard]] std::optional<Player> playerAt(const QModelIndex &index) const;
    [[nodiscard]] QModelIndex indexOf(PlayerId player) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    void reload();

    PlayerBook &m_players;
    QString m_search;
    QList<Player> m_shown;
};

} // namespace sobremesa
