#include "core/monopolio/exact.h"
#include "core/monopolio/tally.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"

#include <QJsonArray>

#include <cmath>

namespace sobremesa::monopolio {
namespace {

ExactFigures exactAtTheLimit(const Options &settings)
{
    ExactFigures exact(settings);
    exact.advanceTo(settings.rounds);
    return exact;
}

} // namespace

class ExactTest : public QObject
{
    Q_OBJECT

private slots:
    void theCommandGivesTheReferenceFiguresToTheirDigits()
    {
        const QJsonObject exact = test::runCli({"monopolio", "exact", "--json"}).json();
        QStringList digits;
        for (const auto &balance : exact["mean_balances"].toArray())
            digits << QString::number(balance.toDouble(), 'f', 3);
        for (const int square : {1, 8})
            digits << QString::number(exact["landing_shares"][square - 1].toDouble(), 'f', 6);
        QCOMPARE(digits.join(u' '), "3151.658 3154.730 3154.766 3154.962 0.039908 0.044574");
        QCOMPARE(exact["landing_shares"].toArray().size(), 24);
        QCOMPARE(exact["holds"], true);
    }

    void theCommandSaysWhenTheyDoNotApply()
    {
        VERIFY_CONTAINS(test::runCli({"monopolio", "exact", "--rules", "inflation"}).out,
                        "They do not hold for these rules");
        QVERIFY(test::runCli({"monopolio", "exact", "--then-inflation"}).failed(2, "bankruptcy"));
    }

    void oneRoundIsThatOfTwoDice()
    {
        const ExactFigures exact = exactAtTheLimit({.rounds = 1});
        QCOMPARE(exact.landingShare({8}), 6.0 / 36);
        QCOMPARE(exact.landingShare({13}), 1.0 / 36);
        QCOMPARE(exact.landingShare({2}), 0.0);
    }

    void theSimulationAgreesUnderOtherRules()
    {
        const Experiment experiment{.settings = {.startMoney = 100'000,
                                                 .salary = 70,
                                                 .chanceFee = 300,
                                                 .rentPerPip = 25,
                                                 .doubleEvery = 3,
                                                 .rounds = 10},
                                    .games = 200'000};
        Tally tally(experiment);
        tally.playGames(experiment, 0, experiment.games);
        QCOMPARE(tally.solventRounds(experiment), 10);
        const ExactFigures exact = exactAtTheLimit(experiment.settings);
        for (int seat = 0; seat < playerCount; ++seat) {
            const Share mean = tally.ends().meanBalance({seat});
            QVERIFY(std::abs(mean.value - exact.meanBalances()[seat]) < mean.high - mean.low);
        }
        for (Square square{1}; square.number <= squareCount; ++square.number) {
            const Share share = Share::of(tally.landings(square), tally.turns());
            QVERIFY(std::abs(share.value - exact.landingShare(square)) < share.high - share.low);
        }
    }

    void aLeapOverManyRoundsEqualsItsSteps()
    {
        for (const qint64 doubleEvery : {0, 170}) {
            const Options settings{.doubleEvery = doubleEvery, .rounds = 2000};
            ExactFigures stepped(settings);
            for (int round = 1; round <= settings.rounds; ++round)
                stepped.advanceTo(round);
            const ExactFigures leapt = exactAtTheLimit(settings);
            for (int seat = 0; seat < playerCount; ++seat)
                QVERIFY(std::abs(leapt.meanBalances()[seat] - stepped.meanBalances()[seat]) < 1e-3);
            QCOMPARE(leapt.landingShare({8}), stepped.landingShare({8}));
        }
        // In the long run a token earns 7/24 of a salary a round, and the rents cancel out.
        const double earned = exactAtTheLimit({.rounds = mostRounds}).meanBalances()[0] - 1500;
        QVERIFY(std::abs(earned - 200.0 * 7 / 24 * mostRounds) < 200);
    }
};

SOBREMESA_SUITE(ExactTest)

} // namespace sobremesa::monopolio

#include "exact_test.moc"
