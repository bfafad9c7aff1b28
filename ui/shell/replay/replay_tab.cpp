#include "ui/shell/replay/replay_tab.h"

#include "ui/common/background.h"
#include "ui_replay_tab.h"

namespace sobremesa {
namespace {

constexpr std::array replaySpeeds{1, 2, 4, 16};
/// These take a few hundredths of a second in the costliest match.
constexpr int mostMovesOnTheFly = 40'000;

void handToGuiThread(const Replay &replay)
{
    replay.match().moveToThread(QCoreApplication::instance()->thread());
}

} // namespace

ReplayTab::Prepared ReplayTab::prepare(const GameRules &rules, Record record, Headway &headway)
{
    auto replay = std::make_unique<Replay>(rules, record);
    replay->advanceToEnd(headway);
    Record played = replay->match().record();
    // A finished match is watched from its start, and an unfinished one shown where it stands.
    if (played.result)
        replay = std::make_unique<Replay>(rules, std::move(record));
    handToGuiThread(*replay);
    return {std::move(played), std::move(replay)};
}

ReplayTab::ReplayTab(const Services &services, const GameModule &game, Prepared prepared)
    : m_game(game),
      m_record(std::move(prepared.record)),
      m_ui(std::make_unique<Ui::ReplayTab>()),
      m_replay(std::move(prepared.replay)),
      m_page(game.makePage(services.forPages()))
{
    m_ui->setupUi(this);
    m_ui->stage->addWidget(m_page);
    m_page->present(&m_replay->match(), GamePage::Role::Watching);
    m_ui->position->setMaximum(m_replay->length());
    m_ui->position->setSingleStep(game.replayStep);
    m_ui->position->setPageStep(std::max(m_replay->length() / 10, 1));
    // Going back means playing again from the start, which a very long match cannot do on the fly.
    m_ui->position->setTracking(m_replay->length() <= mostMovesOnTheFly);
    for (const int speed : replaySpeeds)
        m_ui->speed->addItem(QString("×%1").arg(speed));

    connect(m_clock, &TickClock::tick, this, [this] { advance(1); });
    connect(m_clock, &TickClock::frame, this,
            [this] { m_page->showBetweenMoves(m_clock->fraction()); });
    connect(m_ui->playPause, &QPushButton::clicked, this,
            [this] { setPlaying(!m_clock->isRunning()); });
    connect(m_ui->speed, &QComboBox::activated, this, [this] { setPlaying(m_clock->isRunning()); });
    connect(m_ui->forward, &QPushButton::clicked, this, [this] {
        setPlaying(false);
        advance(m_game.replayStep);
    });
    connect(m_ui->back, &QPushButton::clicked, this, [this] {
        setPlaying(false);
        seek(std::max(m_replay->position() - m_game.replayStep, 0));
    });
    connect(m_ui->position, &QSlider::valueChanged, this, [this](int position) { seek(position); });
    connect(m_ui->playOn, &QPushButton::clicked, this, &ReplayTab::playOn);
    connect(m_ui->exportMatch, &QPushButton::clicked, this, &ReplayTab::exportChosen);
    connect(m_ui->close, &QPushButton::clicked, this, &ReplayTab::closeChosen);
    connect(m_page, &GamePage::helpRequested, this, &ReplayTab::helpChosen);
    connect(m_page, &GamePage::watchRequested, this, &ReplayTab::watchChosen);
    const auto startAnew = [this] { emit newMatchChosen(m_game.rules.id); };
    connect(m_page, &GamePage::setupRequested, this, startAnew);
    connect(m_page, &GamePage::matchRequested, this, startAnew);

    showPosition();
}

ReplayTab::~ReplayTab()
{
    delete m_page; // Before the match that it points at.
}

const Record &ReplayTab::record() const
{
    return m_playingOn ? m_replay->match().record() : m_record;
}

void ReplayTab::takeFocus()
{
    if (m_playingOn)
        m_page->takeFocus();
    else
        m_ui->playPause->setFocus();
}

void ReplayTab::retranslate()
{
    m_ui->retranslateUi(this);
    showPosition();
}

void ReplayTab::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_page->setRunning(true);
}

void ReplayTab::hideEvent(QHideEvent *event)
{
    Page::hideEvent(event);
    m_page->setRunning(false);
    setPlaying(false);
}

void ReplayTab::setPlaying(bool playing)
{
    if (playing && m_replay->position() == m_replay->length())
        seek(0);
    if (playing)
        m_clock->start(m_game.replayMove / replaySpeeds[m_ui->speed->currentIndex()]);
    else
        m_clock->stop();
    showPosition();
}

void ReplayTab::advance(int moves)
{
    m_replay->advanceTo(m_replay->position() + moves);
    if (m_replay->position() == m_replay->length())
        m_clock->stop();
    showPosition();
}

void ReplayTab::seek(int position, const std::function<void()> &then)
{
    delete m_seeker;
    const int from = position < m_replay->position() ? 0 : m_replay->position();
    if (position - from > mostMovesOnTheFly) {
        seekInBackground(position, then);
        return;
    }
    if (position != m_replay->position()) {
        // Away from the page, so that the moves in between are neither shown nor heard.
        m_page->lookAway();
        auto replay = position < m_replay->position()
                          ? std::make_unique<Replay>(m_game.rules, m_record)
                          : std::move(m_replay);
        replay->advanceTo(position);
        present(std::move(replay));
    }
    if (then)
        then();
}

void ReplayTab::seekInBackground(int position, const std::function<void()> &then)
{
    m_seeker = new QWidget(this);
    m_seeker->hide();
    // However the seek ends, its last step is let go; if it was cancelled, the slider goes back.
    const auto ending = std::make_shared<QObject>();
    connect(ending.get(), &QObject::destroyed, m_seeker, &QObject::deleteLater,
            Qt::QueuedConnection);
    connect(m_seeker, &QObject::destroyed, this, &ReplayTab::showPosition, Qt::QueuedConnection);
    Background::run(
        m_seeker, tr("Going to that moment of the match…"), tr("The match cannot be replayed."),
        [rules = m_game.rules, record = m_record, position](Headway &headway) {
            auto replay = std::make_unique<Replay>(rules, record);
            replay->advanceTo(position, headway);
            handToGuiThread(*replay);
            return replay;
        },
        [this, then, ending](std::unique_ptr<Replay> replay) {
            std::exchange(m_seeker, nullptr)->deleteLater();
            present(std::move(replay));
            if (then)
                then();
        });
}

void ReplayTab::present(std::unique_ptr<Replay> replay)
{
    // The old one lasts until the page has let go of it.
    std::swap(m_replay, replay);
    m_page->present(&m_replay->match(), GamePage::Role::Watching);
    showPosition();
}

void ReplayTab::playOn()
{
    setPlaying(false);
    seek(m_replay->length(), [this] {
        m_playingOn = true;
        m_page->present(&m_replay->match(), GamePage::Role::Trying);
        m_clock->stop();
        showPosition();
    });
}

void ReplayTab::showPosition()
{
    const QSignalBlocker quiet(m_ui->position);
    if (!m_ui->position->isSliderDown() && !m_seeker)
        m_ui->position->setValue(m_replay->position());
    m_ui->playPause->setText(m_clock->isRunning() ? tr("Pause") : tr("Play"));
    const auto steps = [&](int moves) {
        return (moves + m_game.replayStep - 1) / m_game.replayStep;
    };
    m_ui->count->setText(
        QString("%L1 / %L2").arg(steps(m_replay->position())).arg(steps(m_replay->length())));
    m_ui->transport->setVisible(!m_playingOn);
    m_ui->notKept->setVisible(m_playingOn);
    m_ui->playOn->setVisible(!m_playingOn && !m_record.result);
}

} // namespace sobremesa
