#include "app/cli/command.h"
#include "app/cli/monopolio_rules.h"
#include "core/monopolio/checker/verdicts.h"
#include "core/monopolio/ledger.h"
#include "core/monopolio/wording.h"
#include "core/text/files.h"
#include "core/text/json_reader.h"

#include <QJsonArray>

namespace sobremesa::cli {
namespace {

using namespace monopolio;

void reportEnd(Call &call, const monopolio::View &view, qint64 rounds)
{
    QJsonArray balances;
    QJsonArray richest;
    call.say(Cli::tr("Rounds played: %L1").arg(rounds));
    for (int seat = 0; seat < playerCount; ++seat) {
        balances.append(view.balances[seat]);
        call.say(
            QString("%1: %2").arg(Wording::player({seat}), Wording::money(view.balances[seat])));
    }
    if (view.bankrupt)
        call.say(Cli::tr("Bankrupt: %1").arg(Wording::player(*view.bankrupt)));
    else if (view.phase == monopolio::Phase::Playing)
        call.say(Cli::tr("The ledger stops before the game ends."));
    else
        call.say(Cli::tr(
            "Nobody is bankrupt. With --then-inflation the game goes on until someone is."));
    for (int seat = 0; seat < playerCount; ++seat) {
        if (!wins(view, {seat}))
            continue;
        richest.append(seat + 1);
        call.say(Cli::tr("Richest: %1").arg(Wording::player({seat})));
    }
    call.set("bankrupt", view.bankrupt ? view.bankrupt->number() : QJsonValue());
    call.set("winners", richest);
    call.set("balances", balances);
    call.set("rounds", rounds);
    call.set("finished", view.phase != monopolio::Phase::Playing);
}

/// A ledger may have millions of turns, but few that read differently, so each is worded once.
class Narrator
{
public:
    QString lineOf(const Turn &turn)
    {
        if (std::exchange(m_round, turn.round) != turn.round)
            m_roundLine = Cli::tr("Round %L1. %2").arg(turn.round);
        Worded &worded = m_worded[kindOf(turn)];
        if (worded.due != turn.due || worded.paid != turn.paid)
            worded = {turn.due, turn.paid, Wording::turn(turn, Wording::player).join(u' ')};
        return QString(m_roundLine).replace(QLatin1String("%2"), worded.words);
    }

private:
    struct Worded {
        Money due = -1;
        Money paid = -1;
        QString words;
    };

    /// The player, the dice and the square settle all the words but the sums.
    static std::size_t kindOf(const Turn &turn)
    {
        const int third = turn.rentDie > 0 ? turn.rentDie - 1 : turn.payee.value_or(Seat{}).index;
        const int dice = (third * Dice::faces + turn.die1 - 1) * Dice::faces + turn.die2 - 1;
        return (dice * squareCount + turn.to.number - 1) * playerCount + turn.player.index;
    }

    qint64 m_round = 0;
    QString m_roundLine;
    std::vector<Worded> m_worded{allThrows.size() * squareCount * playerCount};
};

void reportCoverage(Call &call, const checker::Coverage &coverage)
{
    call.say(coverage.hasResults
                 ? Cli::tr("Correct: every turn of the ledger agrees with the rules.")
                 : checker::Verdicts::noResults());
    call.say(checker::Verdicts::coverage(coverage));
    call.set("correct", coverage.hasResults);
    call.set("checked", QJsonArray::fromStringList(coverage.checked));
    call.set("ignored", QJsonArray::fromStringList(coverage.ignored));
}

void playMonopolio(Call &call)
{
    const Arguments &options = call.options();
    const Options settings = settingsFrom(options);
    const bool thenInflation = options.has("then-inflation");
    const qint64 index =
        options.has("index") ? options.integer("index", 0, std::numeric_limits<qint64>::max()) : 0;
    // A ledger brings its own dice, so the seed is not said. The JSON has always had it.
    if (options.has("dice"))
        call.set("seed", QString::number(options.seed().value_or(0)));
    monopolio::State state = start(settings, options.has("dice") ? 0 : call.seed(), index);
    std::optional<WrittenLedger> written;
    if (options.has("dice"))
        written.emplace(readFile(options.text("dice"), CsvReader::limitInMiB));
    std::optional<LedgerFile> ledger;
    if (options.has("ledger"))
        ledger.emplace(options.text("ledger"),
                       LedgerFile::Form{csvSeparator(exportLocale(options))});

    const bool mayBeLonger = !options.has("rounds") && !thenInflation;
    qint64 rounds = 0;
    Narrator narrator;
    const auto note = [&](const Turn &turn) {
        rounds = turn.round;
        if (ledger)
            ledger->add(turn);
        if (!call.wantsJson())
            call.say(narrator.lineOf(turn));
    };
    while (written ? !written->atEnd() : state.view.phase != monopolio::Phase::Over) {
        const monopolio::Command next = unattended(state.view, settings, thenInflation);
        if (!written || std::holds_alternative<GoOnWithInflation>(next))
            play(state, next, Overloaded{note, NoEvents{}});
        else if (std::holds_alternative<Finish>(next) && mayBeLonger &&
                 !check(state.view, PlayMore{}))
            play(state, PlayMore{}, NoEvents{});
        else
            note(written->playRow(state.view));
    }
    if (ledger)
        ledger->commit();
    if (written)
        reportCoverage(call, written->coverage());
    reportEnd(call, state.view, rounds);
}

QJsonObject jsonOf(const checker::Report &report)
{
    QJsonObject json{{"file", report.file},
                     {"correct", report.isCorrect()},
                     {"turns", report.turns},
                     {"checked", QJsonArray::fromStringList(report.coverage.checked)},
                     {"ignored", QJsonArray::fromStringList(report.coverage.ignored)}};
    if (!report.error.isEmpty()) {
        json["error"] = report.error;
        return json;
    }
    json["dice"] = idOf(report.dice, checker::fairnessIds);
    json["rows_skipped"] = report.coverage.rowsSkipped;
    if (!report.fault) {
        if (!report.isCorrect())
            json["error"] = checker::Verdicts::noResults();
        return json;
    }
    const checker::Fault &fault = *report.fault;
    QJsonArray allowed;
    for (const qint64 value : fault.expected)
        allowed.append(value);
    QJsonArray mistakes;
    for (const checker::Mistake mistake : report.mistakes)
        mistakes.append(idOf(mistake, checker::mistakeIds));
    const auto ofCell = [&](const QJsonValue &value) {
        return fault.column ? value : QJsonValue();
    };
    json["line"] = fault.line;
    json["column"] = ofCell(fault.heading);
    json["expected"] = ofCell(allowed.size() == 1 ? allowed.at(0) : allowed);
    json["found"] = ofCell(fault.found ? QJsonValue(*fault.found) : fault.cell);
    json["rule"] = checker::Verdicts::rule(report);
    json["mistakes"] = mistakes;
    json["explained"] = !mistakes.isEmpty() && !report.unexplainedLine;
    return json;
}

void checkLedgers(Call &call)
{
    const Arguments &options = call.options();
    const QString tablePath = options.has("table") ? options.text("table") : QString();
    Headway headway([&](qint64 done, qint64 total) { call.showProgress(done, total); });
    const QList<checker::Report> reports = checker::checkFiles(
        call.operands(),
        {settingsFrom(options), options.has("then-inflation"), options.has("rounds")}, headway);
    call.showProgress(1, 1);
    QJsonArray files;
    for (const checker::Report &report : reports) {
        files.append(jsonOf(report));
        QString name = report.file;
        name.removeIf([](QChar each) { return !each.isPrint() && !each.isSurrogate(); });
        call.say(QString("%1: %2. %3")
                     .arg(name, checker::Verdicts::headline(report).toLower(),
                          checker::Verdicts::details(report).join(u' ')));
        if (!report.isCorrect())
            call.fail();
    }
    call.set("files", files);
    if (!tablePath.isEmpty())
        writeFile(tablePath, tableForFile(checker::Verdicts::table(reports), tablePath));
}

} // namespace

QList<Command> ledgerCommands()
{
    return {{"monopolio play",
             {},
             rulesOptions() + QStringList{"[--seed N]", "[--index K]", "[--ledger FILE]",
                                          "[--system-separators]", "[--dice FILE]"},
             QT_TRANSLATE_NOOP("Cli", "Play one game, turn by turn, with new dice or a ledger’s."),
             playMonopolio},
            {"monopolio check",
             {"FILE..."},
             rulesOptions() << "[--table FILE]",
             QT_TRANSLATE_NOOP("Cli", "Check ledgers, or folders of them, against the rules."),
             checkLedgers}};
}

} // namespace sobremesa::cli
