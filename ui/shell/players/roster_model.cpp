#include "ui/shell/players/roster_model.h"

#include "core/text/names.h"
#include "ui/common/avatar.h"

namespace sobremesa {

RosterModel::RosterModel(Roster &players, QObject *parent)
    : QAbstractListModel(parent), m_players(players)
{
    connect(&players, &PlayerBook::playersChanged, this, &RosterModel::reload);
    reload();
}

QString RosterModel::withGroups(const Player &player)
{
    return isolated(player.name) +
           (player.groups.isEmpty() ? QString() : " · " + isolated(player.groups.join(", ")));
}

void RosterModel::setSearch(const QString &text)
{
    m_search = Search(text);
    reload();
}

void RosterModel::showArchive(bool shows)
{
    m_showsArchive = shows;
    reload();
}

void RosterModel::reload()
{
    beginResetModel();
    m_namesGroups = m_showsArchive || m_players.currentGroup().isEmpty();
    m_shown = m_showsArchive ? m_players.everyone() : m_players.players();
    m_shown.removeIf([&](const Player &player) {
        return (m_showsArchive && !m_players.isArchived(player)) ||
               !m_search.finds(m_namesGroups ? withGroups(player) : player.name);
    });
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
        return m_namesGroups ? withGroups(player) : isolated(player.name);
    case Qt::ToolTipRole:
        return plainToolTip(withGroups(player));
    case Qt::DecorationRole:
        return Avatar(player).icon();
    case Qt::SizeHintRole:
        return QSize(0, QFontMetrics(QFont()).height() * 11 / 5);
    default:
        return {};
    }
}

} // namespace sobremesa
