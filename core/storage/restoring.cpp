#include "core/storage/restoring.h"

#include "core/storage/examination.h"
#include "core/storage/gathering.h"
#include "core/storage/salvage.h"
#include "core/text/output_file.h"

#include <QDir>
#include <QScopeGuard>

namespace sobremesa::restoring {
namespace {

void copyWhole(const QString &from, const QString &to)
{
    OutputFile copy(to);
    copy.writeFrom(from);
    copy.commit();
}

std::unique_ptr<Database> openLoosely(const DraftDatabase &draft)
{
    auto database = std::make_unique<Database>(draft.path());
    database->run("PRAGMA foreign_keys = OFF");
    database->run("PRAGMA synchronous = OFF");
    migrate(*database, currentSchema());
    return database;
}

/// A sound database of the current schema, with all that can be read in a file.
struct SoundCopy {
    SoundCopy(const QString &file, const QString &workFolder)
        : draft(std::make_unique<DraftDatabase>(workFolder))
    {
        copyWhole(file, draft->path());
        // It undoes the half of a transaction that the file may hold.
        if (QFile::exists(file + "-journal"))
            copyWhole(file + "-journal", draft->path() + "-journal");
        isSalvaged = examination::isDamaged(draft->path());
        const auto damaged = isSalvaged
                                 ? std::exchange(draft, std::make_unique<DraftDatabase>(workFolder))
                                 : nullptr;
        const auto database = openLoosely(*draft);
        if (damaged)
            salvage(damaged->path(), *database);
    }

    std::unique_ptr<DraftDatabase> draft;
    bool isSalvaged = false;
};

/// An ended match never changes, so a sound copy of it is better than one that may be garbled.
void dropMatchesThatOtherHas(Database &database)
{
    database.run("DELETE FROM matches WHERE id IN (SELECT id FROM other.matches)"
                 " OR length(record) = 0 AND ended_at IN (SELECT ended_at FROM other.matches)");
}

} // namespace

QVariantMap bringIn(Database &database, const QStringList &files, const QString &workFolder,
                    const ValueJoin &join)
{
    using merging::Source;
    if (files.isEmpty())
        return {};
    const SoundCopy gathered(files.first(), workFolder);
    for (const QString &file : files.mid(1)) {
        const SoundCopy earlier(file, workFolder);
        const auto into = openLoosely(*gathered.draft);
        const auto add = [&] {
            if (gathered.isSalvaged && !earlier.isSalvaged)
                dropMatchesThatOtherHas(*into);
            merging::addRows(*into, Source::Earlier, join);
        };
        into->withOther(earlier.draft->path(), [&] { into->transaction(add); });
    }

    QVariantMap settings;
    const auto add = [&] {
        const bool isRescue =
            database.value("SELECT 1 FROM other.sqlite_master WHERE name = 'rescue'").isValid();
        merging::addRows(database, isRescue ? Source::Later : Source::Earlier, join);
        merging::mend(database);
        if (isRescue) {
            for (const QVariantList &row : database.rows("SELECT key, value FROM other.rescue"))
                settings[row[0].toString()] = row[1].isNull() ? QVariant() : row[1];
        }
    };
    database.withoutForeignKeys(
        [&] { database.withOther(gathered.draft->path(), [&] { database.transaction(add); }); });
    return settings;
}

void requireDataFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Database::tr("Cannot read “%1”: %2")
                        .arg(QDir::toNativeSeparators(path), file.errorString()));
    }
    const bool wasSetAside = QFileInfo(path).fileName().startsWith("sobremesa-damaged-");
    const QByteArray start = file.read(1 << 16);
    if (!wasSetAside && !(start.startsWith("SQLite format 3") && start.contains("save_seats"))) {
        throw Error(
            Database::tr("“%1” holds no data of Sobremesa’s.").arg(QDir::toNativeSeparators(path)));
    }
}

void writeRescue(Database &database, const QVariantMap &settings, const QString &path)
{
    database.run("CREATE TABLE rescue (key TEXT, value)");
    for (auto setting = settings.begin(); setting != settings.end(); ++setting)
        database.run("INSERT INTO rescue VALUES (?, ?)", {setting.key(), *setting});
    writeBackup(database, path);
}

} // namespace sobremesa::restoring
