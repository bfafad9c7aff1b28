#include "core/monopolio/checker/verdicts.h"

#include "core/monopolio/wording.h"

#include <QDir>

namespace sobremesa::monopolio::checker {

QString Verdicts::headline(const Report &report)
{
    if (!report.error.isEmpty())
        return tr("Not read");
    if (report.fault)
        return tr("Wrong");
    return report.isCorrect() ? tr("Correct") : tr("Not checked");
}

QString Verdicts::fault(const Fault &fault)
{
    const QString line = QString::number(fault.line);
    if (fault.kind == Fault::Kind::AfterBankruptcy)
        return tr("Line %1: the game has ended before this turn.").arg(line);
    if (fault.kind == Fault::Kind::PastTheLimit)
        return tr("Line %1: this turn is past the round limit.").arg(line);
    const QString column = excerpt(fault.heading);
    const QString expected = QString::number(fault.expected.first());
    if (fault.kind == Fault::Kind::OutOfRange) {
        const QString needed =
            fault.column == Column::Payee
                ? tr("Line %1, column %2: Casualidad pays one of the other three players.")
                      .arg(line, column)
                : tr("Line %1, column %2: this turn needs a number from %3 to %4.")
                      .arg(line, column, expected, QString::number(fault.expected.last()));
        return needed + u' ' +
               (fault.cell.isEmpty() ? tr("The cell is empty.")
                                     : tr("The ledger says “%1”.").arg(excerpt(fault.cell)));
    }
    if (fault.cell.isEmpty()) {
        return tr("Line %1, column %2: it is empty, but the rules give %3.")
            .arg(line, column, expected);
    }
    if (!fault.found) {
        return tr("Line %1, column %2: “%3” is not a whole number. The rules give %4.")
            .arg(line, column, excerpt(fault.cell), expected);
    }
    return tr("Line %1, column %2: the ledger says %3, but the rules give %4.")
        .arg(line, column, QString::number(*fault.found), expected);
}

QString Verdicts::ruleOfCharge(const Turn &turn, const Options &settings)
{
    if (turn.to.isChance()) {
        return tr("On Casualidad the player pays %1 to one of the other three, and throws no rent "
                  "die.")
            .arg(Wording::money(turn.due));
    }
    if (turn.payee) {
        return tr("Square %1 is player %2’s. Anyone else throws one more die, and pays them %3 for "
                  "each pip.")
            .arg(QString::number(turn.to.number), QString::number(turn.payee->number()),
                 Wording::money(turn.multiplier * settings.rentPerPip));
    }
    return turn.to.isStart() ? tr("Nothing is paid on Start.")
                             : tr("Square %1 is the player’s own, so no die is thrown and nothing "
                                  "is paid.")
                                   .arg(turn.to.number);
}

QString Verdicts::rule(const Report &report)
{
    if (!report.fault || report.fault->kind == Fault::Kind::PastTheLimit)
        return {};
    const Fault &fault = *report.fault;
    const Options &settings = report.exhibit.before.settings;
    const Turn turn = report.exhibit.turn.value_or(Turn{});
    const Column column = fault.column.value_or(Column::Paid);
    if (column <= Column::Player)
        return tr("Players move in the order 1, 2, 3, 4, and one turn each makes a round.");
    if (column < Column::Salary) {
        return tr("A token advances by the sum of two dice. The squares are numbered from 1 to 24, "
                  "and everyone starts on 1.");
    }
    const bool isBalance = column >= Column::OwnBalance;
    const bool isOffBySalary = isBalance && fault.found && settings.salary > 0 &&
                               (*fault.found == fault.expected.first() - turn.salary ||
                                *fault.found == fault.expected.first() + settings.salary);
    if (column == Column::Salary || isOffBySalary) {
        return tr("The salary, %1, is paid on passing Start or landing on it.")
            .arg(Wording::money(settings.salary));
    }
    if (!fault.column || (column >= Column::Paid && turn.paid < turn.due))
        return tr(
            "Nobody pays more than they have. With $0 a player is bankrupt, and the game ends.");
    const auto seat = seatIn(column, Column::Balance1);
    if (seat && Seat{*seat} != turn.player && Seat{*seat} != turn.payee)
        return tr("A turn changes only the money of whoever moves, and of whoever is paid.");
    return ruleOfCharge(turn, settings);
}

QString Verdicts::nameOf(Mistake mistake)
{
    constexpr std::array<const char *, mistakeIds.size()> names{
        QT_TR_NOOP("no salary"),
        QT_TR_NOOP("salary only on landing"),
        QT_TR_NOOP("rent without its own die"),
        QT_TR_NOOP("paying oneself"),
        QT_TR_NOOP("squares counted from 0"),
        QT_TR_NOOP("a balance below zero"),
        QT_TR_NOOP("played with inflation"),
        QT_TR_NOOP("went on with inflation at the limit")};
    return tr(names[static_cast<int>(mistake)]);
}

QString Verdicts::mistakeName(const Report &report)
{
    QStringList names;
    for (const Mistake mistake : report.mistakes)
        names << nameOf(mistake);
    return names.join(tr(", or "));
}

QString Verdicts::mistakes(const Report &report)
{
    if (report.mistakes.isEmpty())
        return {};
    if (!report.unexplainedLine)
        return tr("One thing explains the whole ledger: %1.").arg(mistakeName(report));
    return tr("One thing explains it until line %1, where something else is wrong: %2.")
        .arg(QString::number(*report.unexplainedLine), mistakeName(report));
}

QString Verdicts::diceWord(const Report &report)
{
    if (!report.error.isEmpty())
        return {};
    if (report.dice == Fairness::TooFew)
        return tr("Too few");
    return isDoubtful(report.dice) ? tr("Doubtful") : tr("Fair");
}

QString Verdicts::dice(const Report &report)
{
    constexpr std::array<const char *, fairnessIds.size()> sentences{
        QT_TR_NOOP("There are too few throws to judge the dice."),
        QT_TR_NOOP("The dice look fair."),
        QT_TR_NOOP("The dice do not look fair: sums far from 7 are too common, as when one number "
                   "is drawn from 2 to 12."),
        QT_TR_NOOP("The dice do not look fair: some sums come up too often."),
        QT_TR_NOOP("The dice do not look fair: some faces come up too often."),
        QT_TR_NOOP("The dice do not look fair: doubles are far from one throw in six."),
        QT_TR_NOOP("The rent die does not look fair: some faces come up too often."),
        QT_TR_NOOP("The rent die does not look thrown: it repeats one of the other two.")};
    return tr(sentences[static_cast<int>(report.dice)]);
}

QString Verdicts::listOf(QStringList texts)
{
    constexpr qsizetype mostNamed = 30;
    if (texts.size() > mostNamed)
        texts = texts.first(mostNamed) << QStringLiteral("…");
    std::transform(texts.begin(), texts.end(), texts.begin(), excerpt);
    return texts.join(", ");
}

QString Verdicts::coverage(const Coverage &coverage)
{
    QStringList said;
    if (!coverage.sheet.isEmpty())
        said << tr("Only the sheet “%1” was read.").arg(excerpt(coverage.sheet));
    said << tr("Columns checked: %1.").arg(listOf(coverage.checked))
         << (coverage.ignored.isEmpty() ? tr("None ignored.")
                                        : tr("Ignored: %1.").arg(listOf(coverage.ignored)));
    QStringList lines;
    for (const int line : coverage.linesSkipped)
        lines << QString::number(line);
    if (coverage.rowsSkipped > lines.size())
        lines << QStringLiteral("…");
    if (!lines.isEmpty())
        said << tr("Lines with no dice, not checked: %1.").arg(lines.join(", "));
    return said.join(u' ');
}

QString Verdicts::noResults()
{
    return tr("No result was checked. The ledger needs a column for the square, the salary or the "
              "payment, or the four balances.");
}

QStringList Verdicts::details(const Report &report)
{
    if (!report.error.isEmpty())
        return {report.error};
    QStringList said;
    if (report.fault)
        said << fault(*report.fault) << tr("The rule: %1").arg(rule(report)) << mistakes(report);
    else if (report.isCorrect())
        said << tr("%Ln turn(s), as the rules have them.", nullptr, static_cast<int>(report.turns));
    else
        said << noResults();
    said << dice(report) << coverage(report.coverage);
    said.removeAll(tr("The rule: %1").arg(QString()));
    said.removeAll(QString());
    return said;
}

QStringList Verdicts::shortNames(const QList<Report> &reports)
{
    QStringList names;
    for (const Report &report : reports)
        names << QFileInfo(QDir::cleanPath(report.file)).absoluteFilePath();
    QString shared = names.value(0).section(u'/', 0, -2) + u'/';
    for (const QString &name : std::as_const(names)) {
        while (!name.startsWith(shared))
            shared.truncate(shared.chopped(1).lastIndexOf(u'/') + 1);
    }
    for (QString &name : names)
        name = QDir::toNativeSeparators(name.mid(shared.size()));
    return names;
}

TableRows Verdicts::table(const QList<Report> &reports)
{
    TableRows rows{{tr("File"), tr("Verdict"), tr("Turns"), tr("Line"), tr("Column"),
                    tr("Expected"), tr("Found"), tr("Likely cause"), tr("Dice"),
                    tr("Columns checked"), tr("Columns ignored"), tr("Details")}};
    const QStringList names = shortNames(reports);
    for (const Report &report : reports) {
        const Fault fault = report.fault.value_or(Fault{});
        QStringList allowed;
        for (const qint64 value : fault.expected)
            allowed << QString::number(value);
        rows.append({names[rows.size() - 1], headline(report),
                     report.error.isEmpty() ? report.turns : QVariant(),
                     report.fault ? fault.line : QVariant(), fault.heading,
                     allowed.size() == 1 ? QVariant(fault.expected.first()) : allowed.join(" | "),
                     fault.found ? QVariant(*fault.found) : excerpt(fault.cell),
                     mistakeName(report), diceWord(report), listOf(report.coverage.checked),
                     listOf(report.coverage.ignored), details(report).join(u' ')});
    }
    return rows;
}

} // namespace sobremesa::monopolio::checker
