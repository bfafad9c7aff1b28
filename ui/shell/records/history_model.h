#pragma once

#include "core/storage/matches.h"
#include "ui/common/table.h"
#include "ui/shell/records/reading.h"
#include "ui/shell/window/services.h"

namespace sobremesa {

/// The people in a match, guests included.
QString namesIn(const matches::Summary &match, QString (*shorten)(const QString &) = nullptr);

/// Ended matches, the latest first, read a page at a time as the table is scrolled.
class HistoryModel : public TableModel
{
    Q_OBJECT

public:
    HistoryModel(const Services &services, QObject *parent);

    /// One player's, or with noPlayer, everyone's. Emits shown() once they have been read.
    void show(PlayerId player, const matches::Scope &scope = {});
    void showNone();
    [[nodiscard]] const Reading &reading() const { return m_reading; }
    [[nodiscard]] QString idAt(int row) const { return m_matches[row].id; }

    /// How the match ended for that player, or for the people in it, and how it is marked.
    static QString outcomeText(const matches::Summary &match, PlayerId player);

    [[nodiscard]] bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;

signals:
    void shown();

private:
    void readPage(const std::function<void(const QList<matches::Summary> &)> &then);
    [[nodiscard]] QList<Column> columns() const;

    Services m_services;
    Reading m_reading;
    matches::Filter m_filter; ///< Of the next page.
    PlayerId m_shownFor = noPlayer;
    QList<matches::Summary> m_matches;
    bool m_hasMore = false;
};

} // namespace sobremesa
