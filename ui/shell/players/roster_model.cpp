#include "ui/shell/players/roster_model.h"

#include "core/text/names.h"
#include "ui/common/avatar.h"

namespace sobremesa {

RosterModel::RosterModel(PlayerBook &players, QObject *parent)
    : QAbstractListModel(parent), m_players(players)
{
    connect(&players, &PlayerBook::playersChanged, this, &RosterModel::reload);
    reload();
}

void RosterModel::setSearch(const QString &text)
{
    m_search = searchKey(text);
    reload();
}

void RosterModel::reload()
{
    beginResetModel();
    m_shown = m_players.players();
    if (!m_search.isEmpty())
        m_shown.removeIf(
            [&](const Player &player) { return !searchKey(player.name).contains(m_search); });
    endResetModel();
}

std::optional<Player> RosterModel::playerAt(const QModelIndex &index) const
{
    return index.isValid() ? std::optional(m_shown[index.row()]) : std::nullopt;
}

QModelIndex RosterModel::indexOf(PlayerId player) const
{
    return index(
        static_cast<int>(std::ranges::find(m_shown, player, &Player::id) - m_shown.begin()));
}

int RosterModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QVariant RosterModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Player &player = m_shown[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return isolated(player.name);
    case Qt::ToolTipRole:
        return plainToolTip(isolated(player.name));
    case Qt::DecorationRole:
        return Avatar(player).icon();
    case Qt::SizeHintRole:
        return QSize(0, QFontMetrics(QFont()).height() * 11 / 5);
    default:
        return {};
    }
}

} // namespace sobremesa
