#include "app/cli/command.h"
#include "app/cli/monopolio_rules.h"
#include "core/monopolio/exact.h"
#include "core/monopolio/figures.h"
#include "core/monopolio/negocios/tournament.h"
#include "core/monopolio/simulation.h"
#include "core/monopolio/wording.h"
#include "core/text/files.h"
#include "core/text/json_reader.h"

#include <QJsonArray>

namespace sobremesa::cli {
namespace {

using namespace monopolio;

QString shareWithInterval(qint64 count, qint64 total)
{
    const Share of = Share::of(count, total);
    return QString("%1 (%2 – %3)")
        .arg(Wording::percent(of.value, 2), Wording::percent(of.low, 2),
             Wording::percent(of.high, 2));
}

void reportSeats(Call &call, const Tally &tally)
{
    const auto share = [&](qint64 count) { return shareWithInterval(count, tally.games()); };
    const Tally::Period end = tally.periods().back();
    QJsonArray bankruptcies;
    QJsonArray victories;
    QJsonArray balances;
    for (int seat = 0; seat < playerCount; ++seat) {
        bankruptcies.append(tally.bankruptcies()[seat]);
        victories.append(tally.wins()[seat]);
        balances.append(end.balances[seat].mean);
        call.say(Cli::tr("%1: bankrupt %2, wins %3, mean balance %4")
                     .arg(Wording::player({seat}), share(tally.bankruptcies()[seat]),
                          share(tally.wins()[seat]),
                          Wording::money(qRound64(end.balances[seat].mean))));
    }
    call.say(Cli::tr("The ranges are 95% intervals."));
    if (tally.bankruptcies() == Tally::PerSeat{})
        call.say(Cli::tr(
            "Nobody is bankrupt. With --then-inflation the game goes on until someone is."));
    call.set("bankruptcies", bankruptcies);
    call.set("wins", victories);
    call.set("mean_balances", balances);
}

void reportTally(Call &call, const Tally &tally)
{
    call.say(Cli::tr("Games: %L1").arg(tally.games()));
    call.say(Cli::tr("Mean rounds: %L1").arg(tally.meanRounds(), 0, 'f', 2));
    const auto extreme = [&](const char *key, const QString &words, Tally::Game game) {
        call.say(words.arg(game.rounds).arg(game.index));
        call.set(key, QJsonObject{{"rounds", game.rounds}, {"index", game.index}});
    };
    extreme("shortest", Cli::tr("Fewest rounds: %L1 (--index %2)"), tally.shortest());
    extreme("longest", Cli::tr("Most rounds: %L1 (--index %2)"), tally.longest());
    reportSeats(call, tally);
    QJsonArray landings;
    for (int square = 1; square <= squareCount; ++square)
        landings.append(tally.landings({square}));
    call.set("games", tally.games());
    call.set("turns", tally.turns());
    call.set("mean_rounds", tally.meanRounds());
    call.set("landings", landings);
}

void simulateMonopolio(Call &call)
{
    constexpr int progressMilliseconds = 100;
    const Arguments &options = call.options();
    const int threads = call.threads();
    const QString figuresPath = options.has("figures") ? options.text("figures") : QString();
    const Experiment experiment{.settings = settingsFrom(options),
                                .thenInflation = options.has("then-inflation"),
                                .games = options.integer("games", 1, Experiment::mostGames),
                                .seed = call.seed()};
    Simulation simulation(experiment, threads);
    while (!simulation.wait(QDeadlineTimer(progressMilliseconds)))
        call.showProgress(simulation.tally().games(), experiment.games);
    call.showProgress(experiment.games, experiment.games);
    reportTally(call, simulation.tally());
    if (!figuresPath.isEmpty())
        writeFile(figuresPath, figuresCsv(experiment, simulation.tally(), exportLocale(options)));
}

/// The chain cannot tell whether anyone runs short, so a few games are played to see.
void reportWhetherItHolds(Call &call, const Options &settings)
{
    constexpr qint64 roundsToTry = 1'000'000;
    const Experiment trial{.settings = settings,
                           .games = std::clamp<qint64>(roundsToTry / settings.rounds, 1, 10'000)};
    Tally tally(trial);
    tally.playGames(trial, 0, trial.games);
    const bool holds = tally.solventRounds(trial) == settings.rounds;
    call.set("holds", holds);
    call.say(Cli::tr("These figures suppose that nobody runs short of money."));
    call.say(
        holds ? Cli::tr("Nobody did in %Ln trial game(s).", nullptr, static_cast<int>(trial.games))
              : Cli::tr("They do not hold for these rules: a trial game had a bankruptcy in "
                        "round %L1. Use monopolio simulate.")
                    .arg(tally.shortest().rounds));
}

void giveExactFigures(Call &call)
{
    if (call.options().has("then-inflation")) {
        throw UsageError(Cli::tr("--then-inflation plays on to a bankruptcy, and the exact figures "
                                 "suppose that there is none."));
    }
    const Options settings = settingsFrom(call.options());
    ExactFigures exact(settings);
    exact.advanceTo(settings.rounds);
    call.say(Cli::tr("Rounds played: %L1").arg(settings.rounds));
    QJsonArray balances;
    for (int seat = 0; seat < playerCount; ++seat) {
        balances.append(exact.meanBalances()[seat]);
        call.say(Cli::tr("%1: mean balance $%L2")
                     .arg(Wording::player({seat}))
                     .arg(exact.meanBalances()[seat], 0, 'f', 3));
    }
    QJsonArray shares;
    for (int square = 1; square <= squareCount; ++square) {
        shares.append(exact.landingShare({square}));
        call.say(Cli::tr("Square %1: %L2 of the landings")
                     .arg(square)
                     .arg(exact.landingShare({square}), 0, 'f', 6));
    }
    call.set("rounds", settings.rounds);
    call.set("mean_balances", balances);
    call.set("landing_shares", shares);
    reportWhetherItHolds(call, settings);
}

void playNegocios(Call &call)
{
    using negocios::levelIds;
    constexpr qint64 mostMatches = 1'000'000'000;
    const QList<int> levels = call.seatLevels({levelIds.begin(), levelIds.end()});
    if (levels.size() != playerCount)
        throw UsageError(Cli::tr("--seats must name four players, not %1.").arg(levels.size()));
    negocios::Tournament tournament{.matches = call.options().integer("matches", 1, mostMatches)};
    for (int seat = 0; seat < playerCount; ++seat)
        tournament.levels[seat] = static_cast<negocios::Level>(levels[seat]);
    const int threads = call.threads();
    tournament.seed = call.seed();
    const qint64 matches = tournament.matches;
    const auto totals =
        tournament.play(threads, [&](qint64 done) { call.showProgress(done, matches); });

    const double meanRounds = static_cast<double>(totals.rounds) / static_cast<double>(matches);
    call.say(Cli::tr("Games: %L1").arg(matches));
    call.say(Cli::tr("Mean rounds: %L1").arg(meanRounds, 0, 'f', 2));
    QJsonArray victories;
    QJsonArray bankruptcies;
    QJsonArray intervals;
    QJsonArray shares;
    for (int seat = 0; seat < playerCount; ++seat) {
        const Share won = Share::of(totals.wins[seat], matches);
        victories.append(totals.wins[seat]);
        bankruptcies.append(totals.bankruptcies[seat]);
        shares.append(static_cast<double>(totals.twelfths[seat]) / 12 /
                      static_cast<double>(matches));
        intervals.append(QJsonArray{won.low, won.high});
        call.say(Cli::tr("Seat %1 (%2): wins %3, bankrupt %4")
                     .arg(QString::number(seat + 1), idOf(tournament.levels[seat], levelIds),
                          shareWithInterval(totals.wins[seat], matches),
                          shareWithInterval(totals.bankruptcies[seat], matches)));
    }
    call.say(Cli::tr("The ranges are 95% intervals."));
    call.set("matches", matches);
    call.set("wins", victories);
    call.set("win_shares", shares);
    call.set("intervals", intervals);
    call.set("bankruptcies", bankruptcies);
    call.set("mean_rounds", meanRounds);
}

} // namespace

QList<Command> monopolioCommands()
{
    return {
        {"monopolio simulate",
         {},
         QStringList{"--games N"} + rulesOptions() +
             QStringList{"[--seed N]", "[--threads N]", "[--figures FILE]",
                         "[--system-separators]"},
         QT_TRANSLATE_NOOP("Cli", "Play many games, and say who goes bankrupt and who wins."),
         simulateMonopolio},
        {"monopolio exact",
         {},
         rulesOptions(),
         QT_TRANSLATE_NOOP("Cli", "Work out the true mean balances and shares of the landings."),
         giveExactFigures},
        {"monopolio match",
         {},
         {"--seats LIST", "--matches N", "[--seed N]", "[--threads N]"},
         QT_TRANSLATE_NOOP("Cli",
                           "Play Negocios between four of easy, normal, hard, greedy and miser."),
         playNegocios}};
}

} // namespace sobremesa::cli
