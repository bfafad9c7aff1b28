#pragma once

#include "core/match/screen.h"
#include "ui/common/announcer.h"
#include "ui/common/avatar.h"
#include "ui/common/page.h"
#include "ui/common/page_services.h"

namespace sobremesa {

/// What a game has to say of a match that has ended. All of it may be left out.
struct EndingTexts {
    QString verdict; ///< By default, who won.
    QString story;
    QStringList figures;           ///< A few words for each seat, such as its money.
    QString again;                 ///< In place of "Play again".
    QString details;               ///< The button that puts the ending aside, to look at the page.
    QString revealed;              ///< What the page now shows, for a screen reader to be told.
    std::optional<bool> isFestive; ///< By default, unless the computer has beaten every person.
    QString addressee;             ///< Written over a verdict that does not say whose it is.
};

/// A game's page while a match is played or watched. It has a Screen, and so can reach no secret.
class PlayPage : public Page
{
    Q_OBJECT

public:
    explicit PlayPage(PageServices services);

    /// From wherever the match stands; null lets go of it. One that is not kept leaves no trace.
    void follow(Screen *screen, bool isKept);
    /// Only while it is in sight.
    void setRunning(bool running);
    /// For a replay that moves in real time: how far it is to the next move, from 0 to 1.
    virtual void showBetweenMoves(qreal /*fraction*/) {}

    /// Whether the page has shown the last move, and the ending has taken its place beside it.
    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }
    [[nodiscard]] bool isEndingShown() const { return m_isEndingShown; }
    void setEndingShown(bool shown);
    [[nodiscard]] virtual EndingTexts endingTexts() const { return {}; }
    [[nodiscard]] virtual QList<Avatar> avatars() const;

signals:
    void setupRequested();
    void helpRequested();
    void annexRequested();
    void logExportRequested();
    /// Moves made since the last checkpoint should be saved.
    void paused();
    void ended();
    void endingToggled();

protected:
    /// Show it as it stands, or if there is none, let go of it.
    virtual void matchChanged() = 0;
    /// The client has a new view and events.
    virtual void moved() = 0;
    virtual void hinted() {}
    virtual void runningChanged() {}
    /// What a hint costs someone who plays alone.
    [[nodiscard]] virtual QString priceOfHint() const;
    /// By default the page is written anew.
    virtual void endingChanged() { retranslate(); }

    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    /// Calls for the ending, if the match is over. A page first acts out the last move.
    void endIfOver();

    [[nodiscard]] bool hasMatch() const { return m_screen != nullptr; }
    [[nodiscard]] Screen &table() const { return *m_screen; }
    [[nodiscard]] bool isWatching() const { return hasMatch() && m_screen->onlyWatches(); }
    [[nodiscard]] bool isKept() const { return m_isKept; }
    [[nodiscard]] bool isRunning() const { return m_isRunning; }
    [[nodiscard]] const PageServices &services() const { return m_services; }
    /// Of the seats, shortened for use in sentences.
    [[nodiscard]] QStringList names() const;

    /// For the seat at which the screen sits. If a hint would take it off the boards, it asks
    /// first, and calls `whenAgreed` before going on.
    void askForHint(const std::function<void()> &whenAgreed = {});

    void play(Cue cue) const { m_services.sounds.playCue(cue); }
    [[nodiscard]] int paced(int milliseconds) const
    {
        return m_services.preferences.paced(milliseconds);
    }
    void announce(const QString &text) { m_announcer.say(text); }
    /// What a screen reader is told when a match is opened.
    [[nodiscard]] virtual QString situation() const { return {}; }

private:
    PageServices m_services;
    Screen *m_screen = nullptr;
    Announcer m_announcer{*this};
    bool m_isKept = false;
    bool m_isRunning = false;
    bool m_hasEnded = false;
    bool m_isEndingShown = false;
};

template <typename G, std::derived_from<PlayPage> Base = PlayPage>
class PlayPageOf : public Base
{
public:
    using Base::Base;

protected:
    [[nodiscard]] Client<G> &client() const
    {
        return static_cast<Client<G> &>(this->table().client());
    }
    [[nodiscard]] const typename G::View &view() const { return client().view(); }
};

} // namespace sobremesa
