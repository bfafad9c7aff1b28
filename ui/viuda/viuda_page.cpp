#include "ui/viuda/viuda_page.h"

#include "core/match/overloaded.h"
#include "core/viuda/evaluator.h"
#include "core/viuda/reading.h"
#include "ui/viuda/prompt.h"
#include "ui/viuda/settings.h"
#include "ui/viuda/table_art.h"
#include "ui/viuda/wording.h"
#include "ui_viuda_page.h"

namespace sobremesa::viuda {
namespace {

constexpr auto sortedKey = "viuda/sorted";

} // namespace

ViudaPage::ViudaPage(const PageServices &services)
    : GamePage(services),
      m_ui(std::make_unique<Ui::ViudaPage>()),
      m_director(services.preferences, this)
{
    m_ui->setupUi(this);
    m_ui->setup->setUp(services);
    m_ui->table->sortButton().setChecked(services.preferences.value(sortedKey, true).toBool());
    connect(m_ui->setup, &SetupPanel::playChosen, this, &GamePage::matchRequested);
    connect(m_ui->setup, &SetupPanel::rulesChosen, this, &GamePage::helpRequested);
    connect(&m_director, &Director::changed, this, &ViudaPage::onChanged);
    connect(&m_director, &Director::hinted, this, &ViudaPage::showHint);
    connect(&services.preferences, &Preferences::changed, this, &ViudaPage::applyPreferences);
    connectControls();
    applyPreferences();
    retranslate();
}

ViudaPage::~ViudaPage() = default;

void ViudaPage::connectControls()
{
    const auto onClick = [this](QPushButton *button, const std::function<void()> &action) {
        connect(button, &QPushButton::clicked, this, action);
        button->installEventFilter(this);
    };
    for (const Control &control : controls())
        onClick(control.button, [this, button = control.button] { use(button); });
    onClick(m_ui->next, [this] { m_director.dealNextRound(); });
    onClick(m_ui->skip, [this] { m_director.skipToResult(); });
    onClick(m_ui->again, [this] { requestRematch(); });
    onClick(m_ui->newMatch, [this] { emit setupRequested(); });
    onClick(m_ui->help, [this] { emit helpRequested(); });
    onClick(&m_ui->table->curtainButton(), [this] { m_director.liftCurtain(); });
    connect(m_ui->showChart, &QPushButton::toggled, this, &ViudaPage::showChart);
    connect(&m_ui->table->sortButton(), &QPushButton::toggled, this, [this](bool sorted) {
        services().preferences.setValue(sortedKey, sorted);
        showScene(paced(300));
    });
    connect(m_ui->table, &TableView::choiceChanged, this, [this] {
        m_hint.reset();
        m_explanation.clear();
        showPanel();
        announce(TableArt::handText(m_ui->table->scene(), m_ui->table->wouldBe()));
    });
    connect(m_ui->table, &TableView::dropped, this, [this] { use(m_ui->swap); });
    connect(m_ui->table, &TableView::faceDownTouched, this,
            [this] { explain(ViudaWords::refusal(Refusal::WidowIsFaceDown)); });
}

void ViudaPage::applyPreferences()
{
    const bool fourColours = services().preferences.value(fourColoursKey).toBool();
    m_ui->table->setFourColours(fourColours);
    m_ui->chart->setFourColours(fourColours);
}

void ViudaPage::matchChanged()
{
    // Not a stack, which would ask a replay for the room that the set-up needs.
    m_ui->setup->setVisible(match() == nullptr);
    m_ui->game->setVisible(match() != nullptr);
    m_ui->table->clear(!isWatching());
    m_ui->log->clear();
    m_logged = 0;
    m_isLive = match() != nullptr && match()->moveCount() == 0 && !isWatching();
    m_director.follow(match(), isWatching());
    m_ui->showChart->setChecked(false);
    if (match() == nullptr)
        return;
    connect(match(), &ViudaMatch::moved, this, [this] {
        m_isLive = true;
        m_ui->thenKnock->setChecked(false);
        m_director.onMoved();
    });
    connect(match(), &ViudaMatch::refused, this,
            [this](Refusal refusal) { explain(ViudaWords::refusal(refusal)); });
}

void ViudaPage::runningChanged()
{
    if (!isRunning())
        m_director.drawCurtain();
    m_director.setRunning(isRunning() && !m_ui->showChart->isChecked());
}

/// The chart covers the table, so play waits for it.
void ViudaPage::showChart(bool shown)
{
    m_ui->stage->setCurrentWidget(shown ? static_cast<QWidget *>(m_ui->chart) : m_ui->table);
    m_director.setRunning(isRunning() && !shown);
    if (shown)
        m_ui->showChart->setFocus();
    else if (match() != nullptr && !isWatching())
        takeFocus();
}

void ViudaPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->setup->retranslate();
    m_ui->chart->retranslate();
    m_ui->table->retranslate(avatars());
    if (match() == nullptr)
        return;
    m_explanation.clear();
    m_ui->log->clear();
    m_logged = 0;
    catchUpLog(false);
    showPanel();
}

QStringList ViudaPage::names(bool shortened) const
{
    constexpr int widestInLetters = 18;
    QStringList all;
    for (const Avatar &avatar : m_ui->table->scene().avatars) {
        all += shortened
                   ? fontMetrics().elidedText(avatar.name(), Qt::ElideRight,
                                              widestInLetters * fontMetrics().averageCharWidth())
                   : avatar.name();
    }
    return all;
}

void ViudaPage::takeFocus()
{
    if (match() != nullptr && m_ui->showChart->isChecked())
        m_ui->showChart->setFocus();
    else if (match() == nullptr || m_ui->table->scene().isOrdered() || !m_ui->table->takeFocus())
        GamePage::takeFocus();
}

void ViudaPage::onChanged(int milliseconds)
{
    m_hint.reset();
    m_explanation.clear();
    if (m_director.isSkipping()) {
        showPanel();
        return;
    }
    const bool keepsFocus = isFocusSettled();
    showScene(milliseconds);
    QStringList news = catchUpLog(m_isLive);
    showPanel();
    if (isVisible() && !keepsFocus)
        takeFocus();
    if (m_director.awaitsPerson())
        news << m_ui->heading->text() << TableArt::handText(m_ui->table->scene(), {});
    else if (m_director.viewpoint().isCurtained)
        news << m_ui->heading->text();
    if (m_isLive && !news.isEmpty())
        announce(news.join(u'\n'));
}

/// The focus follows play from a button that has done its work, but is not taken from someone who
/// is reading the log or considering a card.
bool ViudaPage::isFocusSettled() const
{
    const QWidget *focused = window()->focusWidget();
    if (isWatching() || focused == m_ui->log)
        return true;
    return focused != nullptr && focused != this && !m_ui->promptCard->isAncestorOf(focused) &&
           m_ui->table->scene().viewpoint == m_director.viewpoint();
}

void ViudaPage::showScene(int milliseconds)
{
    const Scene scene(*match(), m_director.viewpoint(), avatars(),
                      m_ui->table->sortButton().isChecked());
    m_ui->table->showScene(scene, services().preferences.reducedMotion() ? 0 : milliseconds);
    const auto hand = scene.viewpoint.showsNearHand ? scene.hand(scene.nearRow()) : std::nullopt;
    m_ui->chart->setHeld(hand ? std::optional(strengthOf(*hand, scene.table.wild()).category())
                              : std::nullopt);
}

void ViudaPage::showPanel()
{
    showButtons();
    showPrompt();
}

void ViudaPage::showButtons()
{
    const Table &table = match()->table();
    const bool isOrdered = m_ui->table->scene().isOrdered();
    const bool hasPeople = !match()->peopleIn().isEmpty();
    const bool canAct = !isWatching() && !m_director.isSkipping();
    const bool isFaceDown = table.phase == Phase::FaceDown;
    m_ui->moves->setVisible(canAct && !isOrdered && hasPeople);
    m_ui->take->setVisible(isFaceDown);
    m_ui->swap->setVisible(!isFaceDown);
    m_ui->swapAll->setVisible(table.setup.wholeHandSwap);
    m_ui->thenKnock->setVisible(table.setup.knockAfterSwap);
    const Control knocking{.command = Swap{.thenKnock = true}};
    m_ui->thenKnock->setEnabled(obstacle(knocking).isEmpty());
    m_ui->thenKnock->setToolTip(obstacle(knocking));
    for (const Control &control : controls()) {
        const QString why = obstacle(control);
        control.button->setEnabled(why.isEmpty());
        control.button->setToolTip(
            why.isEmpty() ? tr("%1 (Key: %2)").arg(control.purpose, control.key) : why);
        control.button->setAccessibleDescription(control.button->toolTip());
    }
    m_ui->next->setText(hasPeople ? tr("Next round") : tr("Keep watching"));
    m_ui->next->setVisible(canAct && isOrdered && table.phase == Phase::Showdown);
    m_ui->skip->setVisible(canAct && !hasPeople && table.phase != Phase::Over &&
                           (isOrdered || m_director.viewpoint().showsAllHands));
    m_ui->again->setVisible(canAct && isOrdered && table.phase == Phase::Over);
    m_ui->newMatch->setVisible(!isWatching());
}

void ViudaPage::showPrompt()
{
    const Scene &scene = m_ui->table->scene();
    Prompt prompt = Prompt::forOnlookers(scene, names(true));
    if (m_director.isSkipping())
        prompt = Prompt::whileSkipping();
    else if (m_hint)
        prompt = Prompt::forHint(*m_hint, scene.table.wild());
    else if (m_director.awaitsPerson())
        prompt = Prompt::forMover(scene, m_ui->table->choice(), names(true));
    m_ui->heading->setText(prompt.heading);
    m_ui->detail->setText(m_explanation.isEmpty() ? prompt.detail : m_explanation);
    // Room for the usual text, so that the log does not jump with every turn.
    m_ui->detail->setMinimumHeight(3 * fontMetrics().lineSpacing());
}

QStringList ViudaPage::catchUpLog(bool withSound)
{
    const std::vector<Event> &history = match()->history();
    std::size_t shown = history.size();
    if (!match()->table().isPlaying() && !m_ui->table->scene().isOrdered()) {
        while (!std::holds_alternative<Showdown>(history[--shown])) {
        }
    }
    QStringList news;
    if (m_logged >= shown)
        return news;
    // Each event is a line at least, and the log keeps only so many.
    m_logged = shown - std::min<std::size_t>(shown - m_logged, m_ui->log->maximumBlockCount());
    const QStringList seatNames = names(false);
    const auto logNext = [&] {
        const Event &event = history[m_logged];
        QStringList lines = ViudaWords::event(event, seatNames);
        if (m_logged >= match()->latestMoveBegins()) {
            news += lines;
            if (withSound)
                sound(event);
        }
        if (std::holds_alternative<Dealt>(event) || std::holds_alternative<Showdown>(event))
            m_ui->log->addHeading(lines.takeFirst());
        for (const QString &line : lines)
            m_ui->log->addLine(line);
    };
    m_ui->log->addTogether([&] {
        for (; m_logged < shown; ++m_logged)
            logNext();
    });
    return news;
}

void ViudaPage::sound(const Event &event) const
{
    const auto isPerson = [&](Seat seat) { return !match()->levelOf(seat); };
    const auto ofShowdown = [&](const Showdown &showdown) {
        const bool hurts = std::ranges::any_of(bestFirst(showdown), [&](Seat seat) {
            return isPerson(seat) && showdown.seats[seat.index]->lostChip;
        });
        if (!match()->isFinished())
            play(hurts ? Sound::Loss : Sound::Pay);
    };
    const auto ofWin = [&](const Won &won) {
        const bool beatNobody = std::ranges::all_of(match()->seats(), &Participant::isComputer);
        play(isPerson(won.seat) || beatNobody ? Sound::Win : Sound::Lose);
    };
    std::visit(Overloaded{[&](const Dealt &) { play(Sound::Deal); },
                          [&](const Passed &) { play(Sound::Tap); },
                          [&](const Knocked &) { play(Sound::Knock); },
                          [&](const LastLapBegan &) { play(Sound::Beacon); },
                          [](const WentOut &) {}, ofShowdown, ofWin,
                          [&](const auto & /*cardsMove*/) { play(Sound::Card); }},
               event);
}

} // namespace sobremesa::viuda
