#include "ui/shell/records/player_record.h"

#include "ui/shell/records/leaderboard.h"
#include "ui_player_record.h"

namespace sobremesa {

using standings::Standing;

PlayerRecord::PlayerRecord(const Services &services, QWidget *parent)
    : QWidget(parent),
      m_services(services),
      m_ui(std::make_unique<Ui::PlayerRecord>()),
      m_history(services, nullptr),
      m_standingsRead(services.store),
      m_progressRead(services.store)
{
    m_ui->setupUi(this);
    m_ui->standings->setModel(&m_table);
    m_ui->ownMatches->setModel(&m_history);
    m_ui->whose->setPlayers(services.roster);
    m_ui->whose->setChoice(services.preferences.currentPlayer());
    connect(&services.preferences, &Preferences::currentPlayerChanged, this,
            [this] { showPlayer(m_services.preferences.currentPlayer()); });
    connect(m_ui->whose, &PlayerBox::chosen, this, &PlayerRecord::refresh);
    connect(m_ui->standings->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &PlayerRecord::readProgress);
    connect(&m_history, &HistoryModel::shown, this, [this] {
        m_ui->ownMatches->setAdvice(m_history.reading().adviceOr(advice()));
        m_ui->ownMatches->selectRow(0);
        m_ui->watchOwn->setEnabled(m_history.rowCount({}) > 0);
    });
    const auto watch = [this] {
        if (const QModelIndex index = m_ui->ownMatches->currentIndex(); index.isValid())
            emit watchChosen(m_history.idAt(index.row()));
    };
    connect(m_ui->ownMatches, &Table::activated, this, watch);
    connect(m_ui->watchOwn, &QPushButton::clicked, this, watch);
}

PlayerRecord::~PlayerRecord() = default;

void PlayerRecord::showPlayer(PlayerId player)
{
    m_ui->whose->setChoice(player);
    refresh();
}

void PlayerRecord::refresh()
{
    m_ui->retranslateUi(this);
    const PlayerId player = m_ui->whose->choice();
    if (player == noPlayer)
        m_history.showNone();
    else
        m_history.show(player);
    m_standingsRead.ask(
        [player](Database &database) { return standings::ofPlayer(database, player); },
        [this](const QList<Standing> &read) {
            showStandings(read);
            readProgress();
        });
}

QString PlayerRecord::advice() const
{
    return m_ui->whose->choice() == noPlayer
               ? tr("Guests keep no record. Choose a player above.")
               : tr("Nothing yet. Finish a match, and it will appear here.");
}

void PlayerRecord::showStandings(const QList<Standing> &read)
{
    m_ui->standings->setAdvice(m_standingsRead.adviceOr(advice()));
    m_table.setTable(0, {});
    m_standings = read;
    m_standings.removeIf(
        [&](const Standing &standing) { return m_services.game(standing.game) == nullptr; });
    std::ranges::stable_sort(
        m_standings, {}, [&](const Standing &standing) { return m_services.game(standing.game); });

    const auto game = [this](int row) { return m_services.game(m_standings[row].game); };
    const auto count = [this](const QString &title, int Standing::*plain, int Standing::*marked) {
        return TableModel::Column{title,
                                  [=, this](int row) {
                                      return QLocale().toString(m_standings[row].*plain +
                                                                m_standings[row].*marked);
                                  },
                                  true};
    };
    const auto streak = [=, this](const QString &title, int Standing::*member) {
        return TableModel::Column{
            title,
            [=, this](int row) {
                const bool counts = !game(row)->isPureChance(m_standings[row].mode);
                return counts ? QLocale().toString(m_standings[row].*member) : QString("–");
            },
            true};
    };
    const auto bests = [=, this](int row) {
        QStringList said;
        for (const RankedFigure &figure : game(row)->texts().bests) {
            if (const auto best = bestOf(m_standings[row], figure))
                said << QString("%1: %2").arg(figure.title, figure.text(*best));
        }
        return said.join(" · ");
    };
    m_table.setTable(
        static_cast<int>(m_standings.size()),
        {{tr("Game"), [=](int row) { return game(row)->texts().title; }, false,
          [=](int row) { return drawnIcon(game(row)->paintIcon); }},
         {tr("Mode"),
          [=, this](int row) { return game(row)->texts().modeTitle(m_standings[row].mode); }},
         count(tr("Played"), &Standing::played, &Standing::markedPlayed),
         count(tr("Won"), &Standing::won, &Standing::markedWon),
         streak(tr("Streak"), &Standing::streak),
         streak(tr("Best streak"), &Standing::bestStreak),
         {tr("Bests"), bests}});
    m_ui->standings->selectRow(0);
}

void PlayerRecord::readProgress()
{
    const Standing standing = m_standings.value(m_ui->standings->currentIndex().row());
    if (standing.game.isEmpty()) {
        m_progressRead.cancel();
        showProgress(standing, {});
        return;
    }
    const matches::Filter filter{
        .player = standing.player.id, .game = standing.game, .mode = standing.mode, .most = 60};
    m_progressRead.ask([filter](Database &database) { return matches::ended(database, filter); },
                       [this, standing](const QList<matches::Summary> &played) {
                           showProgress(standing, played);
                       });
}

void PlayerRecord::showProgress(const Standing &standing, QList<matches::Summary> played)
{
    Plot::Content plot{.title = tr("Progress"),
                       .x = {.title = tr("Latest matches, oldest first (hollow: not won)")},
                       .series = {{.kind = PlotSeries::Kind::MarkedLine}},
                       .whenEmpty = m_progressRead.adviceOr(tr("Nothing to plot yet."))};
    const GameModule *game = m_services.game(standing.game);
    const RankedFigure figure = game == nullptr || game->isPureChance(standing.mode)
                                    ? RankedFigure{}
                                    : game->texts().progress;
    if (game != nullptr && figure.key.isEmpty())
        plot.whenEmpty = tr("A game of pure chance has no progress to plot.");
    if (!figure.key.isEmpty()) {
        plot.title = QString("%1 · %2").arg(game->texts().title, figure.title);
        plot.y = {.title = figure.title,
                  .format = [figure](qreal value) { return figure.text(qRound64(value)); }};
        std::ranges::reverse(played);
        for (const matches::Summary &match : played) {
            const SeatResult &own =
                std::ranges::find(match.people, standing.player.id, &matches::Part::player)->result;
            if (!own.figures.contains(figure.key))
                continue;
            const qint64 value = own.figures[figure.key];
            const QStringList words{figure.text(value),
                                    HistoryModel::outcomeText(match, standing.player.id),
                                    QLocale().toString(match.time, QLocale::ShortFormat)};
            QList<PlotPoint> &points = plot.series.first().points;
            points.append({static_cast<qreal>(points.size() + 1), static_cast<qreal>(value),
                           own.outcome != Outcome::Won, words.join(u'\n')});
        }
    }
    m_ui->progress->setContent(plot);
}

} // namespace sobremesa
