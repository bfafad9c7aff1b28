#include "core/monopolio/checker/report.h"

#include "core/text/csv.h"
#include "core/text/files.h"

#include <QCollator>
#include <QDirIterator>

namespace sobremesa::monopolio::checker {
namespace {

/// The ledger's game as one manner of playing has it, as far as the two agree.
class Rendition
{
public:
    Rendition(const Assignment &assignment, const Manner &manner)
        : m_assignment(assignment), m_manner(manner), m_view(openingView(assignment.settings))
    {
        m_view.positions.fill({manner.firstSquare});
        if (!assignment.hasLimit && !assignment.thenInflation)
            m_view.settings.rounds = std::numeric_limits<qint64>::max();
    }

    [[nodiscard]] std::optional<int> wrongLine() const { return m_wrongLine; }

    /// Before the next turn.
    const View &ready()
    {
        const Command next = unattended(m_view, m_assignment.settings, m_assignment.thenInflation);
        if (std::holds_alternative<GoOnWithInflation>(next)) {
            State state{m_view, Random()};
            play(state, next, NoEvents{});
            m_view = state.view;
        }
        return m_view;
    }

    RowCheck follow(const LedgerReader &ledger)
    {
        ready();
        RowCheck check = checkRow(m_view, ledger, m_manner);
        if (check.fault)
            m_wrongLine = ledger.line();
        return check;
    }

    [[nodiscard]] const View &view() const { return m_view; }

private:
    Assignment m_assignment;
    Manner m_manner;
    View m_view;
    std::optional<int> m_wrongLine;
};

/// A usual mistake shows long before, and following them all costs thrice as much as the truth.
constexpr qint64 turnsThatClearSuspects = 100'000;

using Suspects = std::vector<std::pair<Mistake, Rendition>>;

Suspects suspectsFor(const Assignment &assignment)
{
    Suspects suspects;
    for (const auto &[mistake, manner] : mistakenManners())
        suspects.emplace_back(mistake, Rendition(assignment, manner));
    if (assignment.settings.doubleEvery == 0 && !assignment.thenInflation) {
        Assignment other = assignment;
        other.thenInflation = true;
        suspects.emplace_back(Mistake::ThenInflation, Rendition(other, {}));
        other = {assignment.settings};
        other.settings.doubleEvery = inflationPeriod;
        suspects.emplace_back(Mistake::Inflation, Rendition(other, {}));
    }
    return suspects;
}

void blame(Report &report, const Suspects &suspects, int faultLine)
{
    constexpr int never = std::numeric_limits<int>::max();
    int furthest = faultLine;
    for (const auto &[mistake, rendition] : suspects) {
        const int reach = rendition.wrongLine().value_or(never);
        if (reach > furthest) {
            furthest = reach;
            report.mistakes = {mistake};
            report.unexplainedLine = rendition.wrongLine();
        } else if (reach == furthest && reach > faultLine && !report.mistakes.contains(mistake)) {
            report.mistakes.append(mistake);
        }
    }
}

void noteCells(Exhibit &exhibit, const LedgerReader &ledger)
{
    exhibit.cells.resize(std::ssize(ledger.columns()));
    auto cell = exhibit.cells.begin();
    for (const Column column : ledger.columns()) {
        const bool differs = exhibit.turn && !agrees(ledger, column, *exhibit.turn, exhibit.after);
        *cell++ = {column, ledger.heading(column), ledger.cell(column),
                   differs ? std::optional(valueOf(column, *exhibit.turn, exhibit.after))
                           : std::nullopt};
    }
}

void examine(Report &report, LedgerReader &ledger, const Assignment &assignment, Headway &headway)
{
    Rendition truth(assignment, {});
    Suspects suspects = suspectsFor(assignment);
    DiceCount dice;
    Exhibit &exhibit = report.exhibit;
    exhibit.hasBalances = ledger.tellsTheMoney();
    for (; !ledger.atEnd(); ledger.advance()) {
        if (++report.turns % 4096 == 0)
            headway.report(ledger.permilleRead(), 1000);
        dice.add(ledger.value(Column::Die1), ledger.value(Column::Die2), ledger.value(Column::Sum),
                 ledger.value(Column::RentDie));
        if (report.turns == turnsThatClearSuspects && !report.fault)
            suspects.clear();
        for (auto &suspect : suspects) {
            if (!suspect.second.wrongLine())
                suspect.second.follow(ledger);
        }
        if (report.fault)
            continue;
        exhibit.line = ledger.line();
        exhibit.before = truth.ready();
        RowCheck check = truth.follow(ledger);
        exhibit.after = truth.view();
        exhibit.turn = check.turn;
        report.fault = std::move(check.fault);
        noteCells(exhibit, ledger);
    }
    report.coverage = ledger.coverage();
    report.dice = dice.verdict();
    if (report.fault)
        blame(report, suspects, report.fault->line);
}

/// The report of a file that cannot be read says why.
template <typename Read>
Report reportOn(const Read &read, const Assignment &assignment, Headway &headway)
{
    try {
        Report report;
        LedgerReader ledger(read(), headway);
        examine(report, ledger, assignment, headway);
        return report;
    } catch (const Cancelled &) {
        throw;
    } catch (const Error &error) {
        return {.error = error.message()};
    }
}

QStringList ledgersUnder(const QString &folder, Headway &headway)
{
    QStringList found;
    for (QDirIterator files(folder, {"*.csv", "*.tsv", "*.txt", "*.xlsx", "*.xls", "*.ods"},
                            QDir::Files, QDirIterator::Subdirectories);
         files.hasNext() && found.size() <= mostFiles;) {
        headway.report(0, 0);
        // Excel keeps such a file beside each workbook that is open.
        if (const QFileInfo file = files.nextFileInfo(); !file.fileName().startsWith("~$"))
            found << file.filePath();
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::sort(found.begin(), found.end(), collator);
    return found;
}

} // namespace

Report checkLedger(const QByteArray &bytes, const Assignment &assignment, Headway &headway)
{
    return reportOn([&] { return bytes; }, assignment, headway);
}

QList<Report> checkFiles(const QStringList &paths, const Assignment &assignment, Headway &headway)
{
    QList<Report> reports;
    for (const QString &path : paths) {
        const QStringList files =
            QFileInfo(path).isDir() ? ledgersUnder(path, headway) : QStringList{path};
        if (files.isEmpty()) {
            reports.append({path, LedgerReader::tr("The folder has no spreadsheet or text file.")});
        } else if (files.size() > mostFiles) {
            reports.append(
                {path, LedgerReader::tr("The folder has more than %L1 files.").arg(mostFiles)});
        } else {
            for (const QString &file : files)
                reports.append({file});
        }
    }
    for (qsizetype done = 0; done < reports.size(); ++done) {
        Headway ofFile([&](qint64 part, qint64 whole) {
            headway.report(1000 * done + 1000 * part / std::max<qint64>(whole, 1),
                           1000 * reports.size());
        });
        ofFile.report(0, 1);
        if (!reports[done].error.isEmpty())
            continue;
        const QString file = reports[done].file;
        reports[done] =
            reportOn([&] { return readFile(file, CsvReader::limitInMiB); }, assignment, ofFile);
        reports[done].file = file;
    }
    return reports;
}

} // namespace sobremesa::monopolio::checker
