#include "app/cli/command.h"
#include "core/monopolio/ledger.h"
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

Settings settingsFrom(const Arguments &options)
{
    const bool inflation =
        options.has("rules") && options.oneOf("rules", {"original", "inflation"}) == "inflation";
    Settings settings = inflation ? Settings::inflation() : Settings::original();
    for (const SettingRange &range : settingRanges) {
        if (options.has(optionOf(range)))
            settings.*range.member = options.integer(optionOf(range), range.lowest, range.highest);
    }
    if (!options.has("rounds"))
        settings.rounds = settings.doubleEvery > 0 ? roundsWithDoubling : roundsWithoutDoubling;
    return settings;
}

QString playerName(Seat seat)
{
    return Cli::tr("Player %1").arg(seat.number());
}

void reportEnd(Call &call, const monopolio::View &view, qint64 rounds)
{
    QJsonArray balances;
    QJsonArray richest;
    call.say(Cli::tr("Rounds played: %L1").arg(rounds));
    for (int seat = 0; seat < playerCount; ++seat) {
        balances.append(view.balances[seat]);
        call.say(QString("%1: %2").arg(playerName({seat}), Wording::money(view.balances[seat])));
    }
    if (view.bankrupt)
        call.say(Cli::tr("Bankrupt: %1").arg(playerName(*view.bankrupt)));
    else
        call.say(Cli::tr(
            "Nobody is bankrupt. With --then-inflation the game goes on until someone is."));
    for (const Seat winner : winners(view)) {
        richest.append(winner.number());
        call.say(Cli::tr("Richest: %1").arg(playerName(winner)));
    }
    call.set("bankrupt", view.bankrupt ? view.bankrupt->number() : QJsonValue());
    call.set("winners", richest);
    call.set("balances", balances);
    call.set("rounds", rounds);
}

void playGame(Call &call)
{
    const Arguments &options = call.options();
    const Settings settings = settingsFrom(options);
    const qint64 index =
        options.has("index") ? options.integer("index", 0, std::numeric_limits<qint64>::max()) : 0;
    const QString ledgerPath = options.has("ledger") ? options.text("ledger") : QString();
    std::optional<WrittenLedger> written;
    if (options.has("dice"))
        written.emplace(readFile(options.text("dice"), CsvReader::limitInMiB));

    monopolio::State state = start(settings, call.seed(), index);
    QByteArray ledger = ledgerHeader().toUtf8();
    qint64 rounds = 0;
    const auto note = [&](const Turn &turn) {
        rounds = turn.round;
        if (!ledgerPath.isEmpty())
            ledger += ledgerLine(turn).toUtf8();
        if (!call.wantsJson())
            call.say(Cli::tr("Round %L1. %2")
                         .arg(turn.round)
                         .arg(Wording::turn(turn, playerName).join(u' ')));
    };
    bool inflate = options.has("then-inflation");
    while (written ? !written->atEnd() : state.view.phase != monopolio::Phase::Over) {
        if (state.view.phase == monopolio::Phase::AtLimit && std::exchange(inflate, false))
            play(state, GoOnWithInflation{}, NoEvents{});
        else if (written)
            note(written->playRow(state.view));
        else if (state.view.phase == monopolio::Phase::AtLimit)
            play(state, Finish{}, NoEvents{});
        else
            play(state, Roll{}, Overloaded{note, NoEvents{}});
    }
    if (!ledgerPath.isEmpty())
        writeFile(ledgerPath, ledger);
    if (written)
        call.say(Cli::tr("Every turn of the ledger agrees with the rules."));
    reportEnd(call, state.view, rounds);
}

} // namespace

QList<Command> monopolioCommands()
{
    QStringList options{"[--rules original|inflation]"};
    for (const SettingRange &range : settingRanges)
        options << QString("[--%1 N]").arg(optionOf(range));
    options << "[--then-inflation]"
            << "[--seed N]"
            << "[--index K]"
            << "[--ledger FILE]"
            << "[--dice FILE]";
    return {{"monopolio play",
             {},
             options,
             QT_TRANSLATE_NOOP("Cli", "Play one game, turn by turn, or check a written ledger."),
             playGame}};
}

} // namespace sobremesa::cli
