#pragma once

#include "core/monopolio/checker/fairness.h"
#include "core/monopolio/checker/mistakes.h"

namespace sobremesa::monopolio::checker {

/// The rules that a ledger is held to.
struct Assignment {
    Options settings;
    bool thenInflation = false;
    /// Otherwise the ledger may be of any length.
    bool hasLimit = false;

    bool operator==(const Assignment &) const = default;
};

/// The first wrong turn, or else the last, for showing on the board.
struct Exhibit {
    struct Cell {
        Column column = Column::Round;
        QString heading;
        QString written;
        std::optional<qint64> expected; ///< Only where it differs.
    };

    int line = 0;
    View before;
    View after;
    std::optional<Turn> turn;
    bool hasBalances = false;
    QList<Cell> cells;
};

struct Report {
    QString file;
    QString error; ///< Why it could not be read, if so.
    qint64 turns = 0;
    Coverage coverage;
    std::optional<Fault> fault;
    /// Those under which the ledger replays furthest, if that is past its fault.
    QList<Mistake> mistakes;
    /// Where they too fail. Nothing if they explain it all.
    std::optional<int> unexplainedLine;
    Fairness dice = Fairness::TooFew;
    Exhibit exhibit;

    [[nodiscard]] bool isCorrect() const
    {
        return error.isEmpty() && !fault && coverage.hasResults;
    }
};

/// These throw nothing but Cancelled.
Report checkLedger(const QByteArray &bytes, const Assignment &assignment, Headway &headway);
/// A report for each file, and for each spreadsheet or text file in or under each folder.
QList<Report> checkFiles(const QStringList &paths, const Assignment &assignment, Headway &headway);

constexpr int mostFiles = 5'000;

} // namespace sobremesa::monopolio::checker
