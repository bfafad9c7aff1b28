#include "ui/shell/game_tab.h"

#include "ui/common/dialogs.h"
#include "ui/shell/history_model.h"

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
    connect(built, &GamePage::paused, this, [this] {
        if (m_keeper)
            m_keeper->save();
    });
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

std::optional<matches::Summary> GameTab::leftBehind() const
{
    if (m_closedId.isEmpty())
        return std::nullopt;
    const auto saves = m_services.store.read(&matches::unfinished);
    const auto found = std::ranges::find(saves, m_closedId, &matches::Summary::id);
    return found == saves.end() ? std::nullopt : std::optional(*found);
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
    Dialogs::attempt(this, failure, [&] {
        const SlotLock lock(m_services.store, matches::slotOf(m_game.rules.id, request.seats));
        const auto saves = m_services.store.read(&matches::unfinished);
        const auto found = std::ranges::find(saves, lock.slot(), &matches::Summary::slot);
        if (found == saves.end()) {
            start(request, lock);
            return;
        }
        const auto replace = [=, this, save = *found] {
            Dialogs::attempt(this, failure, [&] {
                discard(save);
                start(request, lock);
            });
        };
        Dialogs::ask(this,
                     tr("There is an unfinished match: %1 (%2).")
                         .arg(namesIn(*found), m_game.texts().modeTitle(found->mode)),
                     costOfAbandoning(*found),
                     {{tr("Continue it"), [this, save = *found] { resume(save); }},
                      {tr("Abandon it and start anew"), replace, true}});
    });
}

void GameTab::start(const MatchRequest &request, const SlotLock &lock)
{
    Record record =
        m_game.rules.newRecord(request.seats, request.setup, m_nextSeed.value_or(freshSeed()));
    record.chosenSeed = m_nextSeed.has_value();
    if (request.seatByLot)
        Random(record.seed).shuffle(record.seats);
    auto started = m_game.rules.start(record);
    m_nextSeed.reset();
    keep(std::make_unique<MatchKeeper>(m_services.store, std::move(started), lock));
}

bool GameTab::resume(const matches::Summary &save)
{
    const auto isOpen = [&] { return m_keeper && match()->record().id == save.id; };
    if (isOpen())
        return true;
    Dialogs::attempt(this, tr("The match cannot be continued."), [&] {
        const SlotLock lock(m_services.store, save.slot);
        const Record record = m_services.store.call(
            [&](Database &database) { return matches::loadUnfinished(database, save.id); });
        m_services.requireVisible(record);
        keep(std::make_unique<MatchKeeper>(m_services.store, Replay::whole(m_game.rules, record),
                                           lock));
    });
    return isOpen();
}

void GameTab::abandon(const matches::Summary &save)
{
    const auto act = [this, save] {
        Dialogs::attempt(this, tr("The match cannot be abandoned."), [&] { discard(save); });
    };
    Dialogs::ask(this, tr("Abandon this match of %1?").arg(m_game.texts().title),
                 costOfAbandoning(save), {{tr("Abandon"), act, true}});
}

void GameTab::discard(const matches::Summary &save)
{
    const SlotLock lock(m_services.store, save.slot);
    if (m_keeper && match()->record().id == save.id)
        closeMatch();
    m_services.store.post("abandon " + save.id, [id = save.id, lock](Database &database) {
        matches::abandon(database, id);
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
