#include "app/game_rules.h"
#include "core/text/files.h"
#include "tests/core/faults/failing_disk.h"
#include "tests/support/classroom.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"

namespace sobremesa::test {

class MergeTest : public QObject
{
    Q_OBJECT

private slots:
    /// Once every call fails, the folder is as a kill at that call would leave it.
    void aMigrationAndAMergeAreEachWholeOrNotAtAll()
    {
        const Computer pupils;
        for (const char *name : {"Íñigo Peña", "Ana", "Luis"})
            pupils.play(pupils.add(name, "3A"), 1, QDateTime(QDate(2020, 1, 1), QTime(9, 0)));
        Headway unwatched;
        const Gathering gathering({pupils.path()}, unwatched);
        const auto contentsAfter = [&](bool merges, FailingDisk::Fault fault, bool &hasWorked) {
            const QTemporaryDir root;
            const DataFolder folder(root.path());
            writeFile(folder.databasePath(), readFile(sample("database-1.sqlite"), 1));
            {
                const FailingDisk disk(root.path(), fault);
                hasWorked =
                    errorOf([&] {
                        const auto database = folder.open();
                        if (merges)
                            pooling::merge(*database, gathering, joinValuesOf(allGameRules()));
                    }).isEmpty();
            }
            return contentsOf(*folder.open());
        };
        constexpr int changes = FailingDisk::Open | FailingDisk::Write | FailingDisk::Sync |
                                FailingDisk::Rename | FailingDisk::Remove;
        bool hasWorked = false;
        const QStringList before = contentsAfter(false, {changes}, hasWorked);
        const QStringList after = contentsAfter(true, {changes}, hasWorked);
        const int points = FailingDisk::count(changes);
        QVERIFY(hasWorked && after.size() > before.size() && points > 100);
        int failures = 0;
        for (const auto lasting : {FailingDisk::Lasting::Once, FailingDisk::Lasting::Everything}) {
            for (int at = 0; at < points; ++at) {
                const QStringList found = contentsAfter(true, {changes, at, lasting}, hasWorked);
                // The sync that follows the commit itself can fail too.
                QVERIFY2(found == after || (!hasWorked && found == before),
                         qPrintable(FailingDisk::firstFailure()));
                failures += found == before ? 1 : 0;
            }
        }
        qInfo() << points << "points, and" << failures << "merges undone";
        QVERIFY(failures > points);
    }
};

SOBREMESA_SUITE(MergeTest)

} // namespace sobremesa::test

#include "merge_test.moc"
