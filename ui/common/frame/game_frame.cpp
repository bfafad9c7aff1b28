#include "ui/common/frame/game_frame.h"

#include "core/match/any_host.h"
#include "core/phones/room.h"
#include "ui/common/dialogs.h"
#include "ui/common/frame/ending.h"
#include "ui/common/frame/setup_frame.h"
#include "ui/common/phones/relay.h"

#include <QBoxLayout>
#include <QLabel>

namespace sobremesa {
namespace {

// Of the width, while the ending is in sight.
constexpr int pageShare = 61;
constexpr int endingShare = 39;

} // namespace

GameFrame::GameFrame(const PageServices &services, GameModule game, const GameParts &parts)
    : GamePage(services),
      m_game(std::move(game)),
      m_parts(parts),
      m_row(new QHBoxLayout(this)),
      m_veil(new QLabel)
{
    // Its parts are hidden rather than stacked, so that none asks for room while another is shown.
    m_row->setContentsMargins({});
    m_row->setSpacing(0);
    m_row->addWidget(m_veil, 1);
    m_veil->setObjectName("veil");
    m_veil->setProperty("role", "strong");
    m_veil->setTextFormat(Qt::PlainText);
    m_veil->setAlignment(Qt::AlignCenter);
    m_veil->setWordWrap(true);
    m_veil->setMargin(40);

    usePage(parts.play);
    connect(&services.players, &PlayerBook::resultsRead, this, &GameFrame::describeEnding);
    connect(&services.preferences, &Preferences::currentPlayerChanged, this,
            &GameFrame::followViewer);
    connect(services.clock.get(), &Clock::dayChanged, this, &GameFrame::followViewer);
    connect(&services.preferences, &Preferences::changed, this, [this] {
        if (m_screen)
            m_screen->driver().setPacePercent(this->services().preferences.pacePercent());
    });
}

GameFrame::~GameFrame()
{
    delete m_page; // Before the screen that it points at.
}

void GameFrame::usePage(const GameParts::Play &play)
{
    if (std::exchange(m_play, play).makePage == play.makePage)
        return;
    if (m_page != nullptr) {
        m_page->follow(nullptr, false);
        m_page->hide();
        m_page->deleteLater();
    }
    m_page = play.makePage(services());
    m_row->insertWidget(0, m_page, pageShare);
    connect(m_page, &PlayPage::setupRequested, this, &GamePage::setupRequested);
    connect(m_page, &PlayPage::helpRequested, this, &GamePage::helpRequested);
    connect(m_page, &PlayPage::paused, this, &GamePage::paused);
    connect(m_page, &PlayPage::annexRequested, this, [this] { openAnnex(0); });
    connect(m_page, &PlayPage::logExportRequested, this,
            [this] { m_parts.exportLog(this, host()->record()); });
    connect(m_page, &PlayPage::ended, this, &GameFrame::greetEnding);
    connect(m_page, &PlayPage::endingToggled, this, [this] {
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        arrange();
        if (hadFocus)
            takeFocus();
    });
}

AnyHost *GameFrame::host() const
{
    return matchAs<AnyHost>();
}

SetupFrame &GameFrame::setup()
{
    if (m_setup == nullptr) {
        m_setup = new SetupFrame(services(), m_game, m_parts);
        m_row->addWidget(m_setup, 1);
        connect(m_setup, &SetupFrame::matchRequested, this, &GamePage::matchRequested);
        connect(m_setup, &SetupFrame::helpRequested, this, &GamePage::helpRequested);
        connect(m_setup, &SetupFrame::resumeRequested, this, &GamePage::resumeRequested);
        connect(m_setup, &SetupFrame::abandonRequested, this, &GamePage::abandonRequested);
        connect(m_setup, &SetupFrame::lobbyRequested, this, &GamePage::lobbyRequested);
        connect(m_setup, &SetupFrame::annexRequested, this, &GameFrame::openAnnex);
        connect(m_setup, &SetupFrame::complained, this, &GameFrame::announce);
    }
    return *m_setup;
}

Ending &GameFrame::ending()
{
    if (m_ending == nullptr) {
        m_ending = new Ending(services(), m_game);
        m_row->addWidget(m_ending, endingShare);
        connect(m_ending, &Ending::againChosen, this, &GameFrame::playAgain);
        connect(m_ending, &Ending::setupChosen, this, &GamePage::setupRequested);
        connect(m_ending, &Ending::watchChosen, this,
                [this] { emit watchRequested(host()->record()); });
        connect(m_ending, &Ending::detailsChosen, this, [this] { m_page->setEndingShown(false); });
    }
    return *m_ending;
}

void GameFrame::offer(const Offer &offer)
{
    setup().offer(offer);
}

void GameFrame::awaitPhones(int count)
{
    setup().awaitPhones(count);
}

void GameFrame::lookAway()
{
    GamePage::lookAway();
    m_page->follow(nullptr, false);
    m_screen.reset();
}

void GameFrame::matchChanged()
{
    m_isVeiled = m_isVeiled && host() != nullptr;
    m_openAnnex = nullptr;
    if (host() == nullptr)
        setup().welcome();
    else if (isKept())
        Ending::readAhead(services().players, host()->record().game, *host());
    if (host() != nullptr)
        usePage(m_parts.playOf(host()->mode()));
    seatPhones();
    openScreen();
}

void GameFrame::seatPhones()
{
    m_relay.reset();
    if (host() == nullptr || !isKept())
        return;
    Dialogs::attempt(this, tr("The phones cannot come back, so their seats are played here."),
                     [this] { m_relay = Relay::of(*host(), services(), m_game, m_parts); });
}

void GameFrame::openScreen()
{
    // The old one lasts until the page has let go of it.
    const auto old = std::move(m_screen);
    if (host() != nullptr && !m_isVeiled) {
        m_screen = std::make_unique<Screen>(*host(), isWatching());
        m_screen->setParent(this);
        m_screen->driver().setPacePercent(services().preferences.pacePercent());
    }
    m_isOpening = true;
    m_page->setVisible(m_screen != nullptr);
    m_page->follow(m_screen.get(), isKept());
    m_isOpening = false;
    arrange();
    runningChanged();
}

/// The shell guards the opening of a match, but one may be open when the next person sits down.
void GameFrame::followViewer()
{
    if (host() == nullptr || m_game.rules.whyHidden == nullptr)
        return;
    m_veil->setText(m_game.rules.whyHidden(host()->record(), services().preferences.currentPlayer(),
                                           services().books()));
    const bool wasVeiled = std::exchange(m_isVeiled, !m_veil->text().isEmpty());
    if (m_isVeiled)
        announce({}); // The last words may have held the secret.
    // A game's tab then lets go of the match. A replay keeps it, under the veil.
    if (m_isVeiled && isKept())
        emit setupRequested();
    else if (m_isVeiled != wasVeiled)
        openScreen();
}

void GameFrame::runningChanged()
{
    const bool isInSight = isRunning() && m_openAnnex == nullptr;
    m_page->setRunning(isInSight);
    if (m_relay && isRunning())
        m_relay->takeThePhones();
    if (m_screen)
        m_screen->driver().setRunning(isInSight && !isWatching());
}

void GameFrame::retranslate()
{
    if (m_isVeiled)
        followViewer();
    describeEnding();
}

void GameFrame::openAnnex(int index)
{
    Annex *&annex = m_annexes[index];
    if (annex == nullptr) {
        annex = m_parts.annexes[index].makeAnnex(services());
        m_row->addWidget(annex, 1);
        connect(annex, &Annex::closeRequested, this, [this] { showAnnex(nullptr); });
        connect(annex, &Annex::helpRequested, this, &GamePage::helpRequested);
        connect(annex, &Annex::watchRequested, this, &GamePage::watchRequested);
    }
    showAnnex(annex);
}

void GameFrame::showAnnex(Annex *annex)
{
    m_openAnnex = annex;
    arrange();
    runningChanged();
    takeFocus();
}

void GameFrame::arrange()
{
    const bool showsPage = m_screen && m_openAnnex == nullptr;
    const bool showsEnding = showsPage && m_page->isEndingShown();
    if (showsEnding)
        ending();
    describeEnding();
    for (Annex *annex : std::as_const(m_annexes))
        annex->setVisible(annex == m_openAnnex);
    const QList<std::pair<QWidget *, bool>> parts{
        {m_setup, host() == nullptr && m_openAnnex == nullptr},
        {m_veil, m_isVeiled},
        {m_page, showsPage},
        {m_ending, showsEnding}};
    for (const auto &[part, isShown] : parts) {
        if (part != nullptr)
            part->setVisible(isShown);
    }
}

void GameFrame::takeFocus()
{
    if (m_openAnnex != nullptr)
        m_openAnnex->takeFocus();
    else if (host() == nullptr)
        setup().takeFocus();
    else if (m_screen && m_page->isEndingShown())
        ending().takeFocus();
    else if (m_screen)
        m_page->takeFocus();
}

void GameFrame::describeEnding()
{
    if (m_ending == nullptr || !m_screen || !m_page->hasEnded())
        return;
    m_ending->describe({.client = m_screen->client(),
                        .avatars = m_page->avatars(),
                        .texts = m_page->endingTexts(),
                        .isKept = isKept(),
                        .isWatching = isWatching()});
}

void GameFrame::greetEnding()
{
    if (m_isOpening)
        return;
    if (isVisible() && !isWatching())
        takeFocus();
    ending().celebrate();
    announce(ending().spoken());
}

void GameFrame::playAgain()
{
    if (const auto next = host()->nextSetup())
        emit matchRequested({host()->seats(), *next, m_setup != nullptr && m_setup->drawsLots()});
    else
        emit setupRequested();
}

} // namespace sobremesa
