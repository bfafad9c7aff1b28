#include "ui/shell/teacher/exports.h"

#include "core/storage/examination.h"
#include "core/storage/gathering.h"
#include "core/text/files.h"
#include "ui/common/background.h"
#include "ui/common/dialogs.h"
#include "ui/common/exporting.h"

#include <QRegularExpression>

namespace sobremesa {

QString Exports::fileName(QStringList parts, const QString &suffix)
{
    static const QRegularExpression forbidden(R"([\\/:*?"<>|])");
    constexpr int longestPart = 40;
    parts.removeAll(QString());
    for (QString &part : parts)
        part = part.left(longestPart).replace(forbidden, "-");
    return parts.join(" - ") + u'.' + suffix;
}

void Exports::sayDone(QWidget *parent, const Services &services, const QString &path)
{
    const bool isBehind =
        !services.store.health().notSavingBecause.isEmpty() && !services.store.unsaved().isEmpty();
    Dialogs::tell(parent, tr("Saved as “%1”.").arg(QFileInfo(path).fileName()),
                  isBehind ? tr("It may lack what is still waiting to be saved.")
                           : QDir::toNativeSeparators(QFileInfo(path).path()));
}

void Exports::table(QWidget *parent, const Services &services, const QString &what,
                    const matches::Scope &scope, const std::function<TableRows(Database &)> &read)
{
    const GameModule *game = services.game(scope.game);
    const QDate last = scope.to.isValid() ? scope.to : QDate::currentDate();
    const QString name =
        fileName({what, scope.group, game != nullptr ? game->texts().title : QString(),
                  scope.from == last ? QString() : scope.from.toString(Qt::ISODate),
                  last.toString(Qt::ISODate)},
                 "xlsx");
    const QString failure = tr("Nothing was exported.");
    const auto exportTo = [=](const QString &path) {
        const auto write = [=](const TableRows &rows) {
            Background::run(
                parent, Exporting::doing(path), failure,
                [=](Headway &) { writeFile(path, tableForFile(rows, path)); },
                [=] { sayDone(parent, services, path); });
        };
        services.store.fetch(parent, read, write, [=](const Error &error) {
            Dialogs::report(parent, failure, error.message());
        });
    };
    Dialogs::chooseFileToSave(parent, tr("Export"), tr("Workbooks (*.xlsx);;CSV (*.csv)"), name,
                              exportTo);
}

void Exports::everyResult(QWidget *parent, const Services &services, const matches::Scope &scope)
{
    QList<GameRules> games;
    for (const GameModule &game : services.games)
        games.append(game.rules);
    table(parent, services, tr("Results"), scope,
          [=](Database &database) { return marks::everyResult(database, scope, games); });
}

void Exports::backup(QWidget *parent, const Services &services)
{
    const auto backUpTo = [=](const QString &path) {
        const auto write = [path](Database &database) {
            examination::checkAll(database);
            try {
                writeBackup(database, path);
            } catch (const StorageError &error) {
                throw Error(error.message()); // It is the other disk that has failed.
            }
            return true;
        };
        services.store.fetch(
            parent, write, [=](bool) { sayDone(parent, services, path); },
            [=](const Error &error) {
                Dialogs::report(parent, tr("No backup was made."), error.message());
            });
    };
    Dialogs::chooseFileToSave(parent, tr("Back up"),
                              tr("Sobremesa backups (*.%1)").arg(Gathering::backupSuffix),
                              fileName({"Sobremesa", QSysInfo::machineHostName(),
                                        QDate::currentDate().toString(Qt::ISODate)},
                                       Gathering::backupSuffix),
                              backUpTo);
}

} // namespace sobremesa
