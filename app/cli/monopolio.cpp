#include "app/cli/command.h"
#include "core/monopolio/figures.h"
#include "core/monopolio/ledger.h"
#include "core/monopolio/simulation.h"
#include "core/monopolio/wording.h"
#include "core/text/files.h"

#include <QJsonArray>

namespace sobremesa::cli {
namespace {

using namespace monopolio;

QString optionOf(const SettingRange &range)
{
    return QString(range.key).replace(u'_', u'-');
}

Options settingsFrom(const Arguments &options)
{
    const bool inflation =
        options.has("rules") && options.oneOf("rules", {"original", "inflation"}) == "inflation";
    Options settings = inflation ? Options::inflation() : Options::original();
    for (const SettingRange &range : settingRanges) {
        if (options.has(optionOf(range)))
            settings.*range.member = options.integer(optionOf(range), range.lowest, range.highest);
    }
    if (!options.has("rounds"))
        settings.rounds = usualRoundLimit(settings.doubleEvery);
    return settings;
}

void reportEnd(Call &call, const monopolio::View &view, qint64 rounds)
{
    QJsonArray balances;
    QJsonArray richest;
    call.say(Cli::tr("Rounds played: %L1").arg(rounds));
    for (int seat = 0; seat < playerCount; ++seat) {
        balances.append(view.balances[seat]);
        call.say(
            QString("%1: %2").arg(Wording::player({seat}), Wording::money(view.balances[seat])));
    }
    if (view.bankrupt)
        call.say(Cli::tr("Bankrupt: %1").arg(Wording::player(*view.bankrupt)));
    else if (view.phase == monopolio::Phase::Playing)
        call.say(Cli::tr("The ledger stops before the game ends."));
    else
        call.say(Cli::tr(
            "Nobody is bankrupt. With --then-inflation the game goes on until someone is."));
    for (int seat = 0; seat < playerCount; ++seat) {
        if (!wins(view, {seat}))
            continue;
        richest.append(seat + 1);
        call.say(Cli::tr("Richest: %1").arg(Wording::player({seat})));
    }
    call.set("bankrupt", view.bankrupt ? view.bankrupt->number() : QJsonValue());
    call.set("winners", richest);
    call.set("balances", balances);
    call.set("rounds", rounds);
    call.set("finished", view.phase != monopolio::Phase::Playing);
}

/// A ledger may have millions of turns, but few that read differently, so each is worded once.
class Narrator
{
public:
    QString lineOf(const Turn &turn)
    {
        if (std::exchange(m_round, turn.round) != turn.round)
            m_roundLine = Cli::tr("Round %L1. %2").arg(turn.round);
        Worded &worded = m_worded[kindOf(turn)];
        if (worded.due != turn.due || worded.paid != turn.paid)
            worded = {turn.due, turn.paid, Wording::turn(turn, Wording::player).join(u' ')};
        return QString(m_roundLine).replace(QLatin1String("%2"), worded.words);
    }

private:
    struct Worded {
        Money due = -1;
        Money paid = -1;
        QString words;
    };

    /// The player, the dice and the square settle all the words but the sums.
    static std::size_t kindOf(const Turn &turn)
    {
        const int third = turn.rentDie > 0 ? turn.rentDie - 1 : turn.payee.value_or(Seat{}).index;
        const int dice = (third * Dice::faces + turn.die1 - 1) * Dice::faces + turn.die2 - 1;
        return (dice * squareCount + turn.to.number - 1) * playerCount + turn.player.index;
    }

    qint64 m_round = 0;
    QString m_roundLine;
    std::vector<Worded> m_worded{allThrows.size() * squareCount * playerCount};
};

void playMonopolio(Call &call)
{
    const Arguments &options = call.options();
    const Options settings = settingsFrom(options);
    const bool thenInflation = options.has("then-inflation");
    const qint64 index =
        options.has("index") ? options.integer("index", 0, std::numeric_limits<qint64>::max()) : 0;
    monopolio::State state = start(settings, call.seed(), index);
    std::optional<WrittenLedger> written;
    if (options.has("dice"))
        written.emplace(readFile(options.text("dice"), CsvReader::limitInMiB));
    std::optional<LedgerFile> ledger;
    if (options.has("ledger"))
        ledger.emplace(options.text("ledger"));

    qint64 rounds = 0;
    Narrator narrator;
    const auto note = [&](const Turn &turn) {
        rounds = turn.round;
        if (ledger)
            ledger->add(turn);
        if (!call.wantsJson())
            call.say(narrator.lineOf(turn));
    };
    while (written ? !written->atEnd() : state.view.phase != monopolio::Phase::Over) {
        const monopolio::Command next = unattended(state.view, settings, thenInflation);
        if (written && !std::holds_alternative<GoOnWithInflation>(next))
            note(written->playRow(state.view));
        else
            play(state, next, Overloaded{note, NoEvents{}});
    }
    if (ledger)
        ledger->commit();
    if (written)
        call.say(Cli::tr("Every turn of the ledger agrees with the rules."));
    reportEnd(call, state.view, rounds);
}

void reportSeats(Call &call, const Tally &tally)
{
    const auto share = [&](qint64 count) {
        const Share of = Share::of(count, tally.games());
        return QString("%1 (%2 – %3)")
            .arg(Wording::percent(of.value, 2), Wording::percent(of.low, 2),
                 Wording::percent(of.high, 2));
    };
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
        writeFile(figuresPath, figuresCsv(experiment, simulation.tally()));
}

} // namespace

QList<Command> monopolioCommands()
{
    QStringList rules{"[--rules original|inflation]"};
    for (const SettingRange &range : settingRanges)
        rules << QString("[--%1 N]").arg(optionOf(range));
    rules << "[--then-inflation]"
          << "[--seed N]";
    return {{"monopolio play",
             {},
             rules + QStringList{"[--index K]", "[--ledger FILE]", "[--dice FILE]"},
             QT_TRANSLATE_NOOP("Cli", "Play one game, turn by turn, or check a written ledger."),
             playMonopolio},
            {"monopolio simulate",
             {},
             QStringList{"--games N"} + rules + QStringList{"[--threads N]", "[--figures FILE]"},
             QT_TRANSLATE_NOOP("Cli", "Play many games, and say who goes bankrupt and who wins."),
             simulateMonopolio}};
}

} // namespace sobremesa::cli
