#include "ui/shell/history_model.h"

namespace sobremesa {
namespace {

QString namesOf(const QList<matches::Part> &people)
{
    QStringList names;
    for (const matches::Part &part : people)
        names.append(part.player == noPlayer ? Avatar().name() : part.name);
    if (names.isEmpty())
        return Avatar::computer().name();
    // QLocale's own list would take a "%1" in a name for a placeholder.
    return names.join(", ");
}

} // namespace

QString namesIn(const matches::Summary &match)
{
    return namesOf(match.people);
}

HistoryModel::HistoryModel(const Services &services, QObject *parent)
    : TableModel(parent), m_services(services)
{}

QString HistoryModel::outcomeText(const matches::Summary &match, PlayerId player)
{
    QList<matches::Part> parts = match.people;
    if (player != noPlayer)
        parts.removeIf([&](const matches::Part &part) { return part.player != player; });
    Outcome best = Outcome::Lost;
    for (const matches::Part &part : parts)
        best = std::max(best, part.result.outcome);

    QStringList said{QStringList{tr("Defeat"), tr("Draw"), tr("Victory")}[static_cast<int>(best)]};
    if (match.abandoned) {
        said = QStringList{tr("Abandoned")};
    } else if (parts.isEmpty()) {
        said = QStringList{tr("Finished")};
    } else if (parts.size() > 1 && best == Outcome::Won) {
        parts.removeIf(
            [](const matches::Part &part) { return part.result.outcome != Outcome::Won; });
        said = QStringList{tr("Victory: %1").arg(namesOf(parts))};
    }
    if (match.assisted)
        said << tr("assisted");
    if (match.chosenSeed)
        said << tr("chosen seed");
    return said.join(" · ");
}

void HistoryModel::show(PlayerId player)
{
    setTable(0, {});
    m_filter = {.player = player};
    m_matches.clear();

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
        {tr("Result"), [this](int row) { return outcomeText(m_matches[row], m_filter.player); }},
        {tr("When"), [this](int row) {
             return QLocale().toString(m_matches[row].time, QLocale::ShortFormat);
         }}};
    if (player == noPlayer) {
        columns.insert(1, {tr("Mode"), mode});
        columns.insert(2, {tr("Players"), [this](int row) { return namesIn(m_matches[row]); }});
    }
    setTable(readPage(), columns);
}

int HistoryModel::readPage()
{
    const auto page = m_services.store.read(
        [&](Database &database) { return matches::ended(database, m_filter); });
    m_matches += page;
    m_hasMore = page.size() == m_filter.most;
    if (m_hasMore)
        m_filter.before = page.last().number;
    return static_cast<int>(page.size());
}

bool HistoryModel::canFetchMore(const QModelIndex &parent) const
{
    return m_hasMore && !parent.isValid() && rowCount({}) > 0;
}

void HistoryModel::fetchMore(const QModelIndex & /*parent*/)
{
    addRows(readPage());
}

} // namespace sobremesa
