#include "core/monopolio/figures.h"
#include "core/monopolio/ledger.h"
#include "core/monopolio/match.h"
#include "core/text/files.h"
#include "tests/support/cli.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace sobremesa::monopolio {
namespace {

test::Run runMonopolio(const QString &words, const QStringList &more = {})
{
    return test::runCli(("monopolio " + words).split(u' ') + more);
}

/// Worked out from the rules: a rent, Casualidad, one's own place, a rent, and a salary.
constexpr auto studentsLedger =
    "round,player,die1,die2,from,to,salary,rent_die,payee,due,paid,balance1,balance2,balance3,balance4\n"
    "1,1,6,5,1,12,0,3,4,30,30,1470,1500,1500,1530\n"
    "1,2,1,2,1,4,0,0,1,100,100,1570,1400,1500,1530\n"
    "1,3,2,2,1,5,0,0,0,0,0,1570,1400,1500,1530\n"
    "1,4,6,6,1,13,0,6,1,60,60,1630,1400,1500,1470\n"
    "2,1,1,1,12,14,0,1,4,10,10,1620,1400,1500,1480\n"
    "2,2,3,3,4,10,0,0,3,100,100,1620,1300,1600,1480\n"
    "2,3,1,2,5,8,0,2,1,20,20,1640,1300,1580,1480\n"
    "2,4,6,6,13,1,200,0,0,0,0,1640,1300,1580,1680\n";

Balances checked(const QByteArray &csv, const Settings &settings = {})
{
    View view = start(settings, 0).view;
    for (WrittenLedger ledger(csv); !ledger.atEnd();)
        ledger.playRow(view);
    return view.balances;
}

} // namespace

class CommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void aLedgerIsReadAsSpreadsheetsSaveIt()
    {
        const QByteArray plain = studentsLedger;
        const auto with = [&](const char *before, const char *after) {
            return QByteArray(plain).replace(before, after);
        };
        for (const QByteArray &csv :
             {plain, with(",", ";"), with(",", "\t"), with("\n", "\r"), plain.toUpper(),
              "\xEF\xBB\xBFMi partida\n\n" + plain + ",,,\n", with(",0,", ",,"),
              with(",0,", ", $ - ,"), with("1500", "\"$1,500.00\""), with("1500", "1.500 $"),
              with("rent_die", "Rent die"), with("1500", "1.5E+03"), plain + "Fin\n",
              with("balance", "Balance "), with("\n", ",notes\n")})
            QCOMPARE(checked(csv), (Balances{1640, 1300, 1580, 1680}));
        QCOMPARE(checked("die1,die2,rent_die,payee\n6,5,3,4\n"),
                 (Balances{1470, 1500, 1500, 1530}));
    }

    void aWrongLedgerNamesItsFirstLineAndColumn()
    {
        const QList<std::array<const char *, 3>> faults{
            {"1,1,6,5,1,12", "1,1,6,5,1,11",
             "Line 2, column to: the ledger says 11, but the rules give 12."},
            {"1,1,6,5", "1,1,7,4", "Line 2, column die1: this turn needs a number from 1 to 6."},
            {"12,0,3,4", "12,0,,4", "Line 2, column rent_die: this turn needs"},
            {"12,0,3,4", "12,0,3,2", "Line 2, column payee: the ledger says 2"},
            {"4,0,0,1,100", "4,0,0,2,100", "Line 3, column payee: Casualidad"},
            {"4,0,0,1,100", "4,0,5,1,100", "Line 3, column rent_die: the ledger says 5"},
            {"1,3,2,2", "1,4,2,2", "Line 4, column player"},
            {"13,1,200", "13,1,0", "Line 9, column salary"},
            {"1680", "", "Line 9, column balance4: it is empty"},
            {"1680", "-80", "Line 9, column balance4: the ledger says -80"},
            {"1680", "16.8", "“16.8” is not a whole number"},
            {"die2", "other", "no column “die2”"}};
        for (const auto &fault : faults) {
            const QByteArray csv = QByteArray(studentsLedger).replace(fault[0], fault[1]);
            VERIFY_CONTAINS(test::errorOf([&] { checked(csv); }), fault[2]);
        }
        VERIFY_CONTAINS(test::errorOf([] { checked(studentsLedger, {.rounds = 1}); }),
                        "Line 6: this turn is past the round limit");
        VERIFY_CONTAINS(test::errorOf([] {
                            checked("die1,die2,rent_die,payee\n6,5,3,4\n1,1,0,0",
                                    {.startMoney = 5});
                        }),
                        "Line 3: the game has ended");
    }

    void mutatedLedgersAreReadOrRefused()
    {
        Random random(1);
        int refused = 0;
        for (int i = 0; i < 2000; ++i)
            refused +=
                test::errorOf([&] { checked(test::mutated(studentsLedger, random)); }).isEmpty()
                    ? 0
                    : 1;
        QVERIFY(refused > 1000 && refused < 2000);
    }

    void playWritesALedgerThatChecksAndEqualsTheBoards()
    {
        const QString path = m_folder.filePath("año.csv");
        const QJsonObject played =
            runMonopolio("play --then-inflation --seed 9 --index 4 --json --ledger", {path}).json();
        QVERIFY(played["bankrupt"].isDouble() && played["rounds"].toInt() > 30);
        QJsonObject again =
            runMonopolio("play --then-inflation --seed 9 --json --dice", {path}).json();
        QCOMPARE(again.take("correct"), true);
        QCOMPARE(again.take("checked").toArray().size(), 15);
        QCOMPARE(again.take("ignored"), QJsonArray());
        QCOMPARE(again, played);
        QVERIFY(runMonopolio("play --rounds 30 --dice", {path}).failed(1, "Line 122"));
        QVERIFY(runMonopolio("play --dice", {path}).failed(1, "column due"));
        QVERIFY(runMonopolio("play --then-inflation --salary 100 --dice", {path})
                    .failed(1, "column salary"));

        const Record record = simulatedRecord({}, true, 9, 4);
        LedgerFile::write(m_folder.filePath("board.csv"), record);
        QCOMPARE(readFile(m_folder.filePath("board.csv"), 1), readFile(path, 1));
        for (int seat = 0; seat < playerCount; ++seat)
            QCOMPARE(played["balances"][seat].toInteger(),
                     record.result->seats[seat].figures["balance"]);
    }

    void theOriginalRulesSayThatNobodyIsBroke()
    {
        VERIFY_CONTAINS(runMonopolio("play --seed 1").out, "--then-inflation");
        VERIFY_CONTAINS(runMonopolio("simulate --games 10 --seed 1").out, "--then-inflation");
        const QJsonObject played = runMonopolio("play --seed 1 --json").json();
        QVERIFY(played["bankrupt"].isNull());
        QCOMPARE(played["rounds"], 30);
        QCOMPARE(played["seed"], "1");
    }

    void simulateGivesTheGamesThatPlayDoes()
    {
        const QString rules = "--rules inflation --seed 18446744073709551615 --json";
        const QJsonObject one = runMonopolio("simulate --games 1 " + rules).json();
        QCOMPARE(one["mean_balances"], runMonopolio("play " + rules).json()["balances"]);

        const QString path = m_folder.filePath("figures.csv");
        const QJsonObject many =
            runMonopolio("simulate --games 5000 --threads 1 " + rules + " --figures", {path})
                .json();
        QCOMPARE(many["games"], 5000);
        QCOMPARE(runMonopolio("simulate --games 5000 --threads 7 " + rules).json(), many);
        const QString index = QString::number(many["longest"]["index"].toInt());
        QCOMPARE(runMonopolio("play " + rules + " --index " + index).json()["rounds"],
                 many["longest"]["rounds"]);
        VERIFY_CONTAINS(QString(readFile(path, 1)),
                        QString("\nbankruptcies,1,,,%1,0.3").arg(many["bankruptcies"][0].toInt()));
    }

    void figuresFollowALocalesSeparators()
    {
        const Experiment experiment{.settings = Options::inflation(), .games = 1000};
        Tally tally(experiment);
        tally.playGames(experiment, 0, experiment.games);
        const QString released = figuresCsv(experiment, tally);
        const QString mean = QString::number(tally.meanRounds());
        VERIFY_CONTAINS(released, "\nmean_rounds,,,,," + mean + ',');
        VERIFY_CONTAINS(QString(figuresCsv(experiment, tally, QLocale("es_ES"))),
                        "\nmean_rounds;;;;;" + QString(mean).replace(u'.', u',') + ';');
        QCOMPARE(QString(figuresCsv(experiment, tally, QLocale("es_MX"))), released);
    }

    void wrongArgumentsAreRefusedByName()
    {
        for (const QString wrong :
             {"--games 0", "--games 100000001", "--games 1e6", "--rounds 0", "--rounds 1000001",
              "--start-money 0", "--start-money 1000000001", "--salary -1", "--salary mucho",
              "--chance-fee 0", "--rent-per-pip 1000001", "--double-every 1001", "--threads 0",
              "--seed -1", "--rules house", "--index 1"})
            QVERIFY(
                runMonopolio("simulate --games 1 " + wrong).failed(2, wrong.section(u' ', 0, 0)));
        QVERIFY(runMonopolio("simulate").failed(2, "--games"));
        QVERIFY(runMonopolio("play --index -1").failed(2, "--index"));
        QVERIFY(runMonopolio("play --dice", {m_folder.filePath("none.csv")}).failed(1, "none.csv"));
        QVERIFY(
            runMonopolio("play --ledger", {m_folder.filePath("none/l.csv")}).failed(1, "l.csv"));
    }
};

SOBREMESA_SUITE(CommandsTest)

} // namespace sobremesa::monopolio

#include "commands_test.moc"
