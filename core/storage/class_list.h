#pragma once

#include "core/lists/encodings.h"
#include "core/storage/database.h"
#include "core/storage/enrolment.h"
#include "core/text/headway.h"

// The roster from a class list, with nobody to ask, and as CSV.
namespace sobremesa {

constexpr int mostNamesInList = 20'000;

struct ClassList {
    QStringList names;    ///< Clean, and all different.
    QStringList repeated; ///< Those that the file has more than once.
    /// The line of each row that might have been a name, and why it is not.
    QList<std::pair<int, QString>> skipped;
};

/// What the command line's options say of a file.
struct ListOptions {
    QString sheet;       ///< Its name or number.
    QStringList columns; ///< Headings or numbers.
    std::optional<Encoding> encoding;
};

/// Of CSV or a workbook. Throws an Error that names the line of a bad row, or where the file is
/// ambiguous, the choices and the option that settles them.
ClassList readClassList(const QByteArray &bytes, const ListOptions &options, Headway &headway);
ClassList readClassList(const QByteArray &csv);
ClassList readClassList(const QByteArray &csv, Headway &headway);

struct ImportReport {
    int added = 0;
    int alreadyThere = 0;
    QStringList repeated;

    static ImportReport of(const QList<Enrolment> &plan, const ClassList &list);
    /// A few whole sentences.
    [[nodiscard]] QStringList sentences() const;
};

/// All or nothing.
ImportReport importClassList(Database &database, const ClassList &list);
/// Makes the group if it is new.
QList<Enrolment> enrol(Database &database, const QStringList &names, const QString &group);

/// Every player, or the group's, with the matches played and won in all and in each of these games.
QByteArray exportRoster(Database &database, const QStringList &games);
QByteArray exportRoster(Database &database, const QStringList &games, const QString &group);

} // namespace sobremesa
