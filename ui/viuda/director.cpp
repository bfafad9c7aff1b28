#include "ui/viuda/director.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace sobremesa::viuda {
namespace {

// In milliseconds, at the usual speed.
constexpr int dealTime = 1300;
constexpr int swapTime = 800;
constexpr int turnOverTime = 450;
constexpr int orderTime = 650;
constexpr int pauseTime = 650;
constexpr int readingTime = 4500;

} // namespace

Director::Director(const Preferences &preferences, QObject *parent)
    : QObject(parent), m_preferences(preferences), m_timer(this)
{
    m_timer.setObjectName("pause");
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Director::step);
}

void Director::follow(ViudaMatch *match, bool isReplay)
{
    ++m_moment;
    m_timer.stop();
    m_match = match;
    m_isReplay = isReplay;
    m_isSkipping = false;
    m_viewpoint = {};
    if (match == nullptr)
        return;
    const auto person = std::ranges::find(match->seats(), false, &Participant::isComputer);
    m_dealsItself = person == match->seats().end();
    m_viewpoint.nearSeat = {m_dealsItself ? 0 : static_cast<int>(person - match->seats().begin())};
    m_viewpoint.beat = match->table().isPlaying() ? Beat::Playing : Beat::HandsOrdered;
    chooseSeat();
    const int length = match->moveCount() == 0 && !isReplay ? paced(dealTime) : 0;
    emit changed(length);
    wait(length + paced(pauseTime));
}

/// Settles whose cards are in sight. Where several people play, nobody's are until they ask.
void Director::chooseSeat()
{
    const Table &table = m_match->table();
    const QList<Seat> people = m_match->peopleIn();
    m_viewpoint.showsAllHands = m_isReplay ? m_match->hasNoSecrets() : people.isEmpty();
    m_viewpoint.showsNearHand = people.size() == 1;
    m_viewpoint.isCurtained =
        !m_isReplay && people.size() > 1 && table.isPlaying() && people.contains(table.turn);
    if (people.size() == 1)
        m_viewpoint.nearSeat = people.first();
    else if (m_viewpoint.isCurtained)
        m_viewpoint.nearSeat = table.turn;
}

int Director::paced(int milliseconds) const
{
    return m_isSkipping ? 0 : m_preferences.paced(milliseconds);
}

int Director::lengthOfLastMove() const
{
    const Event &last = m_match->history().back();
    if (std::holds_alternative<Dealt>(last))
        return paced(dealTime);
    return paced(std::holds_alternative<Passed>(last) ? turnOverTime / 2 : swapTime);
}

void Director::onMoved()
{
    ++m_moment;
    const Table &table = m_match->table();
    const int length = lengthOfLastMove();
    m_viewpoint.isCurtained = false;
    m_viewpoint.beat = table.isPlaying() || length > 0 ? Beat::Playing : Beat::HandsOrdered;
    // Otherwise the mover keeps their cards in sight until they have seen the move land.
    if (std::holds_alternative<Dealt>(m_match->history().back()) ||
        (length == 0 && table.isPlaying()))
        chooseSeat();
    m_isSkipping = m_isSkipping && table.phase != Phase::Over;
    emit changed(length);
    wait(length + (m_isReplay ? 0 : paced(pauseTime)));
}

void Director::setRunning(bool running)
{
    if (std::exchange(m_isRunning, running) == running || m_match == nullptr)
        return;
    ++m_moment;
    m_timer.stop();
    wait(paced(m_match->moveCount() == 0 ? dealTime + pauseTime : pauseTime));
}

bool Director::awaitsPerson() const
{
    return m_match != nullptr && !m_isReplay && m_match->table().isPlaying() &&
           m_viewpoint.showsNearHand && m_viewpoint.nearSeat == m_match->table().turn;
}

void Director::liftCurtain()
{
    if (!m_viewpoint.isCurtained)
        return;
    m_viewpoint.isCurtained = false;
    m_viewpoint.showsNearHand = true;
    emit changed(paced(turnOverTime));
}

void Director::drawCurtain()
{
    if (m_match == nullptr || !hasSeveralPeople() || !m_match->table().isPlaying())
        return;
    const Viewpoint was = m_viewpoint;
    chooseSeat();
    // With no animation, so that the cards are gone before the next person looks.
    if (m_viewpoint != was)
        emit changed(0);
}

void Director::hurry()
{
    if (m_match != nullptr && !m_match->table().isPlaying() &&
        m_viewpoint.beat != Beat::HandsOrdered)
        showBeat(Beat::HandsOrdered);
}

void Director::dealNextRound()
{
    m_dealsItself = m_match->peopleIn().isEmpty();
    m_match->play(Deal{});
}

void Director::skipToResult()
{
    m_isSkipping = m_dealsItself = true;
    ++m_moment;
    m_viewpoint.beat = m_match->table().isPlaying() ? Beat::Playing : Beat::HandsOrdered;
    emit changed(0);
    wait(0);
}

void Director::showBeat(Beat beat)
{
    m_viewpoint.beat = beat;
    const int length = paced(beat == Beat::HandsTurned ? turnOverTime : orderTime);
    emit changed(length);
    wait(length + paced(beat == Beat::HandsTurned ? pauseTime : readingTime));
}

/// Starts the timer, unless only a person can take the match further.
void Director::wait(int milliseconds)
{
    const Table &table = m_match->table();
    bool isDue = !m_isReplay && !awaitsPerson() && !m_viewpoint.isCurtained;
    if (!table.isPlaying())
        isDue = m_viewpoint.beat != Beat::HandsOrdered ||
                (isDue && m_dealsItself && table.phase == Phase::Showdown);
    if (isDue && m_isRunning)
        m_timer.start(milliseconds);
    else
        m_timer.stop();
}

void Director::step()
{
    const Table &table = m_match->table();
    if (table.isPlaying()) {
        if (awaitsPerson())
            return;
        drawCurtain();
        if (const auto level = m_match->levelOf(table.turn))
            moveComputer(*level);
    } else if (m_viewpoint.beat == Beat::HandsOrdered) {
        m_match->play(Deal{});
    } else {
        const bool isFirst =
            m_viewpoint.beat == Beat::Playing && !m_viewpoint.showsAllHands && !m_isReplay;
        showBeat(isFirst ? Beat::HandsTurned : Beat::HandsOrdered);
    }
}

/// The work gets copies of all that it reads, so it may outlive the match and the page.
template <typename Work, typename Use>
void Director::think(Work work, Use use)
{
    const Seat seat = m_match->table().turn;
    auto *watcher = new QFutureWatcher<std::invoke_result_t<Work, View, Memory, Random>>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [=, this, asked = m_moment] {
        watcher->deleteLater();
        if (asked == m_moment)
            use(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(
        [work, view = m_match->viewFor(seat), memory = m_match->memory(),
         random = m_match->randomFor(seat)] { return work(view, memory, random); }));
}

void Director::moveComputer(Level level)
{
    const Seat seat = m_match->table().turn;
    const auto choose = std::bind_front(chooseMove, level);
    // The other levels decide in less time than it takes to wake a thread.
    if (level == Level::Hard)
        think(choose, [this](const Command &move) { m_match->play(move); });
    else
        m_match->play(choose(m_match->viewFor(seat), m_match->memory(), m_match->randomFor(seat)));
}

void Director::askForHint()
{
    think(advise, [this](const Advice &advice) {
        if (!awaitsPerson())
            return;
        m_match->markAssisted();
        emit hinted(advice);
    });
}

} // namespace sobremesa::viuda
