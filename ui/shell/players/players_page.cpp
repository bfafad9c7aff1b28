#include "ui/shell/players/players_page.h"

#include "core/storage/standings.h"
#include "core/text/csv.h"
#include "core/text/files.h"
#include "core/text/names.h"
#include "ui/common/background.h"
#include "ui/common/dialogs.h"
#include "ui/common/exporting.h"
#include "ui/shell/window/save_locks.h"
#include "ui_players_page.h"

namespace sobremesa {

PlayersPage::PlayersPage(const Services &services)
    : m_services(services),
      m_ui(std::make_unique<Ui::PlayersPage>()),
      m_model(new RosterModel(services.roster, this)),
      m_selected(services.preferences.currentPlayer())
{
    m_ui->setupUi(this);
    m_ui->list->setModel(m_model);
    addChoices(m_emblems, *m_ui->emblems, Player::avatarCount, &Player::avatar);
    addChoices(m_colours, *m_ui->colours, Player::colourCount, &Player::colour);
    QWidget *previous = m_ui->rename;
    for (QWidget *next : m_emblems.buttons() + m_colours.buttons())
        setTabOrder(std::exchange(previous, next), next);

    connect(m_model, &RosterModel::modelReset, this, [this] { select(m_selected); });
    connect(m_ui->list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        m_selected = selected().id;
        showSelected();
    });
    connect(m_ui->search, &QLineEdit::textChanged, m_model, &RosterModel::setSearch);
    connect(m_ui->add, &QPushButton::clicked, this, &PlayersPage::add);
    connect(m_ui->newName, &QLineEdit::returnPressed, this, &PlayersPage::add);
    const auto rename = [this] {
        change([this](Player &player) { player.name = m_ui->name->text(); });
    };
    connect(m_ui->rename, &QPushButton::clicked, this, rename);
    connect(m_ui->name, &QLineEdit::returnPressed, this, rename);
    connect(m_ui->remove, &QPushButton::clicked, this, &PlayersPage::askToRemove);
    connect(m_ui->record, &QPushButton::clicked, this, [this] { emit recordChosen(m_selected); });
    connect(m_ui->choose, &QPushButton::clicked, this,
            [this] { m_services.preferences.setCurrentPlayer(m_selected); });
    connect(&services.preferences, &Preferences::currentPlayerChanged, this,
            &PlayersPage::showSelected);
    connect(m_ui->importList, &QPushButton::clicked, this, [this] {
        Dialogs::chooseFileToOpen(this, tr("Import a class list"),
                                  tr("Class lists (*.csv *.txt *.tsv)"),
                                  [this](const QString &path) { importFrom(path); });
    });
    connect(m_ui->exportList, &QPushButton::clicked, this, [this] {
        Dialogs::chooseFileToSave(this, tr("Export the roster"),
                                  tr("Class lists (*.csv *.txt *.tsv)"), tr("players.csv"),
                                  [this](const QString &path) { exportTo(path); });
    });
    select(m_selected);
}

PlayersPage::~PlayersPage() = default;

void PlayersPage::addChoices(QButtonGroup &group, QGridLayout &grid, int count, int Player::*part)
{
    constexpr int perRow = 8;
    for (int choice = 0; choice < count; ++choice) {
        auto *button = new QPushButton(m_ui->editor);
        button->setCheckable(true);
        button->setProperty("role", "grows");
        button->setIconSize({32, 32});
        button->setFixedSize(44, 44);
        group.addButton(button, choice);
        grid.addWidget(button, choice / perRow, choice % perRow);
    }
    grid.setColumnStretch(perRow, 1);
    connect(&group, &QButtonGroup::idClicked, this,
            [this, part](int choice) { change([&](Player &player) { player.*part = choice; }); });
}

void PlayersPage::takeFocus()
{
    m_ui->newName->setFocus();
}

void PlayersPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->news->clear();
    showSelected();
}

Player PlayersPage::selected() const
{
    return m_model->playerAt(m_ui->list->currentIndex()).value_or(Player{});
}

void PlayersPage::select(PlayerId player)
{
    const QModelIndex index = m_model->indexOf(player);
    m_ui->list->setCurrentIndex(index.isValid() ? index : m_model->index(0));
    showSelected();
}

void PlayersPage::showSelected()
{
    const Player player = selected();
    const bool anyone = player.id != noPlayer;
    m_ui->details->setCurrentWidget(anyone ? m_ui->editor : m_ui->nobody);
    m_ui->advice->setText(m_ui->search->text().isEmpty()
                              ? tr("Type a name and press Add, or import a class list. "
                                   "Each player keeps their own matches and records.")
                              : tr("No name matches the search."));
    m_ui->name->setText(player.name);
    m_ui->name->setCursorPosition(0);
    m_ui->problem->clear();
    m_ui->portrait->setPainter([avatar = Avatar(player)](QPainter &painter, const QRectF &rect) {
        avatar.paint(painter, rect);
    });
    const bool isCurrent = player.id == m_services.preferences.currentPlayer();
    m_ui->choose->setEnabled(!isCurrent);
    m_ui->choose->setText(isCurrent ? tr("Playing now") : tr("Choose to play"));

    const auto showChoices = [&](QButtonGroup &group, int Player::*part, const QStringList &names) {
        for (int choice = 0; choice < names.size(); ++choice) {
            Player variant = player;
            variant.*part = choice;
            QAbstractButton *button = group.button(choice);
            button->setIcon(Avatar(variant).icon());
            button->setToolTip(names[choice]);
            button->setAccessibleName(names[choice]);
        }
        group.button(player.*part)->setChecked(true);
    };
    showChoices(m_emblems, &Player::avatar, Avatar::emblemNames());
    showChoices(m_colours, &Player::colour, Avatar::colourNames());
}

void PlayersPage::add()
{
    try {
        const qsizetype before = m_services.roster.players().size();
        const Player player = m_services.roster.add(m_ui->newName->text());
        const bool isNew = m_services.roster.players().size() > before;
        m_ui->newName->clear();
        m_ui->search->clear();
        select(player.id);
        m_ui->news->setText(isNew ? tr("Added.") : tr("That name is in the roster already."));
        if (before == 0)
            m_services.preferences.setCurrentPlayer(player.id);
    } catch (const Error &error) {
        m_ui->news->setText(error.message());
    }
}

void PlayersPage::change(const std::function<void(Player &)> &edit)
{
    Player player = selected();
    edit(player);
    try {
        m_services.roster.update(player);
    } catch (const Error &error) {
        m_ui->problem->setText(error.message());
    }
}

void PlayersPage::askToRemove()
{
    const Player player = selected();
    const auto countResults = [player](Database &database) {
        int results = 0;
        for (const auto &standing : standings::ofPlayer(database, player.id))
            results += standing.played + standing.markedPlayed;
        return results;
    };
    m_services.store.fetch(
        this, countResults, [this, player](int results) { confirmRemoval(player, results); },
        [this](const Error &error) {
            Dialogs::report(this, tr("The player cannot be removed."), error.message());
        },
        Store::Deadline::Soon);
}

void PlayersPage::confirmRemoval(const Player &player, int results)
{
    const auto saves = static_cast<int>(Saves(m_services.store).ofPlayer(player.id).size());
    const QStringList detail{tr("This cannot be undone. With the player go:"),
                             "• " + tr("%Ln result(s)", nullptr, results),
                             "• " + tr("%Ln unfinished match(es)", nullptr, saves),
                             "• " + tr("their bests, streaks and unlocked levels")};
    const auto remove = [this, player] {
        SaveLocks::take(this, m_services.store, Saves(m_services.store).ofPlayer(player.id),
                        tr("The player cannot be removed."), [=, this](const Saves::Locks &locks) {
                            m_services.roster.removeLocked(player.id, locks);
                        });
    };
    Dialogs::ask(this, tr("Remove %1?").arg(isolated(player.name)), detail.join(u'\n'),
                 {{tr("Remove"), remove, true}});
}

void PlayersPage::importFrom(const QString &path)
{
    Background::run(
        this, tr("Reading “%1”…").arg(QFileInfo(path).fileName()),
        tr("The list was not imported, and nothing has changed."),
        [path](Headway &headway) {
            return readClassList(readFile(path, CsvReader::limitInMiB), headway);
        },
        [this](const ClassList &list) {
            m_ui->news->setText(m_services.roster.importList(list).sentences().join(u' '));
        });
}

void PlayersPage::exportTo(const QString &path)
{
    QStringList games;
    for (const GameModule &game : m_services.games)
        games.append(game.rules.id);
    const QString failure = tr("The roster was not exported.");
    const auto write = [=, this](const QByteArray &bytes) {
        QStringList said{tr("The roster was saved as “%1”.").arg(QFileInfo(path).fileName())};
        if (!m_services.store.health().notSavingBecause.isEmpty() &&
            !m_services.store.unsaved().isEmpty())
            said << tr("It may lack what is still waiting to be saved.");
        Exporting::write(this, failure, path, bytes,
                         [=, this] { m_ui->news->setText(said.join(u' ')); });
    };
    m_services.store.fetch(
        this, [games](Database &database) { return exportRoster(database, games); }, write,
        [=, this](const Error &error) { Dialogs::report(this, failure, error.message()); });
}

} // namespace sobremesa
