#include "app/window/cabinet.h"
#include "core/storage/matches.h"
#include "core/storage/players.h"
#include "tests/bench/launch.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QTabWidget>
#include <QTemporaryDir>

namespace sobremesa::bench {
namespace {

constexpr int resultsPerPlayer = 100;

/// Everyone in one leaderboard, which is the worst case for showing it. Each player's first result
/// is really stored, and the rest are copies of it.
void fill(const DataFolder &folder, int playerCount)
{
    const auto database = folder.open();
    const GameRules rules = allGameModules().first().rules;
    Random random(1);
    database->transaction([&] {
        for (int number = 0; number < playerCount; ++number) {
            const Player player =
                players::add(*database, QString("Peña %1").arg(random.next())).player;
            Record record = rules.newRecord({player.seated()}, {}, random.next());
            record.result = {"solo", {{Outcome::Won, {{"guesses", 1 + random.below(7)}}}}};
            matches::store(*database, record, "solo");
        }
        for (int copy = 1; copy < resultsPerPlayer; ++copy) {
            const int offset = copy * playerCount;
            database->run(
                "INSERT INTO matches SELECT number + ?, ? || id, game, mode, assisted, chosen_seed,"
                " abandoned, ended_at, record FROM matches WHERE number <= ?",
                {offset, offset, playerCount});
            database->run(
                "INSERT INTO results SELECT match + ?, seat, player, outcome, figures FROM results"
                " WHERE match <= ?",
                {offset, playerCount});
        }
        database->run("UPDATE standings SET played = ?, won = player % 100", {resultsPerPlayer});
    });
    folder.backUp(*database);
}

void openRecords(const DataFolder &folder, Language &language, std::array<Timings, 3> &times)
{
    Cabinet cabinet(folder, language);
    cabinet.window.show();
    cabinet.store.waitUntilIdle();
    QApplication::processEvents();
    const auto turn = [&](Timings &time, const char *tabs, int index) {
        time.measure([&] {
            cabinet.window.findChild<QTabWidget *>(tabs)->setCurrentIndex(index);
            QApplication::processEvents();
            cabinet.store.waitUntilIdle();
            QApplication::processEvents();
            cabinet.window.repaint();
        });
    };
    cabinet.preferences.setCurrentPlayer(cabinet.store.call([](Database &database) {
        return database.value("SELECT id FROM players LIMIT 1").toLongLong();
    }));
    turn(times[0], "tabs", cabinet.window.findChild<QTabWidget *>("tabs")->count() - 1);
    turn(times[1], "sections", 1);
    turn(times[2], "sections", 2);
}

void measure(int playerCount, Language &language)
{
    const QTemporaryDir empty;
    const QTemporaryDir full;
    fill(DataFolder(full.path()), playerCount);
    Launches without{"sobremesa", {"--data-dir", empty.path()}};
    Launches with{"sobremesa", {"--data-dir", full.path()}};
    compare(without, with);
    std::array<Timings, 3> times;
    for (int run = 0; run < 7; ++run)
        openRecords(DataFolder(full.path()), language, times);
    std::printf("%d players, %d results\n", playerCount, playerCount * resultsPerPlayer);
    std::printf("  start-up: %.1f ms, with none %.1f ms: %.2f times\n", with.time.median(),
                without.time.median(), with.time.median() / without.time.median());
    std::printf("  Records tab: %.0f ms; a player's page: %.0f ms; all matches: %.0f ms\n",
                times[0].median(), times[1].median(), times[2].median());
}

} // namespace
} // namespace sobremesa::bench

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    sobremesa::applyTheme();
    sobremesa::Language language;
    language.setCode("es");
    for (const int playerCount : {1'000, 10'000})
        sobremesa::bench::measure(playerCount, language);
}
