#include "core/match/record_json.h"
#include "core/text/files.h"
#include "tests/core/minesquad/drill.h"
#include "tests/core/minesquad/plain_solver.h"
#include "tests/support/cli.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

namespace sobremesa::test {

class SquadCommandsTest : public QObject
{
    Q_OBJECT

    static Run run(const QString &words, const QStringList &more = {})
    {
        return runCli(("minesquad " + words).split(u' ') + more);
    }

    static QJsonObject answerTo(const QString &words) { return run(words + " --json").json(); }

    static QStringList rowsOf(const QJsonObject &answer)
    {
        return answer["rows"].toVariant().toStringList();
    }

private slots:
    /// As the released program gave them.
    void theAnswersForASeedStay_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("digest");
        QTest::addColumn<QList<int>>("scoreTicksAndEnergy");
        const auto row = [](const char *field, const char *options, const char *digest,
                            const QList<int> &figures) {
            QTest::newRow(field) << field << options << digest << figures;
        };
        row("--level 1 --seed 1", "--mode scout", "2547d060", {7171, 5603, 0});
        row("--level 5 --seed 2", "--sapper piper --difficulty easy", "5d5b5bd8", {10470, 8124, 0});
        row("--level 7 --seed 3", "--mode expert --calm", "95a41cd3", {12159, 8841, 0});
        row("--level 9 --seed 4", "--mode expert --difficulty hard", "ebf6e9c4", {14382, 10918, 2});
        row("--level 9 --seed 18446744073709551615", "--difficulty hard", "f95277f6",
            {14624, 10045, 0});
    }

    void theAnswersForASeedStay()
    {
        QFETCH(QString, field);
        QFETCH(QString, options);
        const QJsonObject shown = answerTo("field " + field);
        QCOMPARE(shown.keys(), (QStringList{"level", "rows", "seed"}));
        const QByteArray digest =
            QCryptographicHash::hash(rowsOf(shown).join("").toLatin1(), QCryptographicHash::Sha1);
        QTEST(QString(digest.toHex().left(8)), "digest");
        const QJsonObject played = answerTo("autoplay " + field + u' ' + options);
        QTEST((QList{played["score"].toInt(), played["ticks"].toInt(),
                     played["energy_lost"].toInt()}),
              "scoreTicksAndEnergy");
        QCOMPARE(played["rules"], 1);
    }

    void expertsFieldComesWithItsGrade()
    {
        for (const int level : {2, 5, 8}) {
            const QJsonObject answer =
                answerTo(QString("field --level %1 --seed 4 --mode expert").arg(level));
            const PlainSolver::Walk walk = PlainSolver(rowsOf(answer)).walk();
            QCOMPARE(answer["grade"], (level + 2) / 3);
            QCOMPARE(answer["stalls"], walk.stalls);
            QCOMPARE(answer["deep_stalls"], walk.deepStalls);
            const Options options{.level = level, .mode = Mode::Expert, .rulesVersion = 2};
            QCOMPARE(rowsOf(answer), newSetup(options, 4).field.rows());
        }
    }

    void aFreeFieldsCodeGivesItAgain()
    {
        QJsonObject answer = answerTo("field --level 2 --mode expert --mines 77 --grade 3");
        QCOMPARE(rowsOf(answer).join("").count(u'*'), 77);
        QCOMPARE(PlainSolver(rowsOf(answer)).walk().grade(), 3);
        answer.remove("seed");
        QCOMPARE(answerTo("field --code " + answer["code"].toString().toLower()), answer);
    }

    void whatIsLeftOutOfAFreeFieldIsTheLevels()
    {
        QCOMPARE(answerTo("field --level 5 --mines 90")["grade"], 2);
        QCOMPARE(rowsOf(answerTo("field --level 9 --grade 1")).join("").count(u'*'), 65);
        QCOMPARE(rowsOf(answerTo("field --level 1 --grade 2")).join("").count(u'*'), 40);
    }

    void theFieldOfTheDayIsShownAndPlayed()
    {
        const FreeField field = FreeField::ofDay({2026, 3, 31});
        QCOMPARE(answerTo("field --day 2026-03-31")["code"], field.code());
        const QTemporaryDir folder;
        const QString path = folder.filePath("day.sobremesa");
        QCOMPARE(run("autoplay --day 2026-03-31 --calm --record", {path}).status, 0);
        const Record record = readRecord(readFile(path, 1));
        QCOMPARE(record.result.value().mode, "daily-calm");
        QCOMPARE(record.result->seats[0].figures["field"], field.number());
        QCOMPARE(runCli({"replay", path}).status, 0);
    }

    void autoplayTakesTheLaterRulesWhenAsked()
    {
        const QString words = "autoplay --level 7 --seed 1 --mode expert --calm";
        const QJsonObject later = answerTo(words + " --rules 2");
        QVERIFY(later["rules"] == 2 && later["cleared"] == true && later["mines_stepped"] == 0);
        QVERIFY(later["ticks"] != answerTo(words)["ticks"]);
        QCOMPARE(answerTo(words + " --rules 1"), answerTo(words));
    }

    void wrongOptionsAreNamed_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString &words, const char *cause) {
            QTest::newRow(qPrintable(words)) << words << cause;
        };
        const QString code = FreeField{.seed = 1}.code();
        row("field --mines 50", "--level");
        row("field --level 1 --mines 24", "--mines");
        row("field --level 1 --mines 101", "--mines");
        row("field --level 1 --mines 39 --grade 2", "40");
        row("field --level 1 --grade 4", "--grade");
        row("field --level 1 --grade 1 --mode scout", "--mode expert");
        row("field --code 123-456-789", "123-456-789");
        row("field --code " + code + " --level 1", "no --level");
        row("field --code " + code + " --seed 1", "no --seed");
        row("field --code " + code + " --day 2026-03-31", "no --day");
        row("field --day 2026-02-30", "2026-02-30");
        row("autoplay --day 2026-03-31 --difficulty hard", "--difficulty normal");
        row("autoplay --level 1 --rules 3", "--rules");
        row("autoplay --level 1 --rules 1 --mines 30", "--rules 2");
    }

    void wrongOptionsAreNamed()
    {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const Run refused = run(words);
        QVERIFY2(refused.failed(2, cause), qPrintable(refused.err));
    }
};

SOBREMESA_SUITE(SquadCommandsTest)

} // namespace sobremesa::test

#include "commands_test.moc"
