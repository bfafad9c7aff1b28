#include "core/monopolio/checker/verdicts.h"
#include "tests/core/monopolio/students_program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace sobremesa::monopolio::checker {
namespace {

using test::keeping;
using test::StudentsProgram;
using Slip = StudentsProgram::Slip;

const QStringList fourBalances{"balance1", "balance2", "balance3", "balance4"};
const QStringList briefColumns = QStringList{"die1", "die2", "rent_die", "payee"} + fourBalances;

Report reportOf(const QByteArray &bytes, const Assignment &assignment = {})
{
    Headway headway;
    return checkLedger(bytes, assignment, headway);
}

Report reportOf(const TableRows &rows, const Assignment &assignment = {})
{
    return reportOf(tableAsCsv(rows, QLocale::c()), assignment);
}

QString saidOf(const Report &report)
{
    return Verdicts::headline(report) + ". " + Verdicts::details(report).join(u' ');
}

/// As "Line 7, paid: 30", or empty.
QString firstDifference(const TableRows &written, const TableRows &truth)
{
    for (qsizetype row = 1; row < written.size(); ++row) {
        for (qsizetype cell = 0; cell < written[row].size(); ++cell) {
            if (written[row][cell] != truth[row][cell]) {
                return QString("Line %1, %2: %3")
                    .arg(row + 1)
                    .arg(written[0][cell].toString(), written[row][cell].toString());
            }
        }
    }
    return {};
}

QString firstFault(const Report &report)
{
    return report.fault ? QString("Line %1, %2: %3")
                              .arg(report.fault->line)
                              .arg(report.fault->heading, report.fault->cell)
                        : report.error;
}

int doubtedOf(int ledgers, const StudentsProgram &program, Fairness verdict = Fairness::Fair)
{
    int doubted = 0;
    for (int seed = 0; seed < ledgers; ++seed) {
        const TableRows rows = program.ledger(seed);
        DiceCount dice;
        for (const QVariantList &row : rows.mid(1)) {
            if (program.drawsOneSum)
                dice.add(0, 0, row[2].toInt() + row[3].toInt(), row[7].toInt());
            else
                dice.add(row[2].toInt(), row[3].toInt(), 0, row[7].toInt());
        }
        doubted +=
            (verdict == Fairness::Fair ? isDoubtful(dice.verdict()) : dice.verdict() == verdict)
                ? 1
                : 0;
    }
    return doubted;
}

} // namespace

class CheckerTest : public QObject
{
    Q_OBJECT

private slots:
    void eachUsualMistakeIsCaughtAtItsFirstWrongCell_data()
    {
        QTest::addColumn<int>("slip");
        QTest::addColumn<bool>("isBrief");
        for (int slip = 0; slip < static_cast<int>(Slip::None); ++slip) {
            QTest::addRow("slip %d, every column", slip) << slip << false;
            QTest::addRow("slip %d, dice and balances", slip) << slip << true;
        }
    }

    void eachUsualMistakeIsCaughtAtItsFirstWrongCell()
    {
        QFETCH(int, slip);
        QFETCH(bool, isBrief);
        const auto made = static_cast<Slip>(slip);
        const Mistake mistake =
            made == Slip::PaysOwnRent ? Mistake::PaysOneself : static_cast<Mistake>(slip);
        const bool inflates = made == Slip::PaysInFull;
        const auto ledger = [&](Slip with, Seed seed) {
            const TableRows rows = StudentsProgram{with, inflates ? 99 : 30, inflates}.ledger(seed);
            return isBrief ? keeping(rows, briefColumns) : rows;
        };
        int differing = 0;
        for (Seed seed = 0; seed < 100; ++seed) {
            const TableRows written = ledger(made, seed);
            const QString difference = firstDifference(written, ledger(Slip::None, seed));
            const Report report =
                reportOf(written, {inflates ? Options::inflation() : Options::original()});
            QCOMPARE(firstFault(report), difference);
            QCOMPARE(report.isCorrect(), difference.isEmpty());
            if (difference.isEmpty())
                continue;
            ++differing;
            QVERIFY2(report.mistakes == QList{mistake} && !report.unexplainedLine,
                     qPrintable(saidOf(report)));
            QVERIFY(!Verdicts::rule(report).isEmpty());
        }
        QVERIFY(differing >= 90);
    }

    void noCorrectLedgerIsCalledWrong()
    {
        const QList<QStringList> layouts{briefColumns,
                                         QStringList{"die1", "die2"} + fourBalances,
                                         {"to", "die2", "die1"},
                                         {"die1", "die2", "salary", "paid"},
                                         {"player", "die1", "die2", "payee", "paid", "balance2"}};
        for (Seed seed = 0; seed < 200; ++seed) {
            const bool inflates = seed % 2 == 1;
            const TableRows rows =
                StudentsProgram{Slip::None, 1 + static_cast<int>(seed), inflates}.ledger(seed);
            const Assignment assignment{inflates ? Options::inflation() : Options::original()};
            QVERIFY(reportOf(rows, assignment).isCorrect());
            for (const QStringList &layout : layouts) {
                const Report report = reportOf(keeping(rows, layout), assignment);
                QVERIFY2(report.isCorrect(), qPrintable(saidOf(report)));
                QCOMPARE(report.coverage.checked, layout);
                QCOMPARE(report.turns, rows.size() - 1);
            }
        }
    }

    void aShortPaymentWithNoBalancesIsABankruptcyWhereOneCanBe()
    {
        const QByteArray csv = "die1,die2,paid\n6,5,25\n";
        QVERIFY(reportOf(csv, {{.startMoney = 25}}).isCorrect());
        QCOMPARE(firstFault(reportOf(csv)), "Line 2, paid: 25");
    }

    void anyOneCellThatIsChangedIsFound()
    {
        Random random(3);
        for (Seed seed = 0; seed < 300; ++seed) {
            const TableRows truth = StudentsProgram{.rounds = 10}.ledger(seed);
            TableRows written = truth;
            QVariant &cell = written[1 + random.below(40)][random.below(15)];
            cell = cell.toLongLong() + 7;
            QCOMPARE(firstFault(reportOf(written)), firstDifference(written, truth));
        }
    }

    void aSecondFaultIsToldFromTheMistakeThatExplainsTheRest()
    {
        TableRows rows = StudentsProgram{Slip::NoSalary}.ledger(1);
        rows[100][11] = 1;
        VERIFY_CONTAINS(saidOf(reportOf(rows)),
                        "until line 101, where something else is wrong: no salary.");
        rows = StudentsProgram{.inflates = true}.ledger(1);
        QCOMPARE(reportOf(rows).mistakes, QList{Mistake::Inflation});
    }

    void fairDiceAreSeldomDoubted()
    {
        for (const int rounds : {8, 12, 30, 100, 200})
            QVERIFY(doubtedOf(1000, {.rounds = rounds}) <= 10);
        QCOMPARE(reportOf(StudentsProgram{.rounds = 7}.ledger(1)).dice, Fairness::TooFew);
        QCOMPARE(reportOf(StudentsProgram{.rounds = 5000}.ledger(1)).dice, Fairness::Fair);
    }

    void oneDrawFromTwoToTwelveIsDoubted()
    {
        QVERIFY(doubtedOf(200, {.drawsOneSum = true}, Fairness::FlatSums) >= 190);
        QCOMPARE(doubtedOf(50, {.rounds = 200, .drawsOneSum = true}, Fairness::FlatSums), 50);
        const Report report = reportOf(StudentsProgram{.drawsOneSum = true}.ledger(1));
        QVERIFY(report.isCorrect());
        VERIFY_CONTAINS(saidOf(report), "one number is drawn from 2 to 12");
    }

    void otherBadDiceAreNamed()
    {
        const auto verdict = [](const auto &throwOf) {
            Random random(1);
            DiceCount dice;
            for (int i = 0; i < 120; ++i) {
                const auto [die1, die2, rentDie] =
                    throwOf(1 + random.below(6), 1 + random.below(6), 1 + random.below(6));
                dice.add(die1, die2, 0, rentDie);
            }
            return dice.verdict();
        };
        QCOMPARE(verdict([](int a, int b, int c) { return std::array{a, b, c}; }), Fairness::Fair);
        QVERIFY(isDoubtful(verdict([](int a, int, int c) { return std::array{a, a, c}; })));
        QVERIFY(isDoubtful(verdict([](int a, int b, int c) {
            return std::array{a % 5 + 1, b % 5 + 1, c};
        })));
        QCOMPARE(verdict([](int a, int b, int) {
                     return std::array{a, b, b};
                 }),
                 Fairness::CopiedRentDie);
        QCOMPARE(verdict([](int a, int b, int c) {
                     return std::array{a, b, c % 3 + 1};
                 }),
                 Fairness::UnevenRentDie);
    }

    void headingsAreReadAsPeopleWriteThem()
    {
        using enum Column;
        const QList<std::pair<Column, QStringList>> headings{
            {Round, {"Ronda", "N.º de ronda", "Round #"}},
            {Player, {"JUGADOR", "Jugadora", "Current player"}},
            {Die1, {"Dado 1", "dado_1", "Primer dado", "1er dado", "D1", "First die", "dice1"}},
            {Die2, {"Dado2", "2º dado", "Segundo dado", "die B"}},
            {Sum, {"Suma de los dados", "Tirada", "Roll"}},
            {From, {"Posición inicial", "Desde", "Old position"}},
            {To, {"Casilla", "Posicion final", "New square"}},
            {Salary, {"Sueldo ($)", "Salario"}},
            {RentDie, {"Dado de renta", "Dado del alquiler", "Rent die", "Tercer dado"}},
            {Payee, {"Paga a", "Beneficiario", "Paid to"}},
            {Paid, {"Pago", "Importe pagado", "Amount paid"}},
            {Rent, {"Derecho de ocupación", "Rent"}},
            {Balance1 + 1,
             {"saldo2", "Saldo del jugador 2 ($)", "Dinero J2", "Player 2's balance", "P2 cash"}}};
        for (const auto &[column, written] : headings) {
            for (const QString &heading : written)
                QVERIFY2(columnHeaded(heading) == column, qPrintable(heading));
        }
        for (const QString heading : {"Notas", "saldo5", "", "1", "Fecha"})
            QVERIFY2(!columnHeaded(heading), qPrintable(heading));
    }

    void noColumnIsSkippedInSilence()
    {
        const Report report = reportOf(QByteArray("Dado 1,Dado 2,Casilla,Notas,Casilla,\n"
                                                  "6,5,12,bien,99,7\n"));
        QVERIFY(report.isCorrect());
        VERIFY_CONTAINS(saidOf(report),
                        "Columns checked: Dado 1, Dado 2, Casilla. Ignored: Notas, Casilla, #6.");
    }

    void aColumnOfWordsIsIgnoredButOneWordIsAFault()
    {
        const Report named = reportOf(QByteArray("die1,die2,Casilla,Posición\n6,5,Teatro,12\n"));
        QVERIFY(named.isCorrect() && named.coverage.ignored == QStringList{"Casilla"});
        for (const QByteArray word : {"inf", "NaN"}) {
            VERIFY_CONTAINS(saidOf(reportOf("die1,die2,to\n6,5," + word + "\n1,1,3\n")),
                            "Line 2, column to: “" + word + "” is not a whole number");
        }
    }

    void diceAloneAreNeverCalledCorrect()
    {
        const Report report = reportOf(QByteArray("die1,die2,rent_die,payee,lana1\n6,5,3,4,1\n"));
        QVERIFY(!report.isCorrect() && !report.fault);
        VERIFY_CONTAINS(saidOf(report), "Not checked. No result was checked.");
        QCOMPARE(report.coverage.ignored, QStringList{"lana1"});
    }

    void namesAndPairsOfDiceAndOpeningBalancesAreUnderstood()
    {
        const QByteArray csv = "Práctica 3\n\nJugador;Dados;Casilla;Paga a;Pago;Saldo\n"
                               ";;1;;;1500\n"
                               "Ana;6+5;12;Dani;-30;1.470\nBeto;1 y 2;4;Ana;100;1.400\n"
                               "Caro;(2, 2);5;nadie;-;1.500\nDani;12;13;ana;60;1.470\n";
        const Report report = reportOf(csv);
        QVERIFY2(report.isCorrect() && report.turns == 4, qPrintable(saidOf(report)));
        VERIFY_CONTAINS(saidOf(report), "Lines with no dice, not checked: 4.");
        QCOMPARE(firstFault(reportOf(QByteArray(csv).replace("1 y 2", ""))), "Line 6, Dados: ");
    }

    void aWorkbookReadsLikeItsCsv()
    {
        const TableRows rows = StudentsProgram{Slip::SalaryOnlyOnLanding}.ledger(4);
        QCOMPARE(saidOf(reportOf(tableAsXlsx(rows))), saidOf(reportOf(rows)));
        QVERIFY(reportOf(tableAsXlsx(StudentsProgram().ledger(4))).isCorrect());
    }

    void aLimitCountsOnlyIfOneIsGiven()
    {
        const TableRows rows = StudentsProgram{.rounds = 32}.ledger(2);
        QVERIFY(reportOf(rows).isCorrect());
        VERIFY_CONTAINS(saidOf(reportOf(rows, {.hasLimit = true})),
                        "Line 122: this turn is past the round limit.");
    }

    void whatIsNoLedgerSaysWhy()
    {
        VERIFY_CONTAINS(reportOf(QByteArray("Nombre,Nota\nAna,9\n")).error, "It needs headings");
        VERIFY_CONTAINS(reportOf(QByteArray("die1,die2,to\n")).error, "no turns");
        VERIFY_CONTAINS(reportOf(QByteArray("die1,die2,spare_die\n1,2,3\n")).error, "Negocios");
    }

    void mutatedLedgersAlwaysGetAVerdict()
    {
        Random random(1);
        const QByteArray csv = tableAsCsv(StudentsProgram{.rounds = 3}.ledger(1), QLocale::c());
        QSet<QString> headlines;
        for (int i = 0; i < 2000; ++i) {
            const Report report = reportOf(test::mutated(csv, random));
            QVERIFY(!Verdicts::details(report).isEmpty());
            headlines.insert(Verdicts::headline(report));
        }
        QVERIFY(headlines.contains({"Correct", "Wrong", "Not read"}));
    }
};

SOBREMESA_SUITE(CheckerTest)

} // namespace sobremesa::monopolio::checker

#include "checker_test.moc"
