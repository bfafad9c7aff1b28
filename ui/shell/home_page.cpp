#include "ui/shell/home_page.h"

#include "core/storage/mirror.h"
#include "ui/shell/game_card.h"
#include "ui/shell/history_model.h"
#include "ui/shell/icons.h"
#include "ui_home_page.h"
#include "ui_save_card.h"

#include <QScrollBar>

namespace sobremesa {
namespace {

constexpr int savesAtFirst = 12;

} // namespace

HomePage::HomePage(const Services &services)
    : m_services(services), m_ui(std::make_unique<Ui::HomePage>()), m_savesShown(savesAtFirst)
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
    connect(m_ui->moreSaves, &QPushButton::clicked, this, [this] {
        m_savesShown += savesAtFirst;
        showSaves();
    });
}

HomePage::~HomePage() = default;

void HomePage::takeFocus()
{
    if (auto *resume = m_ui->savesRow->findChild<QPushButton *>("resume"))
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
    showSaves();
}

void HomePage::showSaves()
{
    if (!isVisible())
        return;
    QList<matches::Summary> saves = Saves(m_services.store).all();
    saves.removeIf(
        [&](const matches::Summary &save) { return m_services.game(save.game) == nullptr; });
    std::stable_partition(saves.begin(), saves.end(), [&](const matches::Summary &save) {
        return save.has(m_services.preferences.currentPlayer());
    });

    // The page opens before the saves have been read, with the focus where it goes if there are
    // none.
    const bool isFirstSight = !std::exchange(m_hasShownSaves, m_services.store.mirror().isLoaded());
    const QWidget *focused = window()->focusWidget();
    const bool hadFocus = m_ui->savesRow->isAncestorOf(focused) ||
                          (isFirstSight && focused == findChild<GameCard *>());
    for (QFrame *old : m_ui->savesRow->findChildren<QFrame *>("SaveCard")) {
        old->setParent(nullptr);
        old->deleteLater(); // One of its buttons may be what led here.
    }
    for (const matches::Summary &save : saves.mid(0, m_savesShown))
        m_ui->saveCards->addWidget(newSaveCard(save, *m_services.game(save.game)));
    m_ui->moreSaves->setVisible(saves.size() > m_savesShown);
    m_ui->saves->setVisible(!saves.isEmpty());
    if (const auto *card = m_ui->savesRow->findChild<QFrame *>("SaveCard")) {
        m_ui->savesScroller->setFixedHeight(
            card->sizeHint().height() +
            m_ui->savesScroller->horizontalScrollBar()->sizeHint().height() + 2);
    }
    if (hadFocus)
        takeFocus();
}

QWidget *HomePage::newSaveCard(const matches::Summary &save, const GameModule &game)
{
    auto *card = new QFrame(m_ui->savesRow);
    Ui::SaveCard ui{};
    ui.setupUi(card);
    card->ensurePolished();
    const GameTexts texts = game.texts();
    const QString people = namesIn(save);
    ui.icon->setPainter(game.paintIcon);
    ui.game->setText(texts.title);
    ui.people->setText(
        fontMetrics().elidedText(people, Qt::ElideRight, 13 * fontMetrics().height()));
    card->setToolTip(plainToolTip(QStringList{people, texts.modeTitle(save.mode),
                                              QLocale().toString(save.time, QLocale::ShortFormat)}
                                      .join(u'\n')));
    for (QPushButton *button : {ui.resume, ui.abandon})
        button->setAccessibleDescription(texts.title + u'\n' + people);
    connect(ui.resume, &QPushButton::clicked, this, [this, save] { emit continueChosen(save); });
    connect(ui.abandon, &QPushButton::clicked, this, [this, save] { emit abandonChosen(save); });
    return card;
}

} // namespace sobremesa
