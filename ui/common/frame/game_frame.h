#pragma once

#include "ui/common/frame/annex.h"
#include "ui/common/frame/game_setup.h"
#include "ui/common/frame/play_page.h"
#include "ui/common/game_module.h"
#include "ui/common/phones/handset.h"

class QBoxLayout;
class QLabel;

namespace sobremesa {

class AnyHost;
class Ending;
class Relay;
class SetupFrame;

/// What a game puts in its frame.
struct GameParts {
    struct Play {
        PlayPage *(*makePage)(const PageServices &) = nullptr;
        std::unique_ptr<Handset> (*makeHandset)(const Handset::Services &) = nullptr;
    };

    struct Door {
        Annex *(*makeAnnex)(const PageServices &) = nullptr;
        QString (*title)() = nullptr;
    };

    GameSetup *(*makeSetup)(const PageServices &) = nullptr;
    Play play;
    /// By mode, for those that have other Rules than the rest.
    QHash<QString, Play> otherPlays;
    /// A picture that its handsets name, without "ID/"; or a null one.
    QImage (*drawForPhones)(const QString &name) = nullptr;
    /// The set-up has a button for each. A page's annexRequested() opens the first.
    QList<Door> annexes;
    /// What PlayPage::logExportRequested() does, since that takes the record.
    void (*exportLog)(QWidget *parent, const Record &) = nullptr;

    [[nodiscard]] Play playOf(const QString &mode) const { return otherPlays.value(mode, play); }

    template <typename PageType>
    static PlayPage *make(const PageServices &services)
    {
        return new PageType(services);
    }

    template <typename SetupType, typename PageType>
    static GameParts of()
    {
        return {[](const PageServices &services) -> GameSetup * { return new SetupType(services); },
                {make<PageType>}};
    }
};

/// The GamePage of every game that has a Host: the set-up, the game's page and the ending. It
/// keeps the match to itself, and gives the page a Screen.
class GameFrame : public GamePage
{
    Q_OBJECT

public:
    GameFrame(const PageServices &services, GameModule game, const GameParts &parts);
    ~GameFrame() override;
    Q_DISABLE_COPY_MOVE(GameFrame)

    void takeFocus() override;
    void showBetweenMoves(qreal fraction) override { m_page->showBetweenMoves(fraction); }
    void offer(const Offer &offer) override;
    void awaitPhones(int count) override;
    void lookAway() override;

protected:
    void matchChanged() override;
    void runningChanged() override;
    void retranslate() override;

private:
    [[nodiscard]] AnyHost *host() const;
    SetupFrame &setup();
    Ending &ending();

    void usePage(const GameParts::Play &play);
    void seatPhones();
    void openScreen();
    void followViewer();
    void openAnnex(int index);
    /// Null closes it.
    void showAnnex(Annex *annex);
    void arrange();
    void describeEnding();
    void greetEnding();
    void playAgain();

    GameModule m_game;
    GameParts m_parts;
    QBoxLayout *m_row;
    PlayPage *m_page = nullptr;
    GameParts::Play m_play;
    QLabel *m_veil;
    // These three are built when first needed.
    SetupFrame *m_setup = nullptr;
    Ending *m_ending = nullptr;
    QHash<int, Annex *> m_annexes;
    Annex *m_openAnnex = nullptr;
    std::unique_ptr<Screen> m_screen;
    std::unique_ptr<Relay> m_relay;
    /// A match that whoever is playing now may neither see nor hear.
    bool m_isVeiled = false;
    bool m_isOpening = false;
};

/// A module's `makePage`.
template <GameModule (*module)(), typename SetupType, typename PageType>
GamePage *makeFrame(const PageServices &services)
{
    return new GameFrame(services, module(), GameParts::of<SetupType, PageType>());
}

} // namespace sobremesa
