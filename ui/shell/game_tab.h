#pragma once

#include "core/storage/match_keeper.h"
#include "ui/shell/services.h"
#include "ui/shell/tab.h"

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

    /// The unfinished match that was left for the set-up, until another is opened.
    [[nodiscard]] std::optional<matches::Summary> leftBehind() const;

    /// Stores the moves since the last checkpoint.
    void saveMatch();

    /// Emits resumed() once it is open, or says why it cannot be.
    void resume(const matches::Summary &save);

    /// Asks first.
    void abandon(const matches::Summary &save);

signals:
    void matchChanged();
    void resumed();
    void helpRequested();
    void watchRequested(const sobremesa::Record &record);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    GamePage *buildPage();
    GamePage &gamePage();
    void request(const MatchRequest &request);
    void start(const MatchRequest &request);
    void playFrom(const Record &record, const SlotLock &lock);
    void discard(const matches::Summary &save, const QString &failureHeadline,
                 const std::function<void()> &then);
    [[nodiscard]] bool isOpen(const QString &id) const
    {
        return m_keeper && match()->record().id == id;
    }
    [[nodiscard]] std::optional<matches::Summary> saved(const QString &id) const;
    void keep(std::unique_ptr<MatchKeeper> keeper);
    void followRoster();

    Services m_services;
    const GameModule &m_game;
    std::optional<Seed> &m_nextSeed;
    std::unique_ptr<MatchKeeper> m_keeper;
    QString m_closedId;
};

} // namespace sobremesa
