#include "ui/shell/game_tab.h"

#include "ui/common/background.h"
#include "ui/common/dialogs.h"
#include "ui/shell/history_model.h"
#include "ui/shell/save_locks.h"

#include <utility>

namespace sobremesa {
namespace {

QString costOfAbandoning(const matches::Summary &save)
{
    return save.moves > 0 ? GameTab::tr("Abandoning it counts as a loss.")
                          : GameTab::tr("No move has been made, so abandoning it costs nothing.");
}

} // namespace

GameTab::GameTab(const Services &services, const GameModule &game, std::optional<Seed> &nextSeed)
    : Tab([this] { return buildPage(); }), m_services(services), m_game(game), m_nextSeed(nextSeed)
{
    connect(&services.roster, &Roster::aboutToRemove, this, [this](PlayerId player) {
        if (m_keeper && std::ranges::count(match()->seats(), player, &Participant::player) > 0)
            closeMatch();
    });
    connect(&services.roster, &Roster::playersChanged, this, &GameTab::followRoster);
}

GameTab::~GameTab()
{
    // The page goes first, since it points at the match.
    if (isBuilt())
        delete &page();
}

GamePage *GameTab::buildPage()
{
    GamePage *built = m_game.makePage(m_services.forPages());
    connect(built, &GamePage::matchRequested, this, &GameTab::request);
    connect(built, &GamePage::setupRequested, this, &GameTab::closeMatch);
    connect(built, &GamePage::helpRequested, this, &GameTab::helpRequested);
    connect(built, &GamePage::watchRequested, this, &GameTab::watchRequested);
    connect(built, &GamePage::paused, this, &GameTab::saveMatch);
    built->present(nullptr);
    return built;
}

GamePage &GameTab::gamePage()
{
    return *qobject_cast<GamePage *>(&page());
}

void GameTab::showEvent(QShowEvent *event)
{
    Tab::showEvent(event);
    gamePage().setRunning(true);
}

void GameTab::hideEvent(QHideEvent *event)
{
    Tab::hideEvent(event);
    if (isBuilt())
        gamePage().setRunning(false);
}

void GameTab::closeMatch()
{
    if (m_keeper)
        keep(nullptr);
}

void GameTab::saveMatch()
{
    if (m_keeper)
        m_keeper->save();
}

std::optional<matches::Summary> GameTab::saved(const QString &id) const
{
    const auto saves = Saves(m_services.store).all();
    const auto found = std::ranges::find(saves, id, &matches::Summary::id);
    return found == saves.end() ? std::nullopt : std::optional(*found);
}

std::optional<matches::Summary> GameTab::leftBehind() const
{
    return m_closedId.isEmpty() ? std::nullopt : saved(m_closedId);
}

void GameTab::keep(std::unique_ptr<MatchKeeper> keeper)
{
    const bool isLeaving = !keeper && match()->moveCount() > 0 && !match()->isFinished();
    m_closedId = isLeaving ? match()->record().id : QString();
    // The old match lives until the page has let go of it.
    auto old = std::exchange(m_keeper, std::move(keeper));
    gamePage().present(match());
    old.reset();
    emit matchChanged();
}

void GameTab::request(const MatchRequest &request)
{
    const QString failure = tr("The match cannot be started.");
    const auto saves = Saves(m_services.store).all();
    const auto found = std::ranges::find(saves, matches::slotOf(m_game.rules.id, request.seats),
                                         &matches::Summary::slot);
    if (found == saves.end()) {
        Dialogs::attempt(this, failure, [&] { start(request); });
        return;
    }
    const auto replace = [=, this, save = *found] {
        discard(save, failure, [=, this] { start(request); });
    };
    Dialogs::ask(this,
                 tr("There is an unfinished match: %1 (%2).")
                     .arg(namesIn(*found), m_game.texts().modeTitle(found->mode)),
                 costOfAbandoning(*found),
                 {{tr("Continue it"), [this, save = *found] { resume(save); }},
                  {tr("Abandon it and start anew"), replace, true}});
}

/// It waits for no lock: if another window has just begun a match in the same slot, both are kept.
void GameTab::start(const MatchRequest &request)
{
    Record record =
        m_game.rules.newRecord(request.seats, request.setup, m_nextSeed.value_or(freshSeed()));
    record.chosenSeed = m_nextSeed.has_value();
    if (request.seatByLot)
        Random(record.seed).shuffle(record.seats);
    auto started = m_game.rules.start(record);
    m_nextSeed.reset();
    const QString slot = matches::slotOf(record.game, record.seats);
    keep(std::make_unique<MatchKeeper>(m_services.store, std::move(started),
                                       SlotLock(slot, m_services.store.lockToTake(slot))));
}

void GameTab::resume(const matches::Summary &save)
{
    if (isOpen(save.id)) {
        emit resumed();
        return;
    }
    const QString failure = tr("The match cannot be continued.");
    const auto load = [=, this](const Saves::Locks &locks) {
        Saves(m_services.store)
            .load(
                this, save.id,
                [=, this](const Record &record) {
                    Dialogs::attempt(this, failure, [&] {
                        playFrom(record, {save.slot, locks.first()});
                    });
                },
                [=, this](const Error &error) { Dialogs::report(this, failure, error.message()); });
    };
    SaveLocks::take(this, m_services.store, {save}, failure, load);
}

void GameTab::playFrom(const Record &record, const SlotLock &lock)
{
    m_services.requireVisible(record);
    const auto replay = [rules = m_game.rules, record, home = thread()](Headway &headway) {
        auto replayed = Replay::whole(rules, record, headway);
        replayed->moveToThread(home);
        return replayed;
    };
    const auto open = [this, id = record.id, lock](std::unique_ptr<Match> replayed) {
        if (!isOpen(id)) {
            // In this window, meanwhile.
            if (!saved(id))
                throw Error(Database::tr("That match has ended already."));
            keep(std::make_unique<MatchKeeper>(m_services.store, std::move(replayed), lock));
        }
        emit resumed();
    };
    Background::run(this, tr("Opening the match…"), tr("The match cannot be continued."), replay,
                    open);
}

void GameTab::abandon(const matches::Summary &save)
{
    const auto act = [this, save] { discard(save, tr("The match cannot be abandoned."), [] {}); };
    Dialogs::ask(this, tr("Abandon this match of %1?").arg(m_game.texts().title),
                 costOfAbandoning(save), {{tr("Abandon"), act, true}});
}

void GameTab::discard(const matches::Summary &save, const QString &failureHeadline,
                      const std::function<void()> &then)
{
    SaveLocks::take(this, m_services.store, {save}, failureHeadline,
                    [=, this](const Saves::Locks &locks) {
                        if (isOpen(save.id))
                            closeMatch();
                        Saves(m_services.store).abandon(save, locks.first());
                        then();
                    });
}

void GameTab::followRoster()
{
    for (int seat = 0; m_keeper && seat < match()->seats().size(); ++seat) {
        if (const auto player = m_services.roster.player(match()->seats()[seat].player))
            match()->rename({seat}, player->name);
    }
}

} // namespace sobremesa
