#include "ui/shell/players/player_actions.h"

#include "core/storage/standings.h"
#include "core/text/names.h"
#include "ui/common/dialogs.h"
#include "ui/shell/players/group_menu.h"
#include "ui/shell/players/roster_model.h"
#include "ui/shell/teacher/teacher_pin.h"
#include "ui/shell/window/save_locks.h"
#include "ui_player_actions.h"

namespace sobremesa {

PlayerActions::PlayerActions(const Services &services, QWidget *parent)
    : QWidget(parent), m_services(services), m_ui(std::make_unique<Ui::PlayerActions>())
{
    m_ui->setupUi(this);
    auto *menu = new QMenu(this);
    m_ui->toGroup->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillGroups(*menu); });
    connect(m_ui->archive, &QPushButton::clicked, this, [this] {
        changeEach(
            [isArchived = !std::ranges::all_of(m_players, &Player::isArchived)](Player player) {
                player.isArchived = isArchived;
                return player;
            });
    });
    connect(m_ui->mergeTwo, &QPushButton::clicked, this,
            [this] { guard([this] { askToMerge(); }); });
    connect(m_ui->remove, &QPushButton::clicked, this,
            [this] { guard([this] { askToRemove(); }); });
}

PlayerActions::~PlayerActions() = default;

void PlayerActions::offerFor(const QList<Player> &players)
{
    m_players = players;
    m_ui->retranslateUi(this);
    const bool hasGroups = !m_services.roster.groups().isEmpty();
    const bool areArchived = std::ranges::all_of(players, &Player::isArchived);
    m_ui->toGroup->setVisible(hasGroups);
    m_ui->archive->setText(areArchived ? tr("Bring back") : tr("Archive"));
    m_ui->archive->setVisible(hasGroups || players.size() > 1 || areArchived);
    m_ui->mergeTwo->setVisible(players.size() == 2);
    setVisible(!players.isEmpty());
}

void PlayerActions::guard(const std::function<void()> &act)
{
    TeacherPin::guard(this, m_services.preferences, act);
}

void PlayerActions::fillGroups(QMenu &menu)
{
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    const QString current = m_services.roster.currentGroup();
    QMenu *moving = menu.addMenu(tr("Move to"));
    QMenu *adding = menu.addMenu(tr("Add to"));
    QMenu *leaving = menu.addMenu(tr("Take out of"));
    // From the group in sight, or from all of theirs.
    const auto outOf = [](const QString &group, Player player) {
        player.groups.removeIf(
            [&](const QString &name) { return group.isEmpty() || name == group; });
        return player;
    };
    for (const Group &group : m_services.roster.groups()) {
        const QString name = group.name;
        const auto offer = [&](QMenu *where, const std::function<Player(Player)> &change) {
            where->addAction(GroupMenu::label(name), this, [this, change] { changeEach(change); });
        };
        if (!group.isArchived && name != current) {
            offer(moving,
                  [=](const Player &player) { return withGroup(outOf(current, player), name); });
            offer(adding, [=](const Player &player) { return withGroup(player, name); });
        }
        if (std::ranges::any_of(m_players,
                                [&](const Player &player) { return player.groups.contains(name); }))
            offer(leaving, std::bind_front(outOf, name));
    }
    for (QMenu *part : {moving, adding, leaving})
        part->setEnabled(!part->isEmpty());
}

void PlayerActions::changeEach(const std::function<Player(Player)> &change)
{
    QList<Player> changed;
    std::ranges::transform(m_players, std::back_inserter(changed), change);
    guard([this, changed] {
        Dialogs::attempt(this, tr("Nobody was moved."), [&] { m_services.roster.place(changed); });
    });
}

void PlayerActions::askToMerge()
{
    if (m_players.size() != 2)
        return;
    QList<Dialogs::Answer> answers;
    for (const int kept : {0, 1}) {
        const auto merge = [this, from = m_players[1 - kept].id, into = m_players[kept].id] {
            Dialogs::attempt(this, tr("They were not merged."),
                             [&] { m_services.roster.join(from, into); });
        };
        answers.append(
            {GroupMenu::label(shortened(RosterModel::withGroups(m_players[kept]))), merge, true});
    }
    Dialogs::ask(
        this,
        tr("Are %1 and %2 one person?")
            .arg(RosterModel::withGroups(m_players[0]), RosterModel::withGroups(m_players[1])),
        tr("Their results, matches and groups will be joined, and this cannot be undone. Choose the name that stays."),
        answers);
}

void PlayerActions::askToRemove()
{
    const auto countResults = [players = m_players](Database &database) {
        int results = 0;
        for (const Player &player : players) {
            for (const auto &standing : standings::ofPlayer(database, player.id))
                results += standing.played + standing.markedPlayed;
        }
        return results;
    };
    m_services.store.fetch(
        this, countResults,
        [this, players = m_players](int results) { confirmRemoval(players, results); },
        [this](const Error &error) {
            Dialogs::report(this, tr("The player cannot be removed."), error.message());
        },
        Store::Deadline::Soon);
}

void PlayerActions::confirmRemoval(const QList<Player> &players, int results)
{
    QList<PlayerId> ids;
    std::ranges::transform(players, std::back_inserter(ids), &Player::id);
    const auto theirSaves = [this, ids] {
        QMap<QString, matches::Summary> saves;
        for (const PlayerId id : ids) {
            for (const matches::Summary &save : Saves(m_services.store).ofPlayer(id))
                saves.insert(save.id, save);
        }
        return saves.values();
    };
    const bool isOne = players.size() == 1;
    const QStringList detail{
        isOne ? tr("This cannot be undone. With the player go:")
              : tr("This cannot be undone. With them go:"),
        "• " + tr("%Ln result(s)", nullptr, results),
        "• " + tr("%Ln unfinished match(es)", nullptr, static_cast<int>(theirSaves().size())),
        "• " + tr("their bests, streaks and unlocked levels")};
    const auto remove = [=, this] {
        SaveLocks::take(
            this, m_services.store, theirSaves(), tr("The player cannot be removed."),
            [=, this](const Saves::Locks &locks) { m_services.roster.removeLocked(ids, locks); });
    };
    Dialogs::ask(this,
                 isOne ? tr("Remove %1?").arg(isolated(players.first().name))
                       : tr("Remove %Ln player(s)?", nullptr, static_cast<int>(players.size())),
                 detail.join(u'\n'), {{tr("Remove"), remove, true}});
}

} // namespace sobremesa
