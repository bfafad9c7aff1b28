#include "ui/shell/records/history_model.h"

#include "core/match/ranking.h"
#include "core/text/names.h"

namespace sobremesa {
namespace {

QString namesOf(const QList<matches::Part> &people, QString (*shorten)(const QString &) = nullptr)
{
    QStringList names;
    for (const matches::Part &part : people)
        names.append(part.player == noPlayer ? Avatar().name() : isolated(part.name));
    if (shorten != nullptr)
        std::ranges::transform(names, names.begin(), shorten);
    if (names.isEmpty())
        return Avatar::computer().name();
    // QLocale's own list would take a "%1" in a name for a placeholder.
    return names.join(", ");
}

} // namespace

QString namesIn(const matches::Summary &match, QString (*shorten)(const QString &))
{
    return namesOf(match.people, shorten);
}

HistoryModel::HistoryModel(const Services &services, QObject *parent)
    : TableModel(parent), m_services(services), m_reading(services.store)
{}

QString HistoryModel::outcomeText(const matches::Summary &match, PlayerId player)
{
    QList<matches::Part> parts = match.people;
    if (player != noPlayer)
        parts.removeIf([&](const matches::Part &part) { return part.player != player; });
    QList<matches::Part> helped = parts;
    helped.removeIf([](const matches::Part &part) { return !part.assisted; });
    Outcome best = Outcome::Lost;
    for (const matches::Part &part : parts)
        best = std::max(best, part.result.outcome);

    QStringList said{QStringList{tr("Defeat"), tr("Draw"), tr("Victory")}[static_cast<int>(best)]};
    if (match.abandoned) {
        said = QStringList{tr("Abandoned")};
    } else if (parts.isEmpty() || !isCounted(match.game, match.mode)) {
        said = QStringList{tr("Finished")};
    } else if (parts.size() > 1 && best == Outcome::Won) {
        parts.removeIf(
            [](const matches::Part &part) { return part.result.outcome != Outcome::Won; });
        said = QStringList{tr("Victory: %1").arg(namesOf(parts))};
    }
    if (match.assisted || (player != noPlayer && !helped.isEmpty()))
        said << tr("assisted");
    else if (!helped.isEmpty())
        said << tr("assisted: %1").arg(namesOf(helped));
    if (match.chosenSeed)
        said << tr("chosen seed");
    return said.join(" · ");
}

void HistoryModel::show(PlayerId player, const matches::Scope &scope)
{
    m_filter = {.player = player, .scope = scope};
    readPage([this, player](const QList<matches::Summary> &page) {
        setTable(0, {});
        m_shownFor = player;
        m_matches = page;
        setTable(static_cast<int>(page.size()), columns());
        emit shown();
    });
}

void HistoryModel::showNone()
{
    m_reading.cancel();
    setTable(0, {});
    emit shown();
}

QList<TableModel::Column> HistoryModel::columns() const
{
    const auto game = [this](int row) {
        const matches::Summary &match = m_matches[row];
        const GameModule *known = m_services.game(match.game);
        return known == nullptr ? match.game : known->texts().title;
    };
    const auto mode = [this](int row) {
        const matches::Summary &match = m_matches[row];
        const GameModule *known = m_services.game(match.game);
        return known == nullptr ? match.mode : known->texts().modeTitle(match.mode);
    };
    const auto icon = [this](int row) {
        const GameModule *known = m_services.game(m_matches[row].game);
        return known == nullptr ? QIcon() : drawnIcon(known->paintIcon);
    };
    QList<Column> columns{
        {tr("Game"), game, false, icon},
        {tr("Result"), [this](int row) { return outcomeText(m_matches[row], m_shownFor); }},
        {tr("When"), [this](int row) {
             return QLocale().toString(m_matches[row].time, QLocale::ShortFormat);
         }}};
    if (m_shownFor == noPlayer) {
        columns.insert(1, {tr("Mode"), mode});
        columns.insert(2, {tr("Players"), [this](int row) { return namesIn(m_matches[row]); }});
    }
    return columns;
}

void HistoryModel::readPage(const std::function<void(const QList<matches::Summary> &)> &then)
{
    m_hasMore = false;
    m_reading.ask(
        [filter = m_filter](Database &database) { return matches::ended(database, filter); },
        [this, then](const QList<matches::Summary> &page) {
            m_hasMore = page.size() == m_filter.most;
            if (m_hasMore)
                m_filter.before = page.last().number;
            then(page);
        });
}

bool HistoryModel::canFetchMore(const QModelIndex &parent) const
{
    return m_hasMore && !parent.isValid() && rowCount({}) > 0;
}

void HistoryModel::fetchMore(const QModelIndex & /*parent*/)
{
    readPage([this](const QList<matches::Summary> &page) {
        m_matches += page;
        addRows(static_cast<int>(page.size()));
    });
}

} // namespace sobremesa
