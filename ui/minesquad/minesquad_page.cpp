#include "ui/minesquad/minesquad_page.h"

#include "ui/minesquad/controls.h"
#include "ui/minesquad/explanation.h"
#include "ui/minesquad/pad/gamepads.h"
#include "ui/minesquad/sounds.h"
#include "ui_minesquad_page.h"

#include <QKeyEvent>

#include <utility>

namespace sobremesa::minesquad {
namespace {

/// A stack is as large as its largest page, unless those out of sight are told not to count.
void bringForward(QStackedWidget &stack, QWidget *page)
{
    for (int index = 0; index < stack.count(); ++index) {
        const auto policy =
            stack.widget(index) == page ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        stack.widget(index)->setSizePolicy(policy, policy);
    }
    stack.setCurrentWidget(page);
    stack.updateGeometry();
}

bool isSpent(const Hint &hint, const View &view)
{
    const Tile &tile = view.tiles[hint.cell];
    return tile.trodden || (hint.kind == Hint::Kind::Mine && tile.hadMine());
}

} // namespace

MineSquadPage::MineSquadPage(const PageServices &services)
    : PlayPageOf(services),
      m_ui(std::make_unique<Ui::MineSquadPage>()),
      m_prompts(services.preferences)
{
    m_ui->setupUi(this);
    m_controls = new Controls(services.preferences, m_ui->field);
    connectControls();
    connect(m_ui->rules, &QPushButton::clicked, this, [this] {
        pause();
        emit helpRequested();
    });
    connect(m_ui->curtain, &Curtain::goChosen, this, [this] { enter(Phase::Live); });
    connect(m_ui->curtain, &Curtain::leaveChosen, this, &PlayPage::setupRequested);
    connect(m_ui->pause, &QPushButton::clicked, this, &MineSquadPage::pause);
    connect(m_ui->hint, &QPushButton::clicked, this, &MineSquadPage::requestHint);
    connect(m_ui->strip, &Strip::dismissed, this, &MineSquadPage::dismissPrompt);
    connect(m_clock, &TickClock::tick, this, &MineSquadPage::onTick);
    connect(m_clock, &TickClock::frame, this, [this] { showBetweenMoves(m_clock->fraction()); });
    const auto rewrite = [this] {
        if (hasMatch())
            showPhase();
    };
    connect(&services.preferences, &Preferences::changed, this, rewrite);
    connect(&Gamepads::instance(), &Gamepads::changed, this, rewrite);
    connect(&services.players, &PlayerBook::resultsRead, this, [this] {
        if (hasMatch() && !client().isFinished())
            readHighScore();
    });
}

MineSquadPage::~MineSquadPage()
{
    // The field loses the focus as it is destroyed, when there is no page left to pause.
    m_controls->disconnect(this);
    services().sounds.stopMusic(m_music);
}

void MineSquadPage::connectControls()
{
    Gamepads::instance().serve(*this);
    connect(&Gamepads::instance(), &Gamepads::unplugged, this, &MineSquadPage::pause);
    connect(m_controls, &Controls::hintPressed, this, &MineSquadPage::requestHint);
    connect(m_controls, &Controls::pausePressed, this, &MineSquadPage::pause);
    connect(m_controls, &Controls::dismissPressed, this, &MineSquadPage::dismissPrompt);
    connect(m_controls, &Controls::focusLost, this, &MineSquadPage::pause);
    connect(m_controls, &Controls::directionPressed, this, [this](Direction direction) {
        if (!isBrowsing())
            return;
        m_ui->field->scrollBy(placeOf(Cell{}.towards(direction)));
        m_clock->start(tickLength);
    });
    connect(m_ui->minimap, &Minimap::pointedAt, m_ui->field, &FieldView::lookAt);
    connect(m_ui->field, &FieldView::clicked, this, [this](const Click &click) {
        if (isInControl() && !steer(*m_controls, view(), click))
            play(cue::refuse);
    });
}

void MineSquadPage::takeFocus()
{
    if (m_phase == Phase::Live || m_phase == Phase::Aftermath || isBrowsing())
        m_ui->field->setFocus();
    else
        PlayPage::takeFocus();
}

void MineSquadPage::matchChanged()
{
    m_controls->clear();
    m_hint.reset();
    m_lessons.reset();
    m_aftermathTicks = 0;
    m_ui->field->setView(hasMatch() ? &view() : nullptr);
    if (!hasMatch()) {
        enter(Phase::Curtain);
        return;
    }
    table().sitAtTurn();
    readHighScore();
    m_ui->minimap->forget();
    showAftermath();
    if (!isWatching())
        m_lessons.emplace(Progress(services().books(), client().seats().first()), view());
    if (client().isFinished())
        enter(Phase::Summary);
    else
        enter(isWatching() ? Phase::Live : Phase::Curtain);
}

void MineSquadPage::runningChanged()
{
    chooseMusic();
    if (isRunning())
        return;
    pause();
    if (m_phase == Phase::Aftermath)
        enter(Phase::Summary);
}

void MineSquadPage::retranslate()
{
    m_ui->retranslateUi(this);
    if (hasMatch()) {
        m_ui->scoreboard->reset(view(), m_best);
        showPhase();
    }
}

void MineSquadPage::endingChanged()
{
    m_clock->stop();
    showPhase();
}

bool MineSquadPage::event(QEvent *event)
{
    PadEvent *pad = PadEvent::from(event);
    if (pad == nullptr)
        return PlayPage::event(event);
    // Whatever pauses, A still chooses here.
    if (pad->isPress && isPaused() && pad->input != PadInput::A &&
        PadMap(services().preferences).find(pad->input) == Control::Pause) {
        pad->accept();
        enter(Phase::Live);
    }
    return true;
}

void MineSquadPage::keyPressEvent(QKeyEvent *event)
{
    const auto binding = KeyMap(services().preferences).find(*event);
    if (isPaused() && binding && binding->control() == Control::Pause && !event->isAutoRepeat())
        enter(Phase::Live);
    else
        PlayPage::keyPressEvent(event);
}

void MineSquadPage::enter(Phase phase)
{
    m_phase = phase;
    if (isInControl() || phase == Phase::Aftermath)
        m_clock->start(tickLength);
    else
        m_clock->stop();
    m_controls->setPlaying(phase != Phase::Summary);
    chooseMusic();
    if (!hasMatch())
        return;
    table().driver().setHeld(phase != Phase::Live);
    showPhase();
    if (phase == Phase::Summary) {
        constexpr int finaleLength = 9000;
        if (Summary::endsCampaign(view()) && !services().preferences.reducedMotion())
            m_ui->ending->play(paced(finaleLength));
        endIfOver();
    } else if (isVisible() && !isWatching()) {
        takeFocus();
    }
}

void MineSquadPage::chooseMusic()
{
    QString music;
    if (isInControl())
        music = sounds::musicOf(frontOf(view().options.level));
    else if (m_phase == Phase::Summary && isRunning() && Summary::endsCampaign(view()))
        music = sounds::endingMusic;
    if (music.isEmpty())
        services().sounds.stopMusic(m_music);
    else
        services().sounds.playMusic(music);
    m_music = music;
}

void MineSquadPage::readHighScore()
{
    const Progress progress(services().books(), client().seats().first());
    m_best = HighScore(isKept() ? progress.bestScore(view().options) : 0);
    m_best.follow(view(), isKept() && client().isRanked({}));
    m_ui->scoreboard->reset(view(), m_best);
}

void MineSquadPage::showPhase()
{
    const bool isOver = m_phase == Phase::Summary;
    const bool isFinale = isOver && Summary::endsCampaign(view());
    QWidget *stage = m_ui->fieldPane;
    if (m_phase == Phase::Curtain) {
        m_ui->curtain->describe(view(), m_prompts);
        stage = m_ui->curtain;
    } else if (isFinale) {
        m_ui->ending->describe(view());
        stage = m_ui->ending;
    } else if (isOver) {
        m_ui->summary->describe(view());
    }
    bringForward(*m_ui->stage, stage);
    const bool showsSummary = isOver && !isFinale && !isBrowsing();
    m_ui->scoreboard->setVisible(!isFinale);
    m_ui->summary->setVisible(showsSummary);
    m_ui->minimap->setVisible(!isOver || isBrowsing());
    m_ui->buttons->setVisible(!isOver);
    m_ui->columns->setStretch(1, showsSummary ? 50 : isFinale ? 0 : 22);
    m_ui->field->setBrowsing(isOver);
    m_ui->field->setReducedMotion(services().preferences.reducedMotion());
    m_ui->field->setFocusPolicy(isInControl() || isBrowsing() ? Qt::StrongFocus : Qt::NoFocus);
    m_ui->minimap->follow(view(), m_phase == Phase::Curtain);
    m_ui->hint->setEnabled(isInControl());
    m_ui->pause->setEnabled(isInControl());
    showPrompt();
}

void MineSquadPage::pause()
{
    if (!isInControl())
        return;
    m_controls->letGo();
    enter(Phase::Curtain);
    emit paused();
}

void MineSquadPage::onTick()
{
    constexpr qreal cellsScrolled = 0.25;
    if (m_phase == Phase::Live) {
        client().send(m_controls->takeInput(view()));
    } else if (m_phase == Phase::Aftermath) {
        if (++m_aftermathTicks >= paced(effectTicks))
            enter(Phase::Summary);
    } else if (const auto direction = m_controls->held()) {
        m_ui->field->scrollBy(placeOf(Cell{}.towards(*direction)) * cellsScrolled);
    } else {
        m_clock->stop();
    }
}

void MineSquadPage::showBetweenMoves(qreal fraction)
{
    if (m_phase == Phase::Live || m_phase == Phase::Aftermath)
        m_ui->field->showFrame(m_aftermathTicks + fraction);
    else if (m_phase == Phase::Summary)
        m_ui->field->showFrame(effectTicks);
}

void MineSquadPage::onEvent(const Event &event)
{
    if (const auto cue = sounds::of(event))
        play(*cue);
    if (const auto jolt = sounds::joltOf(event);
        jolt.strength > 0 && isInControl() && PadMap(services().preferences).rumbles())
        Gamepads::instance().rumble(jolt.strength, jolt.milliseconds);
    m_ui->field->showEffectOf(event);
    if (m_hint && isSpent(*m_hint, view()))
        setHint({});
    if (m_lessons && m_lessons->update())
        showPrompt();
}

void MineSquadPage::moved()
{
    for (const Event &event : client().events())
        onEvent(event);
    const SeatView &view = this->view();
    if (!client().events().empty() && m_best.follow(view, isKept() && client().isRanked({}))) {
        play(sounds::record);
        m_ui->field->actors().effects().celebrate(view);
        announce(tr("A new record!"));
    }
    m_ui->field->actors().setGoal(m_controls->goal());
    m_ui->scoreboard->follow(view, m_best);
    m_ui->minimap->follow(view, false);
    if (view.shield > 0 && view.shield <= shieldWarningTicks && view.shield % ticksPerSecond == 0)
        play(sounds::shieldEnding);
    // A replay that is stepped through asks for no frames.
    if (isWatching())
        m_ui->field->showFrame(0);
    if (client().isFinished())
        endLevel();
}

void MineSquadPage::endLevel()
{
    setHint({});
    m_controls->clear();
    showAftermath();
    enter(isRunning() && paced(effectTicks) > 0 ? Phase::Aftermath : Phase::Summary);
    showBetweenMoves(0);
}

void MineSquadPage::showAftermath()
{
    Actors &actors = m_ui->field->actors();
    const auto &inquest = view().inquest;
    actors.setGoal({});
    actors.setRevealedMines(view().revealedMines);
    actors.setPointers(inquest ? Pointers(*inquest) : Pointers());
}

QString MineSquadPage::priceOfHint() const
{
    if (!view().options.wholeCampaign)
        return PlayPage::priceOfHint();
    return tr(
        "One hint takes the rest of this campaign off the high scores: this level, and every level after it.");
}

void MineSquadPage::requestHint()
{
    if (!isInControl())
        return;
    if (isKept() && client().isRanked({}))
        pause(); // For the question.
    askForHint([this] { enter(Phase::Live); });
}

void MineSquadPage::hinted()
{
    setHint(client().hint());
    m_best.follow(view(), client().isRanked({}));
    play(m_hint ? sounds::hint : cue::refuse);
}

EndingTexts MineSquadPage::endingTexts() const
{
    EndingTexts texts = Summary::textsOf(view());
    if (m_best.isBeaten())
        texts.story += u'\n' + tr("A new record!");
    return texts;
}

void MineSquadPage::setHint(std::optional<Hint> hint)
{
    m_hint = std::move(hint);
    m_ui->field->actors().setPointers(m_hint ? Pointers(*m_hint) : Pointers());
    showPrompt();
}

void MineSquadPage::dismissPrompt()
{
    if (m_phase != Phase::Live) {
        setEndingShown(true);
        return;
    }
    if (!m_hint && m_lessons) {
        m_lessons->dismiss();
        m_lessons->update();
    }
    setHint({});
}

void MineSquadPage::showPrompt()
{
    QString text = m_lessons && m_phase == Phase::Live ? m_lessons->text(m_prompts) : QString();
    QString button = tr("Got it (%1)").arg(m_prompts.of(Control::Dismiss));
    if (const auto &inquest = view().inquest; inquest && isBrowsing()) {
        text = Explanation::of(*inquest, view());
        button = tr("Back");
    } else if (m_hint) {
        text = Explanation::of(*m_hint, view());
    }
    if (text.isEmpty())
        m_ui->strip->remind(m_prompts);
    else
        m_ui->strip->say(text, button);
    m_ui->strip->setVisible(m_phase == Phase::Summary ? isBrowsing() : !isWatching());
    if (!text.isEmpty() && text != m_ui->field->accessibleDescription())
        announce(text);
    m_ui->field->setAccessibleDescription(text);
}

} // namespace sobremesa::minesquad
