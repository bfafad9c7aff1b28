// Merging a room's backups, beside inserting the same rows with nothing to check.
#include "app/game_rules.h"
#include "tests/bench/timing.h"
#include "tests/support/classroom.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QUuid>

#include <cstdio>

namespace {

using namespace sobremesa;

/// Each computer has imported the same class of 30 by itself.
QStringList makeBackups(const QTemporaryDir &stick, int resultsEach)
{
    QStringList paths;
    Random random(1);
    for (int number = 0; number < 30; ++number) {
        const test::Computer computer;
        computer.database().transaction([&] {
            QList<Player> pupils;
            while (pupils.size() < 30)
                pupils << computer.add(QString("Pupil %1").arg(pupils.size()), "3A");
            for (int match = 0; match < resultsEach; ++match)
                computer.play(random.pick(pupils), random.below(8),
                              QDateTime::fromSecsSinceEpoch(1'790'000'000 + 100 * match + number));
        });
        writeBackup(computer.database(),
                    paths.emplace_back(stick.filePath(QString::number(number))));
    }
    return paths;
}

/// One prepared statement a table, and one transaction.
double timeOfInserting(Database &merged)
{
    const QTemporaryDir folder;
    static_cast<void>(DataFolder(folder.path()).open());
    QList<std::pair<QString, QList<QVariantList>>> tables;
    for (const char *table : {"players", "matches", "results"})
        tables.append({table, merged.rows(QString("SELECT * FROM ") + table)});
    bench::Timings time;
    time.measure([&] {
        QSqlDatabase database =
            QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
        database.setDatabaseName(DataFolder(folder.path()).databasePath());
        if (!database.open() || !database.transaction())
            qFatal("The baseline's database does not open.");
        for (const auto &[table, rows] : tables) {
            QSqlQuery insert(database);
            insert.prepare(QString("INSERT INTO %1 VALUES (?%2)")
                               .arg(table, QString(", ?").repeated(rows.first().size() - 1)));
            for (const QVariantList &row : rows) {
                for (int column = 0; column < row.size(); ++column)
                    insert.bindValue(column, row[column]);
                if (!insert.exec())
                    qFatal("The baseline refuses a row.");
            }
        }
        database.commit();
    });
    return time.median();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    for (const int resultsEach : {1000, 10'000}) {
        const QTemporaryDir stick;
        const QStringList paths = makeBackups(stick, resultsEach);
        bench::Timings merging;
        bench::Timings inserting;
        int added = 0;
        for (int run = 0; run < 3; ++run) {
            const QTemporaryDir folder;
            const auto database = DataFolder(folder.path()).open();
            merging.measure([&] {
                Headway unwatched;
                added = pooling::merge(*database, Gathering(paths, unwatched),
                                       joinValuesOf(allGameRules()))
                            .resultsAdded;
            });
            inserting.add(timeOfInserting(*database));
        }
        std::printf(
            "30 backups, %d results: merged in %.0f ms, inserted in %.0f ms; ratio %.2f (under 3)\n",
            added, merging.median(), inserting.median(), merging.median() / inserting.median());
    }
}
