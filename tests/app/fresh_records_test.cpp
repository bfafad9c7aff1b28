#include "core/match/record_json.h"
#include "core/monopolio/match.h"
#include "core/text/files.h"
#include "core/viuda/match.h"
#include "core/viuda/notation.h"
#include "tests/support/cli.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace sobremesa::test {
namespace {

Record monopolioRecord(Seed seed)
{
    using namespace monopolio;
    MonopolioMatch match(gameRules().newRecord(QList<Participant>(playerCount),
                                               toJson(Settings::inflation()), seed));
    while (!match.isFinished())
        match.play(Roll{});
    return match.record();
}

Record viudaRecord(Seed seed)
{
    using namespace viuda;
    ViudaMatch match(gameRules().newRecord(QList<Participant>(4), toJson(Setup{}), seed));
    while (!match.isFinished()) {
        const Seat seat = match.table().turn;
        match.play(match.table().isPlaying() ? chooseMove(Level::Normal, match.viewFor(seat),
                                                          match.memory(), match.randomFor(seat))
                                             : Deal{});
    }
    return match.record();
}

} // namespace

class FreshRecordsTest : public QObject
{
    Q_OBJECT

private slots:
    /// tests/system/wine keeps the files, to take them to another system.
    void aMatchOfEachGameMadeHereReplays()
    {
        const QTemporaryDir temporary;
        const QDir folder(qEnvironmentVariable("SOBREMESA_KEEP_RECORDS", temporary.path()));
        const auto pathOf = [&](const QString &game) {
            return folder.filePath(game + ".sobremesa");
        };
        for (const Record &record : {soloRecord({}, 3, true), monopolioRecord(9), viudaRecord(9)})
            writeFile(pathOf(record.game), writeRecord(record));
        runCli({"minesquad", "autoplay", "--level", "6", "--seed", "9", "--record",
                pathOf("minesquad")});
        for (const char *game : {"muertos", "monopolio", "viuda", "minesquad"}) {
            const QJsonObject result = runCli({"replay", "--json", pathOf(game)}).json();
            QCOMPARE(result["game"], game);
            QCOMPARE(result["finished"], true);
        }
    }
};

SOBREMESA_SUITE(FreshRecordsTest)

} // namespace sobremesa::test

#include "fresh_records_test.moc"
