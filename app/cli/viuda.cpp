#include "app/cli/command.h"
#include "core/match/share.h"
#include "core/text/files.h"
#include "core/text/json_reader.h"
#include "core/viuda/census.h"
#include "core/viuda/evaluator.h"
#include "core/viuda/notation.h"
#include "core/viuda/tournament.h"

#include <iostream>

namespace sobremesa::cli {
namespace {

using namespace viuda;

Wild wildFrom(const Arguments &options)
{
    const QString text = options.text("wild");
    const Wild wild = parseRank(text);
    if (!wild && text.compare("none", Qt::CaseInsensitive) != 0) {
        throw UsageError(
            Cli::tr("--wild must be one of A23456789TJQK, or none, not “%1”.").arg(excerpt(text)));
    }
    return wild;
}

/// Answers each line as it comes, so that another program can hold a conversation with this one.
void forEachInputLine(const std::function<void(const QString &)> &use)
{
    constexpr int longestChunk = 16 << 20;
    std::streambuf &input = *std::cin.rdbuf();
    // UTF-16, as PowerShell saves it, cannot be cut at a byte, so it is decoded in one piece.
    const bool isWide = input.sgetc() >= 0xFE;
    QByteArray chunk;
    for (bool atEnd = false; !atEnd;) {
        if (input.in_avail() <= 0)
            std::cout.flush();
        const int byte = input.sbumpc();
        atEnd = byte == EOF;
        if (!atEnd)
            chunk += static_cast<char>(byte);
        if (chunk.size() > longestChunk)
            throw Error(Cli::tr("The line is too long."));
        if (!atEnd && (byte != '\n' || isWide))
            continue;
        auto text = decodeText(std::exchange(chunk, {}));
        if (!text)
            throw Error(Cli::tr("The input is not text."));
        if (text->endsWith(u'\n'))
            text->chop(1);
        for (const QString &line : text->split(u'\n'))
            use(line);
    }
}

void rankHands(Call &call)
{
    const Wild wild = wildFrom(call.options());
    QJsonArray hands;
    qint64 lineNumber = 1;
    try {
        forEachInputLine([&](const QString &line) {
            if (!line.trimmed().isEmpty()) {
                const Strength strength = strengthOf(parseHand(line), wild);
                const QString id = idOf(strength.category(), categoryIds);
                call.say(id + u' ' + QString::number(strength.value));
                if (call.wantsJson())
                    hands.append(QJsonObject{{"id", id}, {"strength", qint64{strength.value}}});
            }
            ++lineNumber;
        });
    } catch (const Error &error) {
        throw Error(Cli::tr("Line %1: %2").arg(QString::number(lineNumber), error.message()));
    }
    call.set("hands", hands);
}

void countHands(Call &call)
{
    const Census census = takeCensus(wildFrom(call.options()));
    const auto report = [&](const QString &key, int count) {
        call.set(key, count);
        call.say(QString("%1 %2").arg(key, -20).arg(count, 8));
    };
    for (std::size_t category = 0; category < census.hands.size(); ++category)
        report(categoryIds[category], census.hands[category]);
    report("distinct_strengths", census.distinctStrengths);
}

QList<Level> levelsFrom(const Call &call)
{
    QList<Level> levels;
    for (const int level : call.seatLevels({levelIds.begin(), levelIds.end()}))
        levels.append(static_cast<Level>(level));
    if (levels.size() < fewestSeats || levels.size() > mostSeats)
        throw UsageError(
            Cli::tr("--seats must name two to nine players, not %1.").arg(levels.size()));
    return levels;
}

Tournament tournamentFrom(const Call &call)
{
    const Arguments &options = call.options();
    constexpr qint64 mostMatches = 1'000'000'000;
    Tournament tournament{.levels = levelsFrom(call),
                          .matches = options.integer("matches", 1, mostMatches)};
    viuda::Options &setup = tournament.setup;
    setup.seats = static_cast<int>(tournament.levels.size());
    if (options.has("chips"))
        setup.chips = static_cast<int>(options.integer("chips", 1, mostChips));
    for (const Switch &rule : switches)
        rule.set(setup, options.has(QString(rule.key).replace(u'_', u'-')));
    if (!setup.wilds && setup.wildByPot)
        throw UsageError(Cli::tr("--no-wilds and --wild-by-pot cannot be used together."));
    return tournament;
}

void playMatches(Call &call)
{
    Tournament tournament = tournamentFrom(call);
    const int threads = call.threads();
    tournament.seed = call.seed();
    const PerSeat<qint64> wins =
        tournament.play(threads, [&](qint64 done) { call.showProgress(done, tournament.matches); });

    const auto percent = [](double share) { return QLocale().toString(100 * share, 'f', 1); };
    QJsonArray counts;
    QJsonArray intervals;
    for (int seat = 0; seat < tournament.setup.seats; ++seat) {
        const Share rate = Share::of(wins[seat], tournament.matches);
        counts.append(wins[seat]);
        intervals.append(QJsonArray{rate.low, rate.high});
        call.say(Cli::tr("Seat %1 (%2) won %3 of %4: %5% (95% interval: %6% to %7%)")
                     .arg(QString::number(seat + 1), idOf(tournament.levels[seat], levelIds),
                          QLocale().toString(wins[seat]), QLocale().toString(tournament.matches),
                          percent(rate.value), percent(rate.low), percent(rate.high)));
    }
    call.set("matches", tournament.matches);
    call.set("wins", counts);
    call.set("intervals", intervals);
}

} // namespace

QList<Command> viudaCommands()
{
    return {
        {"viuda rank",
         {},
         {"--wild RANK"},
         QT_TRANSLATE_NOOP(
             "Cli",
             "Rank each hand of standard input, such as 2c 9h 9d 4s 4c. The jokers are X1 and X2."),
         rankHands},
        {"viuda census",
         {},
         {"--wild RANK"},
         QT_TRANSLATE_NOOP(
             "Cli", "Count all 2,598,960 hands by kind. RANK is one of A23456789TJQK, or none."),
         countHands},
        {"viuda match",
         {},
         {"--seats LIST", "--matches N", "[--seed N]", "[--threads N]", "[--chips N]",
          "[--no-wilds]", "[--knock-after-swap]", "[--whole-hand-swap]", "[--jokers]",
          "[--wild-by-pot]", "[--life]", "[--free-last-turn]", "[--knock-face-down]"},
         QT_TRANSLATE_NOOP(
             "Cli",
             "Count the wins of two to nine computer players, such as hard,normal,easy,greedy."),
         playMatches}};
}

} // namespace sobremesa::cli
