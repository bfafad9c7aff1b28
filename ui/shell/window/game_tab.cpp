#include "ui/shell/window/game_tab.h"

#include "core/match/any_host.h"
#include "core/match/evening.h"
#include "core/match/ranking.h"
#include "core/storage/mirror.h"
#include "ui/common/background.h"
#include "ui/common/dialogs.h"
#include "ui/shell/window/save_locks.h"
#include "ui/shell/window/unfinished.h"

#include <utility>

namespace sobremesa {

GameTab::GameTab(const Services &services, const GameModule &game, std::optional<Seed> &nextSeed)
    : Tab([this] { return buildPage(); }), m_services(services), m_game(game), m_nextSeed(nextSeed)
{
    connect(&services.roster, &Roster::aboutToRemove, this, [this](PlayerId player) {
        if (m_keeper && std::ranges::count(match()->seats(), player, &Participant::player) > 0)
            closeMatch();
    });
    connect(&services.roster, &Roster::playersChanged, this, &GameTab::followRoster);
    connect(&services.store.mirror(), &Mirror::savesChanged, this, &GameTab::makeOffer);
    connect(&services.preferences, &Preferences::currentPlayerChanged, this, &GameTab::makeOffer);
}

GameTab::~GameTab()
{
    m_services.store.mirror().disconnect(this);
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
    connect(built, &GamePage::resumeRequested, this, &GameTab::resume);
    connect(built, &GamePage::abandonRequested, this, &GameTab::abandon);
    connect(built, &GamePage::lobbyRequested, this, &GameTab::lobbyRequested);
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
    makeOffer();
    gamePage().setRunning(true);
}

void GameTab::hideEvent(QHideEvent *event)
{
    Tab::hideEvent(event);
    if (isBuilt())
        gamePage().setRunning(false);
}

void GameTab::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        makeOffer();
    Tab::changeEvent(event);
}

void GameTab::makeOffer()
{
    if (!m_keeper && isBuilt() && isVisible())
        gamePage().offer({unfinishedMatches(m_services, &m_game), m_nextSeed});
}

void GameTab::closeMatch()
{
    if (m_keeper)
        present(nullptr);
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
    return found == saves.end() || found->game != m_game.rules.id ? std::nullopt
                                                                  : std::optional(*found);
}

void GameTab::keep(std::unique_ptr<Match> match, SlotLock lock)
{
    Match &kept = *match;
    auto keeper =
        std::make_unique<MatchKeeper>(m_services.store, std::move(match), std::move(lock));
    connect(&kept, &Match::checkpoint, this, [this, &kept] {
        if (const auto &result = kept.record().result) {
            kept.disconnect(this);
            if (isCounted(m_game.rules.id, kept.mode()))
                Evening(m_services.books()).count(kept.seats(), {result->seats, kept.places()});
        }
    });
    if (auto *host = qobject_cast<AnyHost *>(&kept))
        host->keepBooks(m_services.books());
    present(std::move(keeper));
}

void GameTab::present(std::unique_ptr<MatchKeeper> keeper)
{
    ++m_starts;
    // The old match lives until the page has let go of it.
    auto old = std::exchange(m_keeper, std::move(keeper));
    gamePage().present(match());
    old.reset();
    makeOffer();
    emit matchChanged();
}

void GameTab::request(const MatchRequest &request)
{
    if (saved(request.insteadOf))
        resume(request.insteadOf);
    else
        Dialogs::attempt(this, tr("The match cannot be started."), [&] { start(request); });
}

void GameTab::start(const MatchRequest &request)
{
    Record record =
        m_game.rules.newRecord(request.seats, request.setup, m_nextSeed.value_or(freshSeed()));
    record.chosenSeed = m_nextSeed.has_value();
    if (request.seatByLot)
        Random(record.seed).shuffle(record.seats);
    const auto open = [this, record](std::unique_ptr<Match> started) {
        m_nextSeed.reset();
        keep(std::move(started), SlotLock(record.id, m_services.store.lockToTake(record.id)));
        dropUntouched(record);
    };
    const int asked = ++m_starts;
    if (m_game.rules.startsSlowly == nullptr || !m_game.rules.startsSlowly(record)) {
        open(m_game.rules.start(record));
        return;
    }
    Background::run(
        this, tr("Preparing the match…"), tr("The match cannot be started."),
        [rules = m_game.rules, record, home = thread()](Headway & /*headway*/) {
            auto started = rules.start(record);
            started->moveToThread(home);
            return started;
        },
        [this, asked, open](std::unique_ptr<Match> started) {
            if (asked == m_starts)
                open(std::move(started));
        });
}

/// A match in which none of them has moved would only crowd the list, once they begin another.
void GameTab::dropUntouched(const Record &begun)
{
    const Saves saves(m_services.store);
    const QString slot = matches::slotOf(begun.game, begun.seats);
    for (const matches::Summary &save : saves.all()) {
        if (save.slot != slot || save.moves > 0 || save.id == begun.id)
            continue;
        saves.lock(this, {save}, TakeOver::No,
                   [this, id = save.id](const LockHolder &holder, const Saves::Locks &locks) {
                       const auto still = saved(id);
                       if (holder.kind == LockHolder::Kind::Nobody && still && still->moves == 0 &&
                           !isOpen(id))
                           Saves(m_services.store).abandon(*still, locks.first());
                   });
    }
}

void GameTab::resume(const QString &id)
{
    const auto save = saved(id);
    if (!save)
        return;
    if (isOpen(id)) {
        emit resumed();
        return;
    }
    const QString failure = tr("The match cannot be continued.");
    const auto load = [=, this](const Saves::Locks &locks) {
        Saves(m_services.store)
            .load(
                this, id,
                [=, this](const Record &record) {
                    Dialogs::attempt(this, failure, [&] { playFrom(record, {id, locks.first()}); });
                },
                [=, this](const Error &error) { Dialogs::report(this, failure, error.message()); });
    };
    SaveLocks::take(this, m_services.store, {*save}, failure, load);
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
            keep(std::move(replayed), lock);
        }
        emit resumed();
    };
    Background::run(this, tr("Opening the match…"), tr("The match cannot be continued."), replay,
                    open);
}

void GameTab::abandon(const QString &id)
{
    const auto save = saved(id);
    if (!save)
        return;
    const auto discard = [this, save = *save](const Saves::Locks &locks) {
        if (isOpen(save.id))
            closeMatch();
        Saves(m_services.store).abandon(save, locks.first());
    };
    const auto act = [=, this] {
        SaveLocks::take(this, m_services.store, {*save}, tr("The match cannot be abandoned."),
                        discard);
    };
    const QString cost = save->moves > 0
                             ? tr("Abandoning it counts as a loss.")
                             : tr("No person has moved in it, so abandoning it costs nothing.");
    Dialogs::ask(this, tr("Abandon this match of %1?").arg(m_game.texts().title),
                 isCounted(save->game, save->mode) ? cost : tr("Abandoning it costs nothing."),
                 {{tr("Abandon"), act, true}});
}

void GameTab::followRoster()
{
    for (int seat = 0; m_keeper && seat < match()->seats().size(); ++seat) {
        if (const auto player = m_services.roster.player(match()->seats()[seat].player))
            match()->rename({seat}, player->name);
    }
    makeOffer();
}

} // namespace sobremesa
