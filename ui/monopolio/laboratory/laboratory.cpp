#include "ui/monopolio/laboratory/laboratory.h"

#include "core/monopolio/figures.h"
#include "core/monopolio/match.h"
#include "core/monopolio/wording.h"
#include "ui/common/dialogs.h"
#include "ui/common/exporting.h"
#include "ui/monopolio/laboratory/charts.h"
#include "ui_laboratory.h"

#include <QMenu>
#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace sobremesa::monopolio {
namespace {

constexpr auto gamesKey = "monopolio/laboratory/games";
constexpr auto thenInflationKey = "monopolio/laboratory/then_inflation";

} // namespace

Laboratory::Laboratory(Preferences &preferences)
    : m_preferences(preferences),
      m_ui(std::make_unique<Ui::Laboratory>()),
      m_pictures(new QMenu(this))
{
    m_ui->setupUi(this);
    m_ui->labRules->setUp(preferences, "monopolio/laboratory", "inflation");
    m_ui->labRules->setColumns(2);
    m_games = {m_ui->gamesLabel, m_ui->games, 1, Experiment::mostGames};
    m_games.setValue(preferences.value(gamesKey, 1'000'000).toLongLong());
    m_ui->thenInflation->setChecked(preferences.value(thenInflationKey).toBool());

    m_ui->savePicture->setMenu(m_pictures);
    for (const Plot *plot : {m_ui->outcomes, m_ui->lengths, m_ui->means})
        addPicture(plot, [plot] { return plot->png(); });
    addPicture(m_ui->heat, [this] { return m_ui->heat->png(); });

    m_ui->outcomesTable->hide();
    connect(m_ui->showTable, &QPushButton::toggled, m_ui->outcomes, &QWidget::setHidden);
    connect(m_ui->showTable, &QPushButton::toggled, m_ui->outcomesTable, &QWidget::setVisible);

    m_poll.setInterval(120);
    connect(&m_poll, &QTimer::timeout, this, &Laboratory::poll);
    connect(m_ui->run, &QPushButton::clicked, this, &Laboratory::run);
    connect(m_ui->cancel, &QPushButton::clicked, this, [this] { m_simulation->cancel(); });
    connect(m_ui->toBoard, &QPushButton::clicked, this, &Laboratory::closeRequested);
    connect(m_ui->labHelp, &QPushButton::clicked, this, &Laboratory::helpRequested);
    connect(m_ui->shortest, &QPushButton::clicked, this, [this] { watch(m_tally.shortest()); });
    connect(m_ui->longest, &QPushButton::clicked, this, [this] { watch(m_tally.longest()); });
    connect(m_ui->saveFigures, &QPushButton::clicked, this, [this] {
        save(tr("CSV files (*.csv)"), tr("monopolio-figures.csv"),
             figuresCsv(m_experiment, m_tally));
    });
    Laboratory::retranslate();
}

Laboratory::~Laboratory() = default;

void Laboratory::retranslate()
{
    m_ui->retranslateUi(this);
    if (const auto games = m_games.value())
        m_games.setValue(*games);
    m_ui->labFault->hide();
    showControls();
    showResults();
}

std::optional<Experiment> Laboratory::readExperiment()
{
    const auto settings = m_ui->labRules->settings();
    const QString seedText = m_ui->seed->text().trimmed();
    // A drawn seed is short, so that it can go on a blackboard.
    const std::optional<Seed> seed =
        seedText.isEmpty() ? freshSeed() % 1'000'000 : parseSeed(seedText);
    QString fault;
    if (!settings) {
        fault = m_ui->labRules->pointAtFault();
    } else if (!m_games.value()) {
        fault = m_games.complaint();
        m_games.select();
    } else if (!seed) {
        fault = tr("“Seed” must be empty, or a whole number from 0 to %1.")
                    .arg(std::numeric_limits<Seed>::max());
        m_ui->seed->setFocus();
    }
    m_ui->labFault->setText(fault);
    m_ui->labFault->setVisible(!fault.isEmpty());
    if (!fault.isEmpty()) {
        m_ui->status->hide();
        focusWidget()->setAccessibleDescription(fault);
        return std::nullopt;
    }
    return Experiment{*settings, m_ui->thenInflation->isChecked(), *m_games.value(), *seed};
}

void Laboratory::run()
{
    const auto experiment = readExperiment();
    if (!experiment)
        return;
    m_experiment = *experiment;
    m_preferences.setValue(gamesKey, m_experiment.games);
    m_preferences.setValue(thenInflationKey, m_experiment.thenInflation);
    m_tally = Tally(m_experiment);
    m_elapsed.start();
    m_simulation = std::make_unique<Simulation>(m_experiment, QThread::idealThreadCount());
    m_poll.start();
    showControls();
    m_ui->cancel->setFocus();
}

void Laboratory::poll()
{
    const bool isDone = m_simulation->wait(QDeadlineTimer(0));
    const bool hadFocus = m_ui->cancel->hasFocus();
    m_tally = m_simulation->tally();
    m_seconds = static_cast<double>(m_elapsed.elapsed()) / 1000;
    if (isDone) {
        m_poll.stop();
        m_simulation.reset();
    }
    showControls();
    showResults();
    if (isDone && hadFocus) {
        m_ui->run->setFocus();
        m_ui->run->setAccessibleDescription(summary());
    }
}

QString Laboratory::timeLeft(double seconds)
{
    const auto count = [seconds](double unit) {
        return static_cast<int>(std::ceil(seconds / unit));
    };
    constexpr double minute = 60;
    constexpr double hour = 60 * minute;
    constexpr double day = 24 * hour;
    if (seconds > 2 * day)
        return tr("About %Ln day(s) left", nullptr, count(day));
    if (seconds > 2 * hour)
        return tr("About %n hour(s) left", nullptr, count(hour));
    if (seconds > 2 * minute)
        return tr("About %n minute(s) left", nullptr, count(minute));
    return tr("About %n second(s) left", nullptr, count(1));
}

void Laboratory::showControls()
{
    const bool isBusy = m_simulation != nullptr;
    const bool hasResults = !isBusy && m_tally.games() > 0;
    m_ui->run->setVisible(!isBusy);
    m_ui->cancel->setVisible(isBusy);
    m_ui->progress->setVisible(isBusy);
    for (QWidget *button : {m_ui->shortest, m_ui->longest, m_ui->saveFigures, m_ui->savePicture})
        button->setEnabled(hasResults);
    m_ui->showTable->setEnabled(isBusy || hasResults);

    const double done =
        static_cast<double>(m_tally.games()) / static_cast<double>(m_experiment.games);
    m_ui->progress->setValue(static_cast<int>(done * m_ui->progress->maximum()));
    QString status;
    if (isBusy)
        status = done > 0 ? timeLeft(m_seconds * (1 - done) / done) : tr("Starting…");
    else if (hasResults)
        status = done < 1 ? tr("Cancelled.") : tr("Done in %L1 s.").arg(m_seconds, 0, 'f', 1);
    m_ui->status->setText(status);
    m_ui->status->setVisible(!status.isEmpty());
}

/// Those of the results, whatever has been chosen since.
QString Laboratory::rulesUsed() const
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

QString Laboratory::summary() const
{
    if (m_tally.games() == 0)
        return tr("One game is luck. Many games show what the rules really do.");
    const Tally::PerSeat &broke = m_tally.bankruptcies();
    const qint64 bankruptcies = std::accumulate(broke.begin(), broke.end(), qint64{0});
    return rulesUsed() + u' ' +
           tr("%Ln game(s) with seed %1.", nullptr, static_cast<int>(m_tally.games()))
               .arg(m_experiment.seed) +
           u' ' +
           tr("Bankruptcies: %L1. Rounds: %L2 on average, from %L3 to %L4.")
               .arg(bankruptcies)
               .arg(m_tally.meanRounds(), 0, 'f', 2)
               .arg(m_tally.shortest().rounds)
               .arg(m_tally.longest().rounds);
}

void Laboratory::showResults()
{
    m_ui->findings->setText(summary());
    m_ui->outcomes->setContent(Charts::outcomes(m_tally));
    m_ui->lengths->setContent(Charts::lengths(m_tally));
    m_ui->means->setContent(Charts::meanBalances(m_tally));
    m_ui->heat->setTally(m_tally);
    m_ui->seatTable->setTally(m_tally);
    m_ui->outcomesTable->setTally(m_tally);
    for (QAction *action : m_pictures->actions())
        action->setText(action->data().value<const QWidget *>()->accessibleName());
}

void Laboratory::watch(Tally::Game game)
{
    emit watchRequested(simulatedRecord(m_experiment.settings, m_experiment.thenInflation,
                                        m_experiment.seed, game.index));
}

void Laboratory::addPicture(const QWidget *plot, const std::function<QByteArray()> &png)
{
    QAction *action = m_pictures->addAction(QString());
    action->setData(QVariant::fromValue(plot));
    connect(action, &QAction::triggered, this, [=, this] {
        const QRegularExpression gaps("\\W+", QRegularExpression::UseUnicodePropertiesOption);
        const QString name = action->text().toLower().split(gaps, Qt::SkipEmptyParts).join(u'-');
        save(tr("PNG pictures (*.png)"), QString("monopolio-%1.png").arg(name), png());
    });
}

void Laboratory::save(const QString &filter, const QString &name, const QByteArray &bytes)
{
    Dialogs::chooseFileToSave(this, tr("Export"), filter, name, [=, this](const QString &path) {
        Exporting::write(this, tr("The file cannot be exported."), path, bytes);
    });
}

} // namespace sobremesa::monopolio
