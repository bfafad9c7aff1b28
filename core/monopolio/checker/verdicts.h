#pragma once

#include "core/monopolio/checker/report.h"
#include "core/workbook/table_file.h"

namespace sobremesa::monopolio::checker {

/// A report in words, for the window and the command line. What has nothing to say is empty.
class Verdicts
{
    Q_DECLARE_TR_FUNCTIONS(Verdicts)

public:
    /// A word or two.
    static QString headline(const Report &report);
    static QString fault(const Fault &fault);
    static QString rule(const Report &report);
    static QString mistakeName(const Report &report);
    static QString mistakes(const Report &report);
    static QString diceWord(const Report &report);
    static QString dice(const Report &report);
    static QString coverage(const Coverage &coverage);
    static QString noResults();

    /// All of those that follow the headline, a sentence or two each.
    static QStringList details(const Report &report);

    /// Each file's path from the folder that they all share.
    static QStringList shortNames(const QList<Report> &reports);
    static TableRows table(const QList<Report> &reports);

private:
    static QString nameOf(Mistake mistake);
    static QString ruleOfCharge(const Turn &turn, const Options &settings);
    static QString listOf(QStringList texts);
};

} // namespace sobremesa::monopolio::checker
