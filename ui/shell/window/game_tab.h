#pragma once

#include "core/storage/match_keeper.h"
#include "ui/shell/window/services.h"
#include "ui/shell/window/tab.h"

namespace sobremesa {

/// One game's tab. It starts, resumes and keeps the matches that its page asks for.
class GameTab : public Tab
{
    Q_OBJECT

public:
    /// `nextSeed`, if it has one, is taken by the next match of any game.
    GameTab(const Services &services, const GameModule &game, std::optional<Seed> &nextSeed);
    ~GameTab() override;
    Q_DISABLE_COPY_MOVE(GameTab)

    [[nodiscard]] const GameModule &game() const { return m_game; }
    [[nodiscard]] Match *match() const { return m_keeper ? &m_keeper->match() : nullptr; }

    /// Back to the set-up. An unfinished match stays saved.
    void closeMatch();

    /// Brings the set-up's list of unfinished matches, and its word on the seed, up to date.
    void makeOffer();

    void awaitPhones(int count) { gamePage().awaitPhones(count); }

    /// Stores the moves since the last checkpoint.
    void saveMatch();

    // These two do nothing for an id that is not of one of this game's unfinished matches.
    /// Emits resumed() once it is open, or says why it cannot be.
    void resume(const QString &id);
    /// Asks first.
    void abandon(const QString &id);

signals:
    void matchChanged();
    void resumed();
    void helpRequested();
    void lobbyRequested();
    void watchRequested(const sobremesa::Record &record);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    GamePage *buildPage();
    GamePage &gamePage();
    void request(const MatchRequest &request);
    void start(const MatchRequest &request);
    void playFrom(const Record &record, const SlotLock &lock);
    void dropUntouched(const Record &begun);
    [[nodiscard]] bool isOpen(const QString &id) const
    {
        return m_keeper && match()->record().id == id;
    }
    [[nodiscard]] std::optional<matches::Summary> saved(const QString &id) const;
    void keep(std::unique_ptr<Match> match, SlotLock lock);
    void present(std::unique_ptr<MatchKeeper> keeper);
    void followRoster();

    Services m_services;
    const GameModule &m_game;
    std::optional<Seed> &m_nextSeed;
    std::unique_ptr<MatchKeeper> m_keeper;
    int m_starts = 0; ///< A match that is slow to start is dropped if anything overtakes it.
};

} // namespace sobremesa
