#include "ui/monopolio/monopolio_page.h"

#include "core/monopolio/ledger.h"
#include "core/monopolio/wording.h"
#include "core/text/error.h"
#include "ui/common/background.h"
#include "ui/common/dialogs.h"
#include "ui/common/exporting.h"
#include "ui/monopolio/charts.h"
#include "ui/monopolio/laboratory.h"
#include "ui/monopolio/pictures.h"
#include "ui_monopolio_page.h"

namespace sobremesa::monopolio {
namespace {

constexpr std::array playSpeeds{1, 2, 4, 16};
constexpr auto speedKey = "monopolio/speed";
constexpr auto lotKey = "monopolio/seats_by_lot";

} // namespace

MonopolioPage::MonopolioPage(const PageServices &services)
    : GamePage(services), m_ui(std::make_unique<Ui::MonopolioPage>())
{
    m_ui->setupUi(this);
    // It has whatever room the form leaves, and a thin strip of it would only be noise.
    m_ui->cover->setPainter([this](QPainter &painter, const QRectF &rect) {
        if (rect.height() > 4 * fontMetrics().height())
            pictures::cover(painter, rect);
    });
    m_ui->seats->setUp(services, "monopolio", playerCount, PlayerBox::computer());
    m_ui->seats->followInTabOrder(m_ui->play);
    m_ui->ruleSet->setUp(services.preferences, "monopolio/rules", "original");
    m_ui->ruleSet->setColumns(3);
    m_ui->byLot->setChecked(services.preferences.value(lotKey, true).toBool());
    for (const int speed : playSpeeds)
        m_ui->speed->addItem(QString("×%1").arg(speed), speed);
    m_ui->speed->setCurrentIndex(
        std::max(m_ui->speed->findData(services.preferences.value(speedKey).toInt()), 0));
    m_nextTurn.setSingleShot(true);
    MonopolioPage::retranslate();
    connectSetup();
    connectControls();
}

MonopolioPage::~MonopolioPage()
{
    m_animation.disconnect(this);
}

void MonopolioPage::connectSetup()
{
    connect(m_ui->seats, &SeatPicker::changed, this, &MonopolioPage::showSetup);
    connect(m_ui->ruleSet, &RulesPicker::changed, this, &MonopolioPage::showSetup);
    connect(m_ui->byLot, &QCheckBox::toggled, this,
            [this](bool byLot) { services().preferences.setValue(lotKey, byLot); });
    connect(m_ui->play, &QPushButton::clicked, this, &MonopolioPage::start);
    connect(m_ui->again, &QPushButton::clicked, this, [this] {
        emit matchRequested({match()->seats(), match()->record().setup, m_ui->byLot->isChecked()});
    });
    connect(m_ui->newMatch, &QPushButton::clicked, this, &GamePage::setupRequested);
    for (const QPushButton *button : {m_ui->setupRules, m_ui->rules})
        connect(button, &QPushButton::clicked, this, &GamePage::helpRequested);
    for (const QPushButton *button : {m_ui->setupLaboratory, m_ui->laboratory})
        connect(button, &QPushButton::clicked, this, [this] { showLaboratory(true); });
}

void MonopolioPage::connectControls()
{
    connect(&m_nextTurn, &QTimer::timeout, this, &MonopolioPage::playOwnTurn);
    connect(&m_animation, &TurnAnimation::shown, m_ui->board, &BoardView::setScene);
    connect(&m_animation, &TurnAnimation::sounded, this, &MonopolioPage::play);
    connect(&m_animation, &TurnAnimation::finished, this, &MonopolioPage::onTurnActed);

    connect(m_ui->throwDice, &QPushButton::clicked, this, &MonopolioPage::throwDice);
    connect(m_ui->pause, &QPushButton::toggled, this, &MonopolioPage::scheduleTurn);
    connect(m_ui->autoplay, &QPushButton::toggled, this, [this](bool isOn) {
        if (isOn)
            m_ui->pause->setChecked(false);
        scheduleTurn();
    });
    connect(m_ui->jump, &QPushButton::clicked, this, [this] {
        m_animation.hurryTo(1);
        m_isJumping = m_view.phase == Phase::Playing;
        m_ui->pause->setChecked(false);
        scheduleTurn();
    });
    connect(m_ui->speed, &QComboBox::activated, this,
            [this] { services().preferences.setValue(speedKey, speed()); });
    connect(m_ui->goOn, &QPushButton::clicked, this,
            [this] { match()->play(GoOnWithInflation{}); });
    connect(m_ui->more, &QPushButton::clicked, this, [this] { match()->play(PlayMore{}); });
    connect(m_ui->finish, &QPushButton::clicked, this, [this] { match()->play(Finish{}); });

    connect(m_ui->exportLedger, &QAbstractButton::clicked, this, &MonopolioPage::exportLedger);
}

void MonopolioPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->seats->setComputerLevels({{"dice", tr("Computer")}});
    m_animation.hurryTo(1);
    if (match() == nullptr)
        showSetup();
    else
        showMatch();
}

void MonopolioPage::matchChanged()
{
    {
        const QSignalBlocker quiet(m_animation);
        m_animation.stop();
    }
    m_nextTurn.stop();
    m_isJumping = false;
    m_ui->rooms->setCurrentWidget(m_ui->table);
    m_ui->setup->setVisible(match() == nullptr);
    m_ui->side->setVisible(match() != nullptr);
    m_ui->doors->setVisible(!isWatching());
    if (match() == nullptr) {
        showSetup();
        return;
    }
    m_view = match()->view();
    m_greeted = m_view.phase;
    m_ui->autoplay->setChecked(false);
    m_ui->pause->setChecked(false);
    connect(match(), &MonopolioMatch::turnPlayed, this, &MonopolioPage::onTurnPlayed);
    connect(match(), &MonopolioMatch::skipped, this, &MonopolioPage::onSkipped);
    connect(match(), &MonopolioMatch::wentOn, this, &MonopolioPage::catchUp);
    connect(match(), &MonopolioMatch::ended, this, [this] {
        // A bankruptcy is shown by the turn that brings it.
        if (!match()->view().bankrupt)
            catchUp();
    });
    showMatch();
}

void MonopolioPage::runningChanged()
{
    m_animation.hurryTo(1);
    scheduleTurn();
}

bool MonopolioPage::isAtTable() const
{
    return isRunning() && m_ui->rooms->currentWidget() == m_ui->table;
}

int MonopolioPage::speed() const
{
    return isWatching() ? 1 : m_ui->speed->currentData().toInt();
}

/// Nobody sits at a laboratory's game, so its seats are named as in the plots.
QList<Avatar> MonopolioPage::players() const
{
    if (match() == nullptr || !match()->record().setup.contains("index"))
        return avatars();
    QList<Participant> seats = match()->seats();
    for (int seat = 0; seat < seats.size(); ++seat) {
        if (seats[seat].name.isEmpty())
            seats[seat].name = Wording::player({seat});
    }
    return Avatar::ofSeats(seats, services().players);
}

QStringList MonopolioPage::shortNames() const
{
    QStringList names;
    for (const Avatar &avatar : players())
        names << fontMetrics().elidedText(avatar.name(), Qt::ElideRight,
                                          9 * fontMetrics().height());
    return names;
}

void MonopolioPage::showSetup()
{
    if (match() != nullptr)
        return;
    m_ui->fault->hide();
    m_ui->board->setInPlay(false);
    m_ui->board->setPlayers(Avatar::ofSeats(m_ui->seats->seats(), services().players));
    m_ui->board->setScene(
        {monopolio::start(m_ui->ruleSet->settings().value_or(Settings{}), 0).view});
}

void MonopolioPage::start()
{
    if (const auto settings = m_ui->ruleSet->settings()) {
        emit matchRequested({m_ui->seats->seats(), toJson(*settings), m_ui->byLot->isChecked()});
        return;
    }
    m_ui->fault->setText(m_ui->ruleSet->pointAtFault());
    m_ui->fault->show();
    announce(m_ui->fault->text());
    play(Sound::Refuse);
}

void MonopolioPage::showLaboratory(bool shown)
{
    if (m_laboratory == nullptr) {
        m_laboratory = new Laboratory(services().preferences);
        m_ui->rooms->addWidget(m_laboratory);
        connect(m_laboratory, &Laboratory::closeRequested, this, [this] { showLaboratory(false); });
        connect(m_laboratory, &Laboratory::helpRequested, this, &GamePage::helpRequested);
        connect(m_laboratory, &Laboratory::watchRequested, this, &GamePage::watchRequested);
    }
    m_ui->rooms->setCurrentWidget(shown ? m_laboratory : m_ui->table);
    runningChanged();
    takeFocus();
}

void MonopolioPage::throwDice()
{
    // An impatient second press ends the turn in sight; it never throws for the next player.
    if (m_animation.isActing())
        m_animation.hurryTo(1);
    else if (!m_isJumping)
        match()->play(Roll{});
}

void MonopolioPage::scheduleTurn()
{
    m_nextTurn.stop();
    const bool mayMove = match() != nullptr && isAtTable() && !isWatching() &&
                         m_view.phase == Phase::Playing && !m_ui->pause->isChecked();
    if (!mayMove && std::exchange(m_isJumping, false))
        showMatch();
    if (!mayMove || m_animation.isActing())
        return;
    if (m_isJumping)
        m_nextTurn.start(0);
    else if (m_ui->autoplay->isChecked() || match()->seats()[m_view.turn.index].isComputer())
        m_nextTurn.start(paced(250) / speed());
}

void MonopolioPage::playOwnTurn()
{
    // A few milliseconds' worth, so that the window stays alive through a million rounds.
    constexpr int turnsPerSlice = 100'000;
    if (m_isJumping)
        match()->skip(turnsPerSlice);
    else
        match()->play(Roll{});
}

void MonopolioPage::onTurnPlayed(const Turn &turn)
{
    m_animation.hurryTo(1);
    m_nextTurn.stop();
    m_ui->board->setReducedMotion(services().preferences.reducedMotion());
    const qreal pace = isAtTable() ? paced(1000) / 1000.0 / speed() : 0;
    if (pace == 0 && isAtTable())
        play(Sound::Dice);
    m_animation.act(std::exchange(m_view, match()->view()), turn, pace);
}

void MonopolioPage::onTurnActed()
{
    announce(m_ui->ledger->addTurn(m_animation.turn()));
    showState();
}

void MonopolioPage::onSkipped()
{
    m_view = match()->view();
    showState();
}

void MonopolioPage::catchUp()
{
    m_animation.hurryTo(1);
    m_view = match()->view();
    showState();
}

void MonopolioPage::showMatch()
{
    m_ui->board->setInPlay(true);
    m_ui->board->setPlayers(players());
    m_ui->ledger->setTurns(match()->history().turns(), shortNames());
    showState();
}

void MonopolioPage::showState()
{
    const History &history = match()->history();
    m_ui->board->setScene(
        {m_view, history.turns().empty() ? std::nullopt : std::optional(history.turns().back())});
    m_ui->balances->setContent(Charts::balances(history, shortNames()));

    const bool hadFocus = isAncestorOf(window()->focusWidget());
    if (m_view.phase == Phase::AtLimit)
        wordLimit();
    else if (m_view.phase == Phase::Over)
        wordResult();
    m_ui->controls->setVisible(m_view.phase == Phase::Playing && !isWatching());
    m_ui->limit->setVisible(m_view.phase == Phase::AtLimit);
    m_ui->result->setVisible(m_view.phase == Phase::Over);
    if (std::exchange(m_greeted, m_view.phase) != m_view.phase) {
        if (hadFocus && !isWatching())
            takeFocus();
        greetPhase();
    }
    scheduleTurn();
}

void MonopolioPage::wordLimit()
{
    const Settings &settings = m_view.settings;
    m_ui->limitTitle->setText(
        tr("%Ln round(s), and nobody is bankrupt", nullptr, static_cast<int>(m_view.round)));
    m_ui->why->setText(settings.salary > 0 && m_view.multiplier == 1
                           ? tr("Salaries keep bringing new money, and rents only pass it around.")
                           : tr("The charges have not yet emptied anyone’s purse."));
    m_ui->choices->setVisible(!isWatching());
    m_ui->goOn->setEnabled(!check(m_view, GoOnWithInflation{}));
    m_ui->more->setVisible(!check(m_view, PlayMore{}));
    m_ui->more->setText(
        tr("Play %n more round(s)", nullptr, static_cast<int>(roundsToAdd(m_view))));
}

void MonopolioPage::wordResult()
{
    const QStringList names = shortNames();
    std::array<int, playerCount> order{0, 1, 2, 3};
    std::ranges::stable_sort(order, std::greater(),
                             [&](int seat) { return m_view.balances[seat]; });
    QStringList richest;
    QStringList balances;
    for (const int seat : order) {
        if (wins(m_view, {seat}))
            richest << names[seat];
        balances << QString("%1: %2").arg(names[seat], Wording::money(m_view.balances[seat]));
    }
    m_ui->winner->setText(
        richest.size() == 1 ? tr("%1 wins!").arg(richest.first())
                            : tr("%1 share the win!").arg(QLocale().createSeparatedList(richest)));
    m_ui->ending->setText(
        m_view.bankrupt
            ? tr("%1 went bankrupt in round %2.")
                  .arg(names[m_view.bankrupt->index], QLocale().toString(m_view.round))
            : tr("Nobody went bankrupt in %Ln round(s).", nullptr, static_cast<int>(m_view.round)));
    m_ui->finalBalances->setText(balances.join(u'\n'));
    m_ui->again->setVisible(!isWatching());
}

void MonopolioPage::greetPhase()
{
    if (m_view.phase == Phase::AtLimit) {
        announce(m_ui->limitTitle->text() + u'\n' + m_ui->why->text());
    } else if (m_view.phase == Phase::Over) {
        announce(
            QStringList{m_ui->winner->text(), m_ui->ending->text(), m_ui->finalBalances->text()}
                .join(u'\n'));
        bool personPlayed = false;
        bool personWon = false;
        for (int seat = 0; seat < playerCount; ++seat) {
            const bool isPerson = !match()->seats()[seat].isComputer();
            personPlayed |= isPerson;
            personWon |= isPerson && wins(m_view, {seat});
        }
        play(personPlayed && !personWon ? Sound::Lose : Sound::Win);
    }
}

void MonopolioPage::exportLedger()
{
    const auto write = [this, record = match()->record()](const QString &path) {
        Background::run(
            this, Exporting::doing(path), tr("The ledger cannot be exported."),
            [=](Headway &headway) { LedgerFile::write(path, record, headway); }, [] {});
    };
    Dialogs::chooseFileToSave(this, tr("Export the ledger"), tr("CSV files (*.csv)"),
                              tr("monopolio-ledger.csv"), write);
}

} // namespace sobremesa::monopolio
