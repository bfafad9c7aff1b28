#include "ui/monopolio/monopolio_page.h"

#include "core/monopolio/wording.h"
#include "ui/monopolio/balance_chart.h"
#include "ui/monopolio/sounds.h"
#include "ui_monopolio_page.h"

namespace sobremesa::monopolio {

MonopolioPage::MonopolioPage(const PageServices &services)
    : PlayPageOf(services), m_ui(std::make_unique<Ui::MonopolioPage>())
{
    m_ui->setupUi(this);
    m_ui->controls->setPreferences(services.preferences);
    connect(&m_animation, &TurnAnimation::shown, m_ui->board, &BoardView::setScene);
    connect(&m_animation, &TurnAnimation::sounded, this, &MonopolioPage::play);
    connect(&m_animation, &TurnAnimation::finished, this, &MonopolioPage::onTurnActed);
    connect(m_ui->controls, &ThrowPanel::throwChosen, this, &MonopolioPage::throwDice);
    connect(m_ui->controls, &ThrowPanel::jumpBegan, this, [this] { m_animation.hurryTo(1); });
    connect(m_ui->controls, &ThrowPanel::jumpEnded, this, &MonopolioPage::showMatch);
    connect(m_ui->limit, &LimitPanel::commanded, this,
            [this](const Command &command) { client().send(command); });
    connect(m_ui->toResult, &QPushButton::clicked, this, [this] { setEndingShown(true); });
    connect(m_ui->exportLedger, &QAbstractButton::clicked, this, &PlayPage::logExportRequested);
    connect(m_ui->rules, &QPushButton::clicked, this, &PlayPage::helpRequested);
    connect(m_ui->laboratory, &QPushButton::clicked, this, &PlayPage::annexRequested);
    connect(m_ui->newMatch, &QPushButton::clicked, this, &PlayPage::setupRequested);
}

MonopolioPage::~MonopolioPage()
{
    m_animation.disconnect(this);
}

void MonopolioPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->controls->retranslate();
    m_animation.hurryTo(1);
    if (hasMatch())
        showMatch();
}

void MonopolioPage::matchChanged()
{
    {
        const QSignalBlocker quiet(m_animation);
        m_animation.stop();
    }
    m_ui->controls->follow(hasMatch() ? &table() : nullptr);
    if (!hasMatch())
        return;
    m_ui->doors->setVisible(!isWatching());
    m_shown = view();
    m_greeted = m_shown.phase;
    showMatch();
}

void MonopolioPage::runningChanged()
{
    m_animation.hurryTo(1);
    m_ui->controls->stopJumping();
}

/// Nobody sits at a laboratory's game, so its seats are named as in the plots.
QList<Avatar> MonopolioPage::avatars() const
{
    if (!hasMatch() || !view().isSimulated)
        return PlayPage::avatars();
    QList<Participant> seats = client().seats();
    for (int seat = 0; seat < seats.size(); ++seat) {
        if (seats[seat].name.isEmpty())
            seats[seat].name = Wording::player({seat});
    }
    return Avatar::ofSeats(seats, services().players);
}

EndingTexts MonopolioPage::endingTexts() const
{
    EndingTexts texts{.details = tr("Ledger")};
    texts.story =
        view().bankrupt
            ? tr("%1 went bankrupt in round %2.")
                  .arg(names()[view().bankrupt->index], QLocale().toString(view().round))
            : tr("Nobody went bankrupt in %Ln round(s).", nullptr, static_cast<int>(view().round));
    for (const Money balance : view().balances)
        texts.figures << Wording::money(balance);
    return texts;
}

void MonopolioPage::throwDice()
{
    // An impatient second press ends the turn in sight; it never throws for the next player.
    if (m_animation.isActing())
        m_animation.hurryTo(1);
    else if (!m_ui->controls->isJumping() && !table().driver().hurry() && table().sit(view().turn))
        client().send(Roll{});
}

void MonopolioPage::moved()
{
    const std::vector<Event> events = client().events();
    m_animation.hurryTo(1);
    if (const auto *turn = events.empty() ? nullptr : std::get_if<Turn>(&events.front())) {
        act(*turn);
        return;
    }
    m_shown = view();
    if (m_shown.phase != Phase::Playing)
        m_ui->controls->stopJumping();
    showState();
}

void MonopolioPage::act(const Turn &turn)
{
    m_ui->controls->setActing(true);
    m_ui->board->setReducedMotion(services().preferences.reducedMotion());
    const int speed = isWatching() ? 1 : m_ui->controls->speed();
    const qreal pace = isRunning() ? paced(1000) / 1000.0 / speed : 0;
    if (pace == 0 && isRunning())
        play(sounds::dice);
    m_animation.act(std::exchange(m_shown, view()), turn, pace);
}

void MonopolioPage::onTurnActed()
{
    announce(m_ui->ledger->addTurn(m_animation.turn()));
    showState();
    m_ui->controls->setActing(false);
}

void MonopolioPage::showMatch()
{
    m_ui->board->setInPlay(true);
    m_ui->board->setPlayers(avatars());
    m_ui->ledger->setTurns(client().seen().turns(), names());
    showState();
}

void MonopolioPage::showState()
{
    const History &history = client().seen();
    m_ui->board->setScene(
        {m_shown, history.turns().empty() ? std::nullopt : std::optional(history.turns().back())});
    m_ui->balances->setContent(BalanceChart::of(history, names()));

    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_ui->controls->setVisible(m_shown.phase == Phase::Playing && !isWatching());
    m_ui->limit->describe(m_shown, !isWatching());
    m_ui->toResult->setVisible(hasEnded());
    m_ui->side->setVisible(!isEndingShown());
    const bool isNews = std::exchange(m_greeted, m_shown.phase) != m_shown.phase;
    if (isNews && hadFocus && !isWatching())
        takeFocus();
    if (isNews && m_shown.phase == Phase::AtLimit)
        announce(m_ui->limit->spoken());
    if (m_shown.phase == Phase::Over)
        endIfOver();
}

} // namespace sobremesa::monopolio
