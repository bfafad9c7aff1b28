#include "ui/shell/home/home_page.h"

#include "core/storage/mirror.h"
#include "ui/shell/home/game_card.h"
#include "ui/shell/window/icons.h"
#include "ui/shell/window/unfinished.h"
#include "ui_home_page.h"

#include <QPushButton>

namespace sobremesa {

HomePage::HomePage(const Services &services)
    : m_services(services), m_ui(std::make_unique<Ui::HomePage>())
{
    m_ui->setupUi(this);
    m_ui->mark->setPainter(icons::cup);
    QWidget *previous = m_ui->player;
    for (const GameModule &game : services.games) {
        auto *card = new GameCard(game, this);
        card->retranslate();
        m_ui->cards->addWidget(card);
        setTabOrder(std::exchange(previous, card), card);
        connect(card, &GameCard::clicked, this,
                [this, id = game.rules.id] { emit gameChosen(id); });
    }

    Preferences &preferences = services.preferences;
    m_ui->player->setPlayers(services.roster);
    m_ui->player->setChoice(preferences.currentPlayer());
    connect(m_ui->player, &PlayerBox::chosen, &preferences, &Preferences::setCurrentPlayer);
    connect(&preferences, &Preferences::currentPlayerChanged, this, [this] {
        m_ui->player->setChoice(m_services.preferences.currentPlayer());
        showSaves();
    });
    connect(&services.store.mirror(), &Mirror::savesChanged, this, &HomePage::showSaves);
    connect(&services.roster, &Roster::playersChanged, this, &HomePage::showSaves);
    connect(m_ui->saves, &ResumeOffer::resumeChosen, this, &HomePage::continueChosen);
    connect(m_ui->saves, &ResumeOffer::abandonChosen, this, &HomePage::abandonChosen);
    m_ui->tonight->setUp(services.forPages(), QBoxLayout::LeftToRight);
}

HomePage::~HomePage() = default;

void HomePage::takeFocus()
{
    if (auto *resume = m_ui->saves->findChild<QPushButton *>("resume"))
        resume->setFocus();
    else
        findChild<GameCard *>()->setFocus();
}

void HomePage::retranslate()
{
    m_ui->retranslateUi(this);
    for (GameCard *card : findChildren<GameCard *>())
        card->retranslate();
    showSaves();
}

void HomePage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_ui->tonight->refresh();
    showSaves();
}

void HomePage::showSaves()
{
    if (!isVisible())
        return;
    // The page opens before the saves have been read, with the focus where it goes if there are
    // none.
    const bool isFirstSight = !std::exchange(m_hasShownSaves, m_services.store.mirror().isLoaded());
    const QWidget *focused = window()->focusWidget();
    const bool hadFocus =
        m_ui->saves->isAncestorOf(focused) || (isFirstSight && focused == findChild<GameCard *>());
    m_ui->saves->setMatches(unfinishedMatches(m_services, nullptr));
    if (hadFocus)
        takeFocus();
}

} // namespace sobremesa
