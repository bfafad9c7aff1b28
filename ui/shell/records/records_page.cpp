#include "ui/shell/records/records_page.h"

#include "core/match/ranking.h"
#include "core/storage/mirror.h"
#include "ui/shell/records/class_sheet.h"
#include "ui/shell/records/player_record.h"
#include "ui/shell/records/scope_bar.h"
#include "ui/shell/teacher/exports.h"
#include "ui_records_page.h"

#include <QShowEvent>

namespace sobremesa {

RecordsPage::RecordsPage(const Services &services)
    : m_services(services),
      m_ui(std::make_unique<Ui::RecordsPage>()),
      m_history(services, nullptr),
      m_player(new PlayerRecord(services, this)),
      m_sheet(new ClassSheet(services, this)),
      m_scope(new ScopeBar(services, this)),
      m_boardRead(services.store)
{
    m_ui->setupUi(this);
    m_ui->byPlayer->layout()->addWidget(m_player);
    m_ui->sections->addTab(m_sheet, {});
    m_ui->historyColumn->insertWidget(0, m_scope);
    m_ui->board->setModel(&m_board);
    m_ui->allMatches->setModel(&m_history);

    connect(m_ui->sections, &QTabWidget::currentChanged, this, &RecordsPage::refresh);
    connect(m_ui->game, &QComboBox::activated, this, [this] {
        m_hasBoard = true;
        listBoards(m_ui->game->currentData().toString(), {});
        refresh();
    });
    connect(m_ui->mode, &QComboBox::activated, this, [this] {
        m_hasBoard = true;
        refresh();
    });
    connect(m_ui->board, &Table::activated, this,
            [this](const QModelIndex &index) { showPlayer(m_board.playerAt(index.row())); });
    const auto watch = [this] {
        if (const QModelIndex index = m_ui->allMatches->currentIndex(); index.isValid())
            emit watchChosen(m_history.idAt(index.row()));
    };
    connect(m_ui->allMatches, &Table::activated, this, watch);
    connect(m_ui->watch, &QPushButton::clicked, this, watch);
    connect(m_scope, &ScopeBar::changed, this, &RecordsPage::refresh);
    connect(m_ui->exportHistory, &QPushButton::clicked, this,
            [this] { Exports::everyResult(this, m_services, m_scope->scope()); });
    connect(m_sheet, &ClassSheet::playerChosen, this, &RecordsPage::showPlayer);
    connect(m_player, &PlayerRecord::watchChosen, this, &RecordsPage::watchChosen);
    connect(&services.roster, &Roster::playersChanged, this, &RecordsPage::refresh);
    connect(&services.store, &Store::replaced, this, &RecordsPage::refresh);
    connect(&services.store, &Store::healthChanged, this, &RecordsPage::refresh);
    connect(&services.store.mirror(), &Mirror::resultStored, this, &RecordsPage::refresh);
    connect(&m_history, &HistoryModel::shown, this, [this] {
        const matches::Scope scope = m_scope->scope();
        const bool isNarrowed = !scope.game.isEmpty() || scope.from.isValid();
        m_ui->allMatches->setAdvice(m_history.reading().adviceOr(
            isNarrowed ? tr("No match fits those choices.")
                       : tr("Finish a match, and you can watch it again from here.")));
        m_ui->exportHistory->setEnabled(m_history.rowCount({}) > 0);
        m_ui->allMatches->selectRow(0);
        m_ui->watch->setEnabled(m_history.rowCount({}) > 0);
    });
    listBoards({}, {});
}

RecordsPage::~RecordsPage() = default;

void RecordsPage::takeFocus()
{
    m_ui->sections->setFocus();
}

void RecordsPage::showPlayer(PlayerId player)
{
    m_player->showPlayer(player);
    m_ui->sections->setCurrentWidget(m_ui->byPlayer);
}

void RecordsPage::retranslate()
{
    m_ui->retranslateUi(this);
    listBoards(m_ui->game->currentData().toString(), m_ui->mode->currentData().toString());
    refresh();
}

void RecordsPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_hasBoard = m_hasBoard && event->spontaneous();
    refresh();
}

void RecordsPage::listBoards(const QString &game, const QString &mode)
{
    m_ui->game->clear();
    for (const GameModule &each : m_services.games)
        m_ui->game->addItem(drawnIcon(each.paintIcon), each.texts().title, each.rules.id);
    m_ui->game->setCurrentIndex(std::max(m_ui->game->findData(game), 0));
    m_ui->mode->clear();
    for (const GameMode &each : m_services.games[m_ui->game->currentIndex()].texts().modes) {
        if (isCounted(m_ui->game->currentData().toString(), each.id))
            m_ui->mode->addItem(each.title, each.id);
    }
    m_ui->mode->setCurrentIndex(std::max(m_ui->mode->findData(mode), 0));
}

/// Only the section in sight is read.
void RecordsPage::refresh()
{
    if (!isVisible())
        return;
    const int sheet = m_ui->sections->indexOf(m_sheet);
    m_ui->sections->setTabText(sheet, tr("Class sheet"));
    if (const bool hasGroups = !m_services.roster.groups().isEmpty();
        m_ui->sections->isTabVisible(sheet) != hasGroups)
        m_ui->sections->setTabVisible(sheet, hasGroups);
    if (m_ui->sections->currentWidget() == m_sheet)
        m_sheet->refresh();
    else if (m_ui->sections->currentWidget() == m_ui->byPlayer)
        m_player->refresh();
    else if (m_ui->sections->currentWidget() == m_ui->history)
        m_history.show(noPlayer, m_scope->scope());
    else
        readBoard();
}

void RecordsPage::readBoard()
{
    struct Board {
        std::optional<std::pair<QString, QString>> latest;
        bool hasResults = false;
        QList<standings::Standing> standings;
    };
    const auto read = [chosen = std::pair(m_ui->game->currentData().toString(),
                                          m_ui->mode->currentData().toString()),
                       hasBoard = m_hasBoard](Database &database) {
        return hasBoard
                   ? Board{.standings = standings::inMode(database, chosen.first, chosen.second)}
                   : Board{standings::lastPlayedBoard(database),
                           !matches::ended(database, {.most = 1}).isEmpty()};
    };
    m_boardRead.ask(read, [this](const Board &board) {
        if (board.latest) {
            m_hasBoard = true;
            listBoards(board.latest->first, board.latest->second);
            // Guests' and marked matches are on no board.
            if (board.latest->first.isEmpty() && board.hasResults &&
                m_ui->sections->currentWidget() == m_ui->boards)
                m_ui->sections->setCurrentWidget(m_ui->history);
            refresh();
            return;
        }
        m_ui->board->setAdvice(m_boardRead.adviceOr(
            tr("Nobody is here yet. Choose a player, and finish a match in this mode.")));
        QList<standings::Standing> offered = board.standings;
        offered.removeIf(
            [this](const auto &one) { return !m_services.roster.offers(one.player.id); });
        m_board.show(m_services.games[m_ui->game->currentIndex()],
                     m_ui->mode->currentData().toString(), offered);
    });
}

} // namespace sobremesa
