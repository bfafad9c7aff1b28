#include "ui/shell/players/players_page.h"

#include "core/text/csv.h"
#include "core/text/files.h"
#include "core/text/names.h"
#include "ui/common/background.h"
#include "ui/common/dialogs.h"
#include "ui/common/exporting.h"
#include "ui/shell/players/group_menu.h"
#include "ui/shell/players/import_dialog.h"
#include "ui/shell/players/player_actions.h"
#include "ui/shell/teacher/exports.h"
#include "ui/shell/teacher/teacher_pin.h"
#include "ui_players_page.h"

#include <QClipboard>
#include <QKeyEvent>

namespace sobremesa {

PlayersPage::PlayersPage(const Services &services)
    : m_services(services),
      m_ui(std::make_unique<Ui::PlayersPage>()),
      m_model(new RosterModel(services.roster, this)),
      m_groups(new GroupMenu(services, this)),
      m_selected(services.preferences.currentPlayer())
{
    m_ui->setupUi(this);
    m_actions = new PlayerActions(services, this);
    m_ui->detailsColumn->addWidget(m_actions);
    m_ui->groups->setMenu(m_groups);
    m_ui->list->setModel(m_model);
    m_ui->list->installEventFilter(this);
    addChoices(m_emblems, *m_ui->emblems, Player::avatarCount, &Player::avatar);
    addChoices(m_colours, *m_ui->colours, Player::colourCount, &Player::colour);
    QWidget *previous = m_ui->rename;
    for (QWidget *next : m_emblems.buttons() + m_colours.buttons())
        setTabOrder(std::exchange(previous, next), next);

    connect(m_model, &RosterModel::modelReset, this, [this] { select(m_selected); });
    connect(m_ui->list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_selected = selected().id;
        showSelected();
    });
    connect(m_ui->search, &QLineEdit::textChanged, m_model, &RosterModel::setSearch);
    connect(m_ui->add, &QPushButton::clicked, this, &PlayersPage::add);
    connect(m_ui->newName, &QLineEdit::returnPressed, this, &PlayersPage::add);
    const auto rename = [this] {
        TeacherPin::guard(this, m_services.preferences, [this, name = m_ui->name->text()] {
            change([&](Player &player) { player.name = name; });
        });
    };
    connect(m_ui->rename, &QPushButton::clicked, this, rename);
    connect(m_ui->name, &QLineEdit::returnPressed, this, rename);
    connect(&m_groups->archiveSwitch(), &QAction::toggled, this, [this](bool shows) {
        m_model->showArchive(shows);
        say(shows ? tr("These are the archived players.") : QString());
    });
    connect(m_ui->record, &QPushButton::clicked, this, [this] { emit recordChosen(m_selected); });
    connect(m_ui->choose, &QPushButton::clicked, this,
            [this] { m_services.preferences.setCurrentPlayer(m_selected); });
    connect(&services.preferences, &Preferences::currentPlayerChanged, this,
            &PlayersPage::showSelected);
    connectLists();
    select(m_selected);
}

PlayersPage::~PlayersPage() = default;

void PlayersPage::connectLists()
{
    connect(m_ui->importList, &QPushButton::clicked, this, [this] {
        Dialogs::chooseFileToOpen(this, tr("Import a class list"),
                                  tr("Class lists (*.xlsx *.ods *.csv *.txt *.tsv)"),
                                  [this](const QString &path) { importFrom(path); });
    });
    connect(m_ui->pasteList, &QPushButton::clicked, this, &PlayersPage::paste);
    connect(m_ui->undoImport, &QPushButton::clicked, this,
            [this] { TeacherPin::guard(this, m_services.preferences, m_undo); });
    connect(m_ui->exportList, &QPushButton::clicked, this, [this] {
        const QString name =
            Exports::fileName({tr("Players"), m_services.roster.currentGroup()}, "csv");
        Dialogs::chooseFileToSave(this, tr("Export the roster"),
                                  tr("Class lists (*.csv *.txt *.tsv)"), name,
                                  [this](const QString &path) { exportTo(path); });
    });
}

bool PlayersPage::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress ||
        !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste))
        return Page::eventFilter(watched, event);
    paste();
    return true;
}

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
    say({});
    showSelected();
}

Player PlayersPage::selected() const
{
    return m_model->playerAt(m_ui->list->selectionModel()->selectedIndexes().value(0))
        .value_or(Player{});
}

void PlayersPage::select(PlayerId player)
{
    const QModelIndex index = m_model->indexOf(player);
    m_ui->list->selectionModel()->setCurrentIndex(index.isValid() ? index : m_model->index(0),
                                                  QItemSelectionModel::ClearAndSelect);
    showSelected();
}

void PlayersPage::showSelected()
{
    const Player player = selected();
    QList<Player> chosen;
    for (const QModelIndex &index : m_ui->list->selectionModel()->selectedIndexes())
        chosen << m_model->playerAt(index).value_or(Player{});
    m_actions->offerFor(chosen);
    m_ui->details->setCurrentWidget(chosen.size() == 1 ? m_ui->editor : m_ui->nobody);
    m_ui->advice->setText(m_ui->search->text().isEmpty()
                              ? tr("Type a name and press Add, or import a class list. "
                                   "Each player keeps their own matches and records.")
                              : tr("No name matches the search."));
    if (chosen.size() > 1)
        m_ui->advice->setText(
            tr("%Ln player(s) selected.", nullptr, static_cast<int>(chosen.size())));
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
        const qsizetype before = m_services.roster.everyone().size();
        const Player player = m_services.roster.add(m_ui->newName->text());
        const bool isNew = m_services.roster.everyone().size() > before;
        m_ui->newName->clear();
        m_ui->search->clear();
        m_groups->archiveSwitch().setChecked(false);
        select(player.id);
        say(isNew ? tr("Added.") : tr("That name is in the roster already."));
        if (before == 0)
            m_services.preferences.setCurrentPlayer(player.id);
    } catch (const Error &error) {
        say(error.message());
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

void PlayersPage::say(const QString &news)
{
    m_ui->news->setText(news);
    m_ui->undoImport->hide();
}

void PlayersPage::importFrom(const QString &path)
{
    TeacherPin::guard(this, m_services.preferences, [=, this] {
        preview(QFileInfo(path).fileName(),
                [path] { return readFile(path, CsvReader::limitInMiB); });
    });
}

void PlayersPage::paste()
{
    const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    if (text.trimmed().isEmpty() || text.size() > CsvReader::limitInMiB << 20) {
        say(tr("Copy a list of names first, and then paste it here."));
        return;
    }
    TeacherPin::guard(this, m_services.preferences, [=, this] {
        preview(tr("Pasted names"), [text] { return QByteArray(text); });
    });
}

void PlayersPage::preview(const QString &title, const std::function<QByteArray()> &read)
{
    const auto open = [read](Headway &headway) {
        QByteArray bytes = read();
        return std::pair(ListFile::open(bytes, {}, headway), bytes);
    };
    Background::run(this, tr("Reading “%1”…").arg(title),
                    tr("The list was not imported, and nothing has changed."), open,
                    [=, this](std::pair<ListFile, QByteArray> opened) {
                        auto *dialog = new ImportDialog(m_services.roster, opened.second,
                                                        std::move(opened.first), title, this);
                        connect(dialog, &QDialog::accepted, this,
                                [this, dialog] { takeImport(*dialog); });
                        dialog->open();
                    });
}

void PlayersPage::takeImport(const ImportDialog &dialog)
{
    Roster &roster = m_services.roster;
    // Copies, since the dialog plans anew as the roster changes.
    const QList<Enrolment> plan = dialog.plan();
    const QString group = dialog.group();
    const QString newGroup = groups::find(roster.groups(), group) == nullptr ? group : QString();
    m_undo = [this, plan, newGroup, before = roster.currentGroup()] {
        m_services.roster.undo(plan, newGroup);
        m_services.chooseGroup(before);
        say(tr("The import is undone. Anyone who has played since stays."));
    };
    roster.enrol(plan);
    m_services.chooseGroup(group);
    m_groups->archiveSwitch().setChecked(false);
    m_ui->search->clear();
    say(ImportReport::of(plan, {}).sentences().join(u' '));
    m_ui->undoImport->show();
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
        Exporting::write(this, failure, path, bytes, [=, this] { say(said.join(u' ')); });
    };
    m_services.store.fetch(
        this,
        [games, group = m_services.roster.currentGroup()](Database &database) {
            return exportRoster(database, games, group);
        },
        write, [=, this](const Error &error) { Dialogs::report(this, failure, error.message()); });
}

} // namespace sobremesa
