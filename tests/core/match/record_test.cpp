#include "app/game_rules.h"
#include "core/match/record_json.h"
#include "core/text/files.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

namespace sobremesa::test {
namespace {

Record replayed(const QByteArray &bytes)
{
    const Record record = readRecord(bytes);
    return Replay::whole(Replay::rulesFor(record, allGameRules()), record)->record();
}

QByteArray wonInThree()
{
    return writeRecord(soloRecord({.kind = Participant::Kind::Person, .name = "Íñigo"}, 2, true));
}

QByteArray withKey(const QString &key, const QJsonValue &value)
{
    QJsonObject json = QJsonDocument::fromJson(wonInThree()).object();
    json[key] = value;
    return QJsonDocument(json).toJson();
}

void addSampleRows()
{
    QTest::addColumn<QByteArray>("bytes");
    for (const QString &path : sampleRecords())
        QTest::newRow(qPrintable(path.section(u'/', -2))) << readFile(path, recordLimitInMiB);
}

} // namespace

class RecordTest : public QObject
{
    Q_OBJECT

private slots:
    void everyGameHasASample()
    {
        QStringList games;
        for (const QString &path : sampleRecords())
            games.append(readRecord(readFile(path, recordLimitInMiB)).game);
        for (const QString &game : allGameIds())
            QVERIFY2(games.contains(game), qPrintable(game));
    }

    void samplesReplayToTheirResult_data() { addSampleRows(); }
    void samplesReplayToTheirResult()
    {
        QFETCH(QByteArray, bytes);
        const Record stored = readRecord(bytes);
        QVERIFY(stored.result);
        QVERIFY(replayed(bytes).result == stored.result);
        QVERIFY(readRecord(writeRecord(stored)) == stored);
    }

    void encodingAndSpacingDoNotMatter()
    {
        const QByteArray plain = wonInThree();
        const QByteArray spaced = QJsonDocument::fromJson(plain).toJson();
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray &bytes : QByteArrayList{
                 "\xEF\xBB\xBF" + plain, spaced, QByteArray(spaced).replace("\n", "\r\n"),
                 QByteArray(spaced).replace("\n", "\r"), wide.encode(QString::fromUtf8(spaced))})
            QVERIFY(replayed(bytes) == readRecord(plain));
    }

    void aBadRecordNamesItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("binary") << QByteArray("PK\3\4") << "not text";
        QTest::newRow("other JSON") << QByteArray("{}") << "not a Sobremesa match";
        QTest::newRow("newer format") << withKey("version", 2) << "newer version";
        QTest::newRow("newer rules") << withKey("rules", 99) << "newer version";
        QTest::newRow("other game") << withKey("game", "chess") << "chess";
        QTest::newRow("numeric seed") << withKey("seed", 1) << "seed";
        QTest::newRow("other seed") << withKey("seed", "2") << "result";
        QTest::newRow("illegal move") << withKey("commands", QJsonArray{"1234", "12"}) << "Move 2";
        QTest::newRow("past the end") << withKey("commands", QJsonArray{"1122*8"}) << "Move 8";
        QTest::newRow("too long") << withKey("commands", QJsonArray{"1122*5000001"}) << "limit";
        QTest::newRow("other result") << wonInThree().replace("\"won\"", "\"lost\"") << "result";
        QTest::newRow("trailing comma")
            << wonInThree().replace("}\n", ",\n}") << "there must be no comma before “}”";
        QTest::newRow("no seats") << withKey("seats", QJsonArray()) << "seats";
    }
    void aBadRecordNamesItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { replayed(bytes); }), cause);
    }

    void aNameThatIsNoLongerGivenStillOpens()
    {
        for (const QString &name : {QChar(0x202E) + QString("Ana"), QString(QChar(0x3164)),
                                    QString("Ana") + QChar(0xFFFE)}) {
            const Record record = soloRecord({Participant::Kind::Person, name}, 1, true);
            QCOMPARE(replayed(writeRecord(record)).seats.first().name, name);
        }
    }

    void aReplayReportsItsHeadwayAndCanBeCancelled()
    {
        const Record record = readRecord(readFile(sample("minesquad/oasis.sobremesa"), 1));
        const GameRules rules = Replay::rulesFor(record, allGameRules());
        Headway whole;
        QVERIFY(Replay::whole(rules, record, whole)->isFinished());
        QCOMPARE(whole.fraction(), 1.0);

        Replay replay(rules, record);
        Headway halted([&](qint64, qint64) { halted.cancel(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, replay.advanceToEnd(halted));
        QVERIFY(replay.position() > 0 && replay.position() < replay.length());
    }

    void aRecordCutAnywhereSaysSo()
    {
        const QByteArray whole = wonInThree().trimmed();
        for (qsizetype length = 1; length < whole.size(); ++length)
            VERIFY_CONTAINS(errorOf([&] { replayed(whole.left(length)); }), "cut short");
    }

    /// Whatever is not refused must be a match that can be written and read again.
    void mutationsNeverCrashTheReader_data() { addSampleRows(); }
    void mutationsNeverCrashTheReader()
    {
        QFETCH(QByteArray, bytes);
        Random random(bytes.size());
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            Record record;
            if (errorOf([&] { record = replayed(mutated(bytes, random)); }).isEmpty())
                QVERIFY(readRecord(writeRecord(record)) == record);
            else
                ++refused;
        }
        QVERIFY(refused > 100);
    }
};

SOBREMESA_SUITE(RecordTest)

} // namespace sobremesa::test

#include "record_test.moc"
