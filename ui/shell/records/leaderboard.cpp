#include "ui/shell/records/leaderboard.h"

#include "core/text/names.h"

#include <QCollator>

namespace sobremesa {

using standings::Standing;

std::optional<qint64> bestOf(const Standing &standing, const RankedFigure &figure)
{
    const Figures &bests = figure.lowerIsBetter ? standing.lowest : standing.highest;
    return bests.contains(figure.key) ? std::optional(bests[figure.key]) : std::nullopt;
}

void Leaderboard::rank(const GameModule &game, const QList<Standing> &standings)
{
    // A mode may have figures of its own.
    const QList<RankedFigure> bests = game.texts().bests;
    const auto isHeld = [&](const RankedFigure &figure) {
        return std::ranges::any_of(standings, [&](const Standing &standing) {
            return bestOf(standing, figure).has_value();
        });
    };
    const bool isByBest = game.ranking == GameModule::Ranking::ByFirstBest;
    const RankedFigure first =
        bests.value(isByBest ? std::ranges::find_if(bests, isHeld) - bests.begin() : 0);
    m_entries.clear();
    for (const Standing &standing : standings) {
        const auto best = bestOf(standing, first);
        const qint64 bestMerit =
            !best ? std::numeric_limits<qint64>::min() : *best * (first.lowerIsBetter ? -1 : 1);
        // Among equal wins, fewer matches is the better record.
        if (isByBest)
            m_entries.push_back({standing, {bestMerit, standing.won, -standing.played}});
        else
            m_entries.push_back({standing, {standing.won, -standing.played, bestMerit}});
    }
    const QCollator collator;
    std::ranges::sort(m_entries, [&](const Entry &a, const Entry &b) {
        return a.merit != b.merit ? a.merit > b.merit
                                  : collator(a.standing.player.name, b.standing.player.name);
    });
    for (int row = 0; row < std::ssize(m_entries); ++row) {
        const bool ties = row > 0 && m_entries[row].merit == m_entries[row - 1].merit;
        m_entries[row].place = ties ? m_entries[row - 1].place : row + 1;
    }
}

void Leaderboard::show(const GameModule &game, const QString &mode,
                       const QList<Standing> &standings)
{
    setTable(0, {});
    rank(game, standings);
    const auto at = [this](int row) -> const Standing & { return m_entries[row].standing; };
    const auto count = [at](const QString &title, int Standing::*member) {
        return Column{title, [=](int row) { return QLocale().toString(at(row).*member); }, true};
    };
    QList<Column> columns{{tr("Player"), [at](int row) { return isolated(at(row).player.name); },
                           false, [at](int row) { return Avatar(at(row).player).icon(); }},
                          count(tr("Played"), &Standing::played),
                          count(tr("Won"), &Standing::won)};
    if (!game.isPureChance(mode)) {
        columns.prepend({tr("Place"),
                         [this](int row) { return QLocale().toString(m_entries[row].place); },
                         true});
        columns.append(count(tr("Best streak"), &Standing::bestStreak));
    }
    for (const RankedFigure &figure : game.texts().bests) {
        const auto has = [&](const Standing &standing) {
            return bestOf(standing, figure).has_value();
        };
        const auto text = [at, figure](int row) {
            const auto best = bestOf(at(row), figure);
            return best ? figure.text(*best) : QString("–");
        };
        if (std::ranges::any_of(standings, has))
            columns.append({figure.title, text, true});
    }
    setTable(static_cast<int>(m_entries.size()), columns);
}

} // namespace sobremesa
