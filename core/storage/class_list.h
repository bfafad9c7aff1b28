#pragma once

#include "core/storage/database.h"
#include "core/text/headway.h"

// The roster as CSV, in and out.
namespace sobremesa {

constexpr int mostNamesInList = 20'000;

struct ClassList {
    QStringList names;    ///< Clean, and all different.
    QStringList repeated; ///< Those that the file has more than once.
};

/// Throws an Error that names the line of a bad row.
ClassList readClassList(const QByteArray &csv);
ClassList readClassList(const QByteArray &csv, Headway &headway);

struct ImportReport {
    int added = 0;
    int alreadyThere = 0;
    QStringList repeated;

    /// A few whole sentences.
    [[nodiscard]] QStringList sentences() const;
};

/// All or nothing.
ImportReport importClassList(Database &database, const ClassList &list);

/// Every player, with the matches played and won in all and in each of these games.
QByteArray exportRoster(Database &database, const QStringList &games);

} // namespace sobremesa
