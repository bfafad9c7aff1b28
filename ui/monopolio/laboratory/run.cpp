#include "ui/monopolio/laboratory/run.h"

#include "core/monopolio/wording.h"

#include <QLocale>

#include <numeric>

namespace sobremesa::monopolio {
namespace {

qint64 bankruptciesOf(const Tally &tally)
{
    return std::accumulate(tally.bankruptcies().begin(), tally.bankruptcies().end(), qint64{0});
}

} // namespace

Run::Run(const Experiment &experiment, const Tally &tally, std::vector<Tally::Ends> milestones)
    : m_experiment(experiment), m_tally(tally), m_milestones(std::move(milestones))
{
    if (isEmpty())
        return;
    const qint64 solvent = tally.solventRounds(experiment);
    ExactFigures exact(experiment.settings);
    for (const Tally::Period &period : tally.periods()) {
        if (period.lastRound > solvent)
            return;
        exact.advanceTo(period.lastRound);
        m_exactRounds.push_back({period.lastRound, exact.meanBalances()});
    }
    m_exactEnd = exact;
}

QString Run::rules() const
{
    const Options &rules = m_experiment.settings;
    QStringList sentences;
    if (rules == Options::original()) {
        sentences << tr("Original rules.");
    } else if (rules == Options::inflation()) {
        sentences << tr("Inflation rules.");
    } else {
        sentences
            << tr("Custom rules: start %1, salary %2, Chance %3, rent %4 per pip, round limit %5.")
                   .arg(Wording::money(rules.startMoney), Wording::money(rules.salary),
                        Wording::money(rules.chanceFee), Wording::money(rules.rentPerPip),
                        QLocale().toString(rules.rounds));
        if (rules.doubleEvery > 0)
            sentences << tr("Charges double every %Ln round(s).", nullptr,
                            static_cast<int>(rules.doubleEvery));
    }
    if (m_experiment.thenInflation)
        sentences << tr("Inflation at the limit.");
    return sentences.join(u' ');
}

QString Run::title() const
{
    return rules() + u' ' +
           tr("%Ln game(s) with seed %1.", nullptr, static_cast<int>(m_tally.games()))
               .arg(m_experiment.seed);
}

QString Run::findings() const
{
    return tr("Bankruptcies: %L1. Rounds: %L2 on average, from %L3 to %L4.")
        .arg(bankruptciesOf(m_tally))
        .arg(m_tally.meanRounds(), 0, 'f', 2)
        .arg(m_tally.shortest().rounds)
        .arg(m_tally.longest().rounds);
}

QString Run::exactness() const
{
    if (m_exactEnd)
        return tr(
            "The exact figures suppose that nobody runs short of money, and here nobody did.");
    if (m_exactRounds.empty())
        return tr("No exact figures apply: they suppose that nobody runs short of money.");
    return tr("Exact figures apply only to the mean balances up to round %L1: they suppose that "
              "nobody runs short of money, and that the rules stay the same.")
        .arg(m_exactRounds.back().round);
}

} // namespace sobremesa::monopolio
