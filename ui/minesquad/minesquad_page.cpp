#include "ui/minesquad/minesquad_page.h"

#include "ui/minesquad/controls.h"
#include "ui/minesquad/pictures.h"
#include "ui/minesquad/sounds.h"
#include "ui/minesquad/wording.h"
#include "ui_minesquad_page.h"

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
      m_keys(services.preferences)
{
    m_ui->setupUi(this);
    m_ui->ending->setPainter(paintEnding);
    m_controls = new Controls(services.preferences, m_ui->field);

    connect(m_ui->rules, &QPushButton::clicked, this, [this] {
        pause();
        emit helpRequested();
    });
    connect(m_ui->curtain, &Curtain::goChosen, this, [this] { enter(Phase::Live); });
    connect(m_ui->curtain, &Curtain::leaveChosen, this, &PlayPage::setupRequested);
    connect(m_ui->pause, &QPushButton::clicked, this, &MineSquadPage::pause);
    connect(m_ui->hint, &QPushButton::clicked, this, &MineSquadPage::requestHint);
    connect(m_ui->dismiss, &QPushButton::clicked, this, &MineSquadPage::dismissPrompt);
    connect(m_ui->field, &FieldView::rightClicked, this, [this](Direction direction) {
        m_controls->perform({Action::Kind::Plant, direction});
    });
    connect(m_controls, &Controls::hintPressed, this, &MineSquadPage::requestHint);
    connect(m_controls, &Controls::pausePressed, this, &MineSquadPage::pause);
    connect(m_controls, &Controls::focusLost, this, &MineSquadPage::pause);
    connect(m_clock, &TickClock::tick, this, &MineSquadPage::onTick);
    connect(m_clock, &TickClock::frame, this, [this] { showBetweenMoves(m_clock->fraction()); });
    connect(&services.preferences, &Preferences::changed, this, [this] {
        if (hasMatch())
            showPhase();
    });
}

MineSquadPage::~MineSquadPage()
{
    // The field loses the focus as it is destroyed, when there is no page left to pause.
    m_controls->disconnect(this);
    if (m_playsMusic)
        services().sounds.playMusic({});
}

void MineSquadPage::takeFocus()
{
    if (m_phase == Phase::Live || m_phase == Phase::Aftermath)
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
    m_ui->scoreboard->reset(view());
    m_ui->minimap->forget();
    m_ui->field->actors().setRevealedMines(view().revealedMines);
    if (!isWatching())
        m_lessons.emplace(Progress(services().books(), client().seats().first()), view());
    if (client().isFinished())
        enter(Phase::Summary);
    else
        enter(isWatching() ? Phase::Live : Phase::Curtain);
}

void MineSquadPage::runningChanged()
{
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
        m_ui->scoreboard->reset(view());
        showPhase();
    }
}

void MineSquadPage::keyPressEvent(QKeyEvent *event)
{
    const auto binding = m_keys.find(*event);
    const bool isPaused = m_phase == Phase::Curtain && view().tick > 0;
    if (isPaused && binding && binding->control() == Control::Pause && !event->isAutoRepeat())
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
    if (std::exchange(m_playsMusic, isInControl()) || m_playsMusic) {
        services().sounds.playMusic(m_playsMusic ? sounds::musicOf(frontOf(view().options.level))
                                                 : "");
    }
    if (!hasMatch())
        return;
    table().driver().setHeld(phase != Phase::Live);
    showPhase();
    if (phase == Phase::Summary)
        endIfOver();
    else if (isVisible() && !isWatching())
        takeFocus();
}

void MineSquadPage::showPhase()
{
    QWidget *stage = m_ui->fieldPane;
    if (m_phase == Phase::Curtain) {
        m_ui->curtain->describe(view(), m_keys);
        stage = m_ui->curtain;
    } else if (m_phase == Phase::Summary) {
        m_ui->summary->describe(view());
        stage = Summary::endsCampaign(view()) ? m_ui->ending : stage;
    }
    bringForward(*m_ui->stage, stage);
    m_ui->summary->setVisible(m_phase == Phase::Summary);
    m_ui->minimap->setVisible(m_phase != Phase::Summary);
    m_ui->buttons->setVisible(m_phase != Phase::Summary);
    m_ui->columns->setStretch(1, m_phase == Phase::Summary ? 50 : 22);
    m_ui->field->setReducedMotion(services().preferences.reducedMotion());
    m_ui->field->setFocusPolicy(isInControl() ? Qt::StrongFocus : Qt::NoFocus);
    m_ui->minimap->follow(view(), m_phase == Phase::Curtain);
    m_ui->hint->setEnabled(isInControl());
    m_ui->pause->setEnabled(isInControl());
    showPrompt();
}

void MineSquadPage::pause()
{
    if (!isInControl())
        return;
    m_controls->releaseKeys();
    enter(Phase::Curtain);
    emit paused();
}

void MineSquadPage::onTick()
{
    if (m_phase == Phase::Live)
        client().send(m_controls->takeInput());
    else if (++m_aftermathTicks >= paced(effectTicks))
        enter(Phase::Summary);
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
    m_ui->field->showEffectOf(event);
    if (m_hint && isSpent(*m_hint, view()))
        setHint({});
    if (m_lessons && m_lessons->update())
        showPrompt();
    if (std::holds_alternative<Stepped>(event))
        placePrompt();
}

void MineSquadPage::moved()
{
    for (const Event &event : client().events())
        onEvent(event);
    const View &view = this->view();
    m_ui->scoreboard->follow(view);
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
    m_ui->field->actors().setRevealedMines(view().revealedMines);
    enter(isRunning() && paced(effectTicks) > 0 ? Phase::Aftermath : Phase::Summary);
    showBetweenMoves(0);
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
    play(m_hint ? sounds::hint : cue::refuse);
}

EndingTexts MineSquadPage::endingTexts() const
{
    return Summary::textsOf(view());
}

void MineSquadPage::setHint(std::optional<Hint> hint)
{
    m_hint = std::move(hint);
    m_ui->field->actors().setHint(m_hint);
    showPrompt();
}

void MineSquadPage::dismissPrompt()
{
    if (!m_hint && m_lessons) {
        m_lessons->dismiss();
        m_lessons->update();
    }
    setHint({});
}

void MineSquadPage::showPrompt()
{
    QString text = m_lessons ? m_lessons->text(m_keys) : QString();
    if (m_hint)
        text = Wording::of(*m_hint);
    m_ui->promptText->setText(text);
    m_ui->prompt->setVisible(isInControl() && !text.isEmpty());
    m_ui->field->setAccessibleDescription(text);
    placePrompt();
}

/// Over the field's top, unless the sapper has come so near the top that it would be in the way.
void MineSquadPage::placePrompt()
{
    constexpr int rowsCovered = 6;
    const bool isInTheWay = view().sapper.cell.y < rowsCovered;
    const auto order = isInTheWay ? QBoxLayout::BottomToTop : QBoxLayout::TopToBottom;
    m_ui->promptColumn->setDirection(order);
}

} // namespace sobremesa::minesquad
