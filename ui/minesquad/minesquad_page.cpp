#include "ui/minesquad/minesquad_page.h"

#include "core/match/overloaded.h"
#include "ui/minesquad/controls.h"
#include "ui/minesquad/pictures.h"
#include "ui/minesquad/setup_screen.h"
#include "ui/minesquad/words.h"
#include "ui_minesquad_page.h"

#include <utility>

namespace sobremesa::minesquad {
namespace {

Sound soundOf(const Event &event)
{
    return std::visit(
        Overloaded{
            [](const Stepped &) { return Sound::Step; },
            [](const BeaconPlanted &beacon) {
                return beacon.disarmed ? Sound::Beacon : Sound::Loss;
            },
            [](const Declined &) { return Sound::Refuse; },
            [](const Exploded &) { return Sound::Explosion; },
            [](const Harmed &) { return Sound::Hurt; },
            [](const Collected &got) {
                return isItem(got.pickUp.prize) ? Sound::Item : Sound::Power;
            },
            [](const Fired &) { return Sound::Shot; },
            [](const EnemyHit &hit) { return hit.defeated ? Sound::Defeat : Sound::Hit; },
            [](const Ended &end) {
                return end.status == Status::Cleared ? Sound::Win : Sound::Lose;
            },
        },
        event);
}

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
    : GamePage(services),
      m_ui(std::make_unique<Ui::MineSquadPage>()),
      m_keys(services.preferences),
      m_setup(new SetupScreen(services))
{
    m_ui->setupUi(this);
    m_ui->screens->addWidget(m_setup);
    m_ui->ending->setPainter(paintEnding);
    m_controls = new Controls(services.preferences, m_ui->field);

    connect(m_setup, &SetupScreen::playChosen, this, &GamePage::matchRequested);
    connect(m_setup, &SetupScreen::rulesChosen, this, &GamePage::helpRequested);
    connect(m_ui->rules, &QPushButton::clicked, this, [this] {
        pause();
        emit helpRequested();
    });
    connect(m_ui->curtain, &Curtain::goChosen, this, [this] { enter(Phase::Live); });
    connect(m_ui->curtain, &Curtain::leaveChosen, this, &GamePage::setupRequested);
    connect(m_ui->summary, &Summary::sequelChosen, this, &MineSquadPage::goOn);
    connect(m_ui->summary, &Summary::setupChosen, this, &GamePage::setupRequested);
    connect(m_ui->pause, &QPushButton::clicked, this, &MineSquadPage::pause);
    connect(m_ui->hint, &QPushButton::clicked, this, &MineSquadPage::askForHint);
    connect(m_ui->dismiss, &QPushButton::clicked, this, &MineSquadPage::dismissPrompt);
    connect(m_ui->field, &FieldView::rightClicked, this, [this](Direction direction) {
        m_controls->perform({Action::Kind::Plant, direction});
    });
    connect(m_controls, &Controls::hintPressed, this, &MineSquadPage::askForHint);
    connect(m_controls, &Controls::pausePressed, this, &MineSquadPage::pause);
    connect(m_controls, &Controls::focusLost, this, &MineSquadPage::pause);
    connect(m_clock, &TickClock::tick, this, &MineSquadPage::onTick);
    connect(m_clock, &TickClock::frame, this, [this] { showBetweenMoves(m_clock->fraction()); });
    connect(&services.preferences, &Preferences::changed, this, [this] {
        if (m_phase != Phase::Setup)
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
        GamePage::takeFocus();
}

void MineSquadPage::matchChanged()
{
    m_controls->clear();
    m_hint.reset();
    m_lessons.reset();
    m_aftermathTicks = 0;
    m_ui->field->setView(match() != nullptr ? &match()->view() : nullptr);
    if (match() == nullptr) {
        m_setup->refresh();
        enter(Phase::Setup);
        return;
    }
    connect(match(), &MineSquadMatch::happened, this, &MineSquadPage::onEvent);
    connect(match(), &MineSquadMatch::ticked, this, &MineSquadPage::onTicked);
    m_ui->scoreboard->reset(match()->view());
    m_ui->minimap->forget();
    m_ui->field->actors().setRevealedMines(match()->revealedMines());
    if (!isWatching())
        m_lessons.emplace(progress(), match()->view());
    if (match()->isFinished())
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
    m_setup->retranslate();
    if (match() != nullptr) {
        m_ui->scoreboard->reset(match()->view());
        showPhase();
    }
}

void MineSquadPage::keyPressEvent(QKeyEvent *event)
{
    const auto binding = m_keys.find(*event);
    const bool isPaused = m_phase == Phase::Curtain && match()->view().tick > 0;
    if (isPaused && binding && binding->control() == Control::Pause && !event->isAutoRepeat())
        enter(Phase::Live);
    else
        GamePage::keyPressEvent(event);
}

void MineSquadPage::enter(Phase phase)
{
    m_phase = phase;
    if (isInControl() || phase == Phase::Aftermath)
        m_clock->start(tickLength);
    else
        m_clock->stop();
    if (std::exchange(m_playsMusic, isInControl()) || m_playsMusic) {
        constexpr std::array loops{"desert", "beach", "forest"};
        services().sounds.playMusic(
            m_playsMusic ? loops[static_cast<int>(frontOf(match()->view().options.level))] : "");
    }
    if (phase == Phase::Setup) {
        bringForward(*m_ui->screens, m_setup);
        return;
    }
    showPhase();
    if (isVisible() && !isWatching())
        takeFocus();
}

void MineSquadPage::showPhase()
{
    const View &view = match()->view();
    QWidget *stage = m_ui->fieldPane;
    if (m_phase == Phase::Curtain) {
        m_ui->curtain->describe(view, m_keys);
        stage = m_ui->curtain;
    } else if (m_phase == Phase::Summary) {
        m_ui->summary->describe(*match(), !isWatching());
        stage = match()->sequel() ? stage : m_ui->ending;
    }
    bringForward(*m_ui->stage, stage);
    m_ui->summary->setVisible(m_phase == Phase::Summary);
    bringForward(*m_ui->screens, m_ui->levelScreen);
    m_ui->field->setReducedMotion(services().preferences.reducedMotion());
    m_ui->field->setFocusPolicy(isInControl() ? Qt::StrongFocus : Qt::NoFocus);
    m_ui->minimap->follow(view, m_phase == Phase::Curtain);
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

void MineSquadPage::goOn()
{
    if (const auto next = match()->sequel())
        emit matchRequested({match()->seats(), toJson(*next)});
    else
        emit setupRequested();
}

void MineSquadPage::onTick()
{
    if (m_phase == Phase::Live)
        match()->play(m_controls->takeInput());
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
    play(soundOf(event));
    m_ui->field->showEffectOf(event);
    if (m_hint && isSpent(*m_hint, match()->view()))
        setHint({});
    if (m_lessons && m_lessons->update())
        showPrompt();
    if (std::holds_alternative<Stepped>(event))
        placePrompt();
}

void MineSquadPage::onTicked()
{
    const View &view = match()->view();
    m_ui->scoreboard->follow(view);
    m_ui->minimap->follow(view, false);
    if (view.shield > 0 && view.shield <= shieldWarningTicks && view.shield % ticksPerSecond == 0)
        play(Sound::Warning);
    // A replay that is stepped through asks for no frames.
    if (isWatching())
        m_ui->field->showFrame(0);
    if (match()->isFinished())
        endLevel();
}

void MineSquadPage::endLevel()
{
    if (isKept())
        progress().record(*match());
    setHint({});
    m_ui->field->actors().setRevealedMines(match()->revealedMines());
    enter(isRunning() && paced(effectTicks) > 0 ? Phase::Aftermath : Phase::Summary);
    showBetweenMoves(0);
}

void MineSquadPage::askForHint()
{
    if (!isInControl())
        return;
    setHint(match()->takeHint());
    play(m_hint ? Sound::Guess : Sound::Refuse);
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
        text = Words::of(*m_hint);
    m_ui->promptText->setText(text);
    m_ui->prompt->setVisible(isInControl() && !text.isEmpty());
    m_ui->field->setAccessibleDescription(text);
    placePrompt();
}

/// Over the field's top, unless the sapper has come so near the top that it would be in the way.
void MineSquadPage::placePrompt()
{
    constexpr int rowsCovered = 6;
    const bool isInTheWay = match()->view().sapper.cell.y < rowsCovered;
    const auto order = isInTheWay ? QBoxLayout::BottomToTop : QBoxLayout::TopToBottom;
    m_ui->promptColumn->setDirection(order);
}

} // namespace sobremesa::minesquad
