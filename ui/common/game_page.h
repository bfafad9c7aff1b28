#pragma once

#include "core/match/match.h"
#include "ui/common/announcer.h"
#include "ui/common/avatar.h"
#include "ui/common/frame/resume_offer.h"
#include "ui/common/page.h"
#include "ui/common/page_services.h"

#include <QPointer>

namespace sobremesa {

/// What a game's tab holds. It shows its set-up, or a match that someone else owns and saves.
/// A game that has a Host uses GameFrame, and writes only a PlayPage.
class GamePage : public Page
{
    Q_OBJECT

public:
    enum class Role : std::uint8_t {
        Playing,
        Watching, ///< A replay makes the moves: no input, and no computer players.
        Trying,   ///< Played on from a replay, so nothing of it may be kept.
    };

    /// What there is to say in the set-up.
    struct Offer {
        QList<UnfinishedMatch> unfinished;
        std::optional<Seed> chosenSeed; ///< Of the next match.
    };

    explicit GamePage(const PageServices &services);

    /// The match may be at any move. With none, the page shows its set-up.
    void present(Match *match, Role role = Role::Playing);

    /// A page that is not running makes no move of its own.
    void setRunning(bool running);

    /// For a replay that moves in real time: how far it is to the next move, from 0 to 1.
    virtual void showBetweenMoves(qreal /*fraction*/) {}

    virtual void offer(const Offer & /*offer*/) {}
    /// Starts a match by itself once the room has that many phones.
    virtual void awaitPhones(int /*count*/) {}
    /// Until the next present(), the match's moves are neither shown nor heard.
    virtual void lookAway();

signals:
    void resumeRequested(const QString &id);
    void abandonRequested(const QString &id);
    void lobbyRequested();
    void matchRequested(const sobremesa::MatchRequest &request);
    void setupRequested();
    /// The game's illustrated rules.
    void helpRequested();
    /// A match to show in a replay, which is never stored.
    void watchRequested(const sobremesa::Record &record);
    /// Moves made since the last checkpoint should be saved.
    void paused();

protected:
    /// The match has been replaced: connect to it, and show it as it stands.
    virtual void matchChanged() = 0;
    virtual void runningChanged() {}
    void changeEvent(QEvent *event) override;

    template <typename GameMatch>
    [[nodiscard]] GameMatch *matchAs() const
    {
        return qobject_cast<GameMatch *>(m_match.data());
    }

    [[nodiscard]] bool isWatching() const { return m_role == Role::Watching; }
    /// Whether the match may leave anything behind, such as an unlocked level.
    [[nodiscard]] bool isKept() const { return m_role == Role::Playing; }
    [[nodiscard]] bool isRunning() const { return m_running; }
    [[nodiscard]] const PageServices &services() const { return m_services; }
    [[nodiscard]] QList<Avatar> avatars() const;

    void play(Sound sound) const { m_services.sounds.play(sound); }
    [[nodiscard]] int paced(int milliseconds) const
    {
        return m_services.preferences.paced(milliseconds);
    }

    /// Tells a screen reader what has just happened.
    void announce(const QString &text);

    /// The same people and set-up, with a new seed.
    void requestRematch();

private:
    PageServices m_services;
    QPointer<Match> m_match;
    Role m_role = Role::Playing;
    bool m_running = false;
    Announcer m_announcer{*this};
};

} // namespace sobremesa
