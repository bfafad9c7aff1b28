#include "app/cli/stored_data.h"

#include "core/storage/groups.h"
#include "core/text/names.h"

namespace sobremesa::cli {
namespace {

[[noreturn]] void reportLoss(const DataFolder &folder, const QString &aside)
{
    QStringList said{aside.isEmpty()
                         ? Cli::tr("The database is missing.")
                         : Cli::tr("The database was damaged, and has been set aside as “%1”.")
                               .arg(QDir::toNativeSeparators(aside))};
    if (const auto backup = folder.offeredBackup()) {
        said << Cli::tr("“roster restore” brings back the backup of %1.")
                    .arg(QLocale().toString(*backup, QLocale::ShortFormat));
    } else {
        said << Cli::tr("“roster restore” brings back what can still be read in it.");
    }
    throw Error(said.join(u' '));
}

std::unique_ptr<Database> openFor(Intent intent, const DataFolder &folder)
{
    try {
        return folder.open();
    } catch (const StorageError &error) {
        const bool mayRead =
            intent == Intent::Read && error.kind() == StorageError::Kind::Unavailable;
        if (auto database = mayRead ? folder.openToRead() : nullptr)
            return database;
        throw;
    }
}

} // namespace

void backUpQuietly(const DataFolder &folder, Database &database)
{
    try {
        folder.backUp(database);
    } catch (const StorageError &) {
        return;
    }
}

void withDatabase(const Call &call, Intent intent, const std::function<void(Database &)> &work)
{
    const DataFolder folder = call.options().dataFolder();
    try {
        const auto database = openFor(intent, folder);
        // First, so that nothing is confirmed and then set aside.
        if (intent == Intent::Write)
            folder.check(*database);
        work(*database);
        if (intent == Intent::Write)
            backUpQuietly(folder, *database);
    } catch (const StorageError &error) {
        if (const auto aside = error.mayBeDamage() ? folder.setAsideIfDamaged() : std::nullopt)
            reportLoss(folder, *aside);
        if (error.kind() == StorageError::Kind::Damaged)
            throw StorageError::diskFailure();
        throw;
    }
}

QString groupFrom(const Call &call)
{
    try {
        return call.options().has("group") ? cleanName(call.options().text("group")) : QString();
    } catch (const Error &error) {
        throw UsageError("--group: " + error.message());
    }
}

QString existingGroupFrom(const Call &call, Database &database)
{
    const QString typed = groupFrom(call);
    return typed.isEmpty() ? typed : groups::existingName(groups::all(database), typed);
}

} // namespace sobremesa::cli
