#include "ui/monopolio/laboratory/laboratory.h"

#include "core/monopolio/figures.h"
#include "core/monopolio/match.h"
#include "ui/common/announcer.h"
#include "ui/common/dialogs.h"
#include "ui/common/exporting.h"
#include "ui/monopolio/laboratory/charts.h"
#include "ui_laboratory.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <QTabBar>

#include <cmath>

namespace sobremesa::monopolio {
namespace {

constexpr auto gamesKey = "monopolio/laboratory/games";
constexpr auto thenInflationKey = "monopolio/laboratory/then_inflation";

Charts::Measure measureAt(int index)
{
    return {{index % playerCount}, index >= playerCount};
}

} // namespace

template <typename PlotType>
void Laboratory::addCard(PlotCard *card, PlotType *plot)
{
    m_cards.append(card);
    card->setPlot(plot);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(card, &PlotCard::enlargeToggled, this,
            [this, card] { enlarge(m_enlarged == card ? nullptr : card); });
    connect(card, &PlotCard::saveChosen, this, [this, plot] {
        const QRegularExpression gaps("\\W+", QRegularExpression::UseUnicodePropertiesOption);
        const QString name =
            plot->accessibleName().toLower().split(gaps, Qt::SkipEmptyParts).join(u'-');
        save(tr("PNG pictures (*.png)"), QString("monopolio-%1.png").arg(name), plot->png());
    });
}

Laboratory::Laboratory(Preferences &preferences)
    : m_preferences(preferences), m_ui(std::make_unique<Ui::Laboratory>())
{
    m_ui->setupUi(this);
    m_ui->labRules->setUp(preferences, "monopolio/laboratory", "inflation");
    m_ui->labRules->setColumns(2);
    m_games = {m_ui->gamesLabel, m_ui->games, 1, Experiment::mostGames};
    m_games.setValue(preferences.value(gamesKey, 1'000'000).toLongLong());
    m_ui->thenInflation->setChecked(preferences.value(thenInflationKey).toBool());

    addCard(m_ui->outcomesCard, m_ui->outcomes);
    addCard(m_ui->lengthsCard, m_ui->lengths);
    addCard(m_ui->meansCard, m_ui->means);
    addCard(m_ui->heatCard, m_ui->heat);
    addCard(m_ui->estimateCard, m_ui->estimate);
    addCard(m_ui->landingsCard, m_ui->landings);
    for (int index = 0; index < 2 * playerCount; ++index)
        m_ui->measure->addItem({});
    connect(m_ui->measure, &QComboBox::activated, this, &Laboratory::showEstimate);
    connect(m_ui->keep, &QPushButton::toggled, this, [this](bool keeps) {
        m_kept = keeps ? m_run : Run();
        m_showsKept = keeps;
        showControls();
        showResults();
    });

    m_poll.setInterval(120);
    connect(&m_poll, &QTimer::timeout, this, &Laboratory::poll);
    connect(m_ui->run, &QPushButton::clicked, this, &Laboratory::run);
    connect(m_ui->cancel, &QPushButton::clicked, this, [this] { m_simulation->cancel(); });
    connect(m_ui->toBoard, &QPushButton::clicked, this, &Laboratory::closeRequested);
    connect(m_ui->labHelp, &QPushButton::clicked, this, &Laboratory::helpRequested);
    connect(m_ui->shortest, &QPushButton::clicked, this,
            [this] { watch(m_run.tally().shortest()); });
    connect(m_ui->longest, &QPushButton::clicked, this, [this] { watch(m_run.tally().longest()); });
    connect(m_ui->saveFigures, &QPushButton::clicked, this, [this] {
        save(tr("CSV files (*.csv)"), tr("monopolio-figures.csv"),
             figuresCsv(m_run.experiment(), m_run.tally(), QLocale::system()));
    });
    Laboratory::retranslate();
}

Laboratory::~Laboratory() = default;

void Laboratory::retranslate()
{
    m_ui->retranslateUi(this);
    setHelpHeading(*this, tr("The laboratory", "a heading of the help"));
    if (const auto games = m_games.value())
        m_games.setValue(*games);
    for (int index = 0; index < m_ui->measure->count(); ++index)
        m_ui->measure->setItemText(index, measureAt(index).title());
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
        Announcer(*this).say(fault);
        return std::nullopt;
    }
    return Experiment{*settings, m_ui->thenInflation->isChecked(), *m_games.value(), *seed};
}

void Laboratory::run()
{
    const auto experiment = readExperiment();
    if (!experiment)
        return;
    m_run = Run(*experiment);
    m_showsKept = false;
    m_preferences.setValue(gamesKey, experiment->games);
    m_preferences.setValue(thenInflationKey, experiment->thenInflation);
    m_elapsed.start();
    m_simulation = std::make_unique<Simulation>(*experiment, QThread::idealThreadCount());
    m_poll.start();
    showControls();
    m_ui->cancel->setFocus();
}

void Laboratory::poll()
{
    const bool isDone = m_simulation->wait(QDeadlineTimer(0));
    const bool hadFocus = m_ui->cancel->hasFocus();
    m_run = Run(m_simulation->experiment(), m_simulation->tally(), m_simulation->milestones());
    m_seconds = static_cast<double>(m_elapsed.elapsed()) / 1000;
    if (isDone) {
        m_poll.stop();
        m_simulation.reset();
    }
    showControls();
    showResults();
    if (isDone && hadFocus)
        m_ui->run->setFocus();
    if (isDone)
        Announcer(*this).say(summary());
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
    const bool hasResults = !isBusy && !m_run.isEmpty();
    m_ui->run->setVisible(!isBusy);
    m_ui->cancel->setVisible(isBusy);
    m_ui->progress->setVisible(isBusy);
    for (QWidget *button : {m_ui->shortest, m_ui->longest, m_ui->saveFigures})
        button->setEnabled(hasResults);
    m_ui->keep->setEnabled(hasResults || m_ui->keep->isChecked());

    const double done =
        static_cast<double>(m_run.tally().games()) / static_cast<double>(m_run.experiment().games);
    m_ui->progress->setValue(static_cast<int>(done * m_ui->progress->maximum()));
    QString status;
    if (isBusy)
        status = done > 0 ? timeLeft(m_seconds * (1 - done) / done) : tr("Starting…");
    else if (m_showsKept)
        status = tr("Kept. Now change the rules, and run again.");
    else if (hasResults)
        status = done < 1 ? tr("Cancelled.") : tr("Done in %L1 s.").arg(m_seconds, 0, 'f', 1);
    m_ui->status->setText(status);
    m_ui->status->setVisible(!status.isEmpty());
}

QString Laboratory::summary() const
{
    if (m_run.isEmpty())
        return tr("One game is luck. Many games show what the rules really do.");
    QString said = m_run.title() + u' ' + m_run.findings();
    if (!comparison().isEmpty())
        said += u'\n' + tr("Kept run: %1").arg(m_kept.title());
    return said;
}

const Run &Laboratory::comparison() const
{
    static const Run none;
    return m_showsKept || m_run.isEmpty() ? none : m_kept;
}

void Laboratory::showResults()
{
    const Charts charts{m_run, comparison()};
    m_ui->findings->setText(summary());
    m_ui->outcomes->setContent(charts.outcomes());
    m_ui->lengths->setContent(charts.lengths());
    m_ui->means->setContent(charts.meanBalances());
    m_ui->landings->setContent(charts.landings());
    m_ui->heat->setTally(m_run.tally());
    m_ui->seatTable->setTally(m_run.tally());
    m_ui->figureTable->setRuns(m_run, comparison());
    for (QLabel *note : {m_ui->exactness, m_ui->tableNote})
        note->setText(m_run.isEmpty() ? QString() : m_run.exactness());
    showEstimate();
}

void Laboratory::showEstimate()
{
    m_ui->estimate->setContent(
        Charts{m_run, comparison()}.closingIn(measureAt(m_ui->measure->currentIndex())));
    for (PlotCard *card : std::as_const(m_cards)) {
        card->setEmpty(m_run.isEmpty());
        card->retranslate();
    }
}

void Laboratory::watch(Tally::Game game)
{
    const Experiment &experiment = m_run.experiment();
    emit watchRequested(simulatedRecord(experiment.settings, experiment.thenInflation,
                                        experiment.seed, game.index));
}

void Laboratory::enlarge(PlotCard *card)
{
    PlotCard *before = std::exchange(m_enlarged, card);
    for (PlotCard *each : std::as_const(m_cards))
        each->setVisible(card == nullptr || each == card);
    for (QWidget *part :
         QList<QWidget *>{m_ui->bench, m_ui->resultButtons, m_ui->views->tabBar(), m_ui->measure})
        part->setVisible(card == nullptr);
    (card != nullptr ? card : before)->setEnlarged(card != nullptr);
}

void Laboratory::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_enlarged != nullptr)
        enlarge(nullptr);
    else
        Annex::keyPressEvent(event);
}

void Laboratory::save(const QString &filter, const QString &name, const QByteArray &bytes)
{
    Dialogs::chooseFileToSave(this, tr("Export"), filter, name, [=, this](const QString &path) {
        Exporting::write(this, tr("The file cannot be exported."), path, bytes);
    });
}

} // namespace sobremesa::monopolio
