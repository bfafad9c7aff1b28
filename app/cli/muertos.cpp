#include "app/cli/command.h"
#include "core/muertos/solver.h"

namespace sobremesa::cli {
namespace {

muertos::Code codeFrom(const QString &text, const QString &complaint)
{
    const auto parsed = muertos::parseCode(text);
    if (const auto *code = std::get_if<muertos::Code>(&parsed))
        return *code;
    throw UsageError(complaint.arg(excerpt(text)));
}

auto secretFrom(const QString &text)
{
    const auto secret = codeFrom(text, Cli::tr("The secret must be four digits, not “%1”."));
    if (secret.hasRepeat())
        throw UsageError(Cli::tr("The secret %1 has a repeated digit.").arg(secret.text()));
    return secret;
}

QString countsLine(muertos::Counts counts)
{
    return Cli::tr("Dead: %1. Wounded: %2.").arg(counts.muertos).arg(counts.heridos);
}

void scoreGuess(Call &call)
{
    const auto secret = secretFrom(call.operand(0));
    const auto guess =
        codeFrom(call.operand(1), Cli::tr("The guess must be four digits, not “%1”."));

    const auto counts = muertos::score(secret, guess);
    call.set("repeated", !counts);
    call.set("muertos", counts ? counts->muertos : QJsonValue());
    call.set("heridos", counts ? counts->heridos : QJsonValue());
    call.say(counts ? countsLine(*counts)
                    : Cli::tr("The guess repeats a digit: a life is lost, with no counts."));
}

/// The solver learns of the secret only through the scoring function.
muertos::Attempts solved(muertos::Code secret)
{
    muertos::Attempts attempts;
    while (attempts.empty() || !attempts.back().isHit()) {
        const muertos::Code guess = muertos::suggestGuess(attempts);
        attempts.push_back({guess, muertos::score(secret, guess)});
    }
    return attempts;
}

void solveOne(Call &call, muertos::Code secret)
{
    QJsonArray guesses;
    for (const muertos::Attempt &attempt : solved(secret)) {
        const muertos::Counts counts = attempt.counts.value_or(muertos::Counts{});
        guesses.append(attempt.guess.text());
        call.say(attempt.guess.text() + "  " + countsLine(counts));
    }
    call.set("guesses", guesses);
}

void solveAll(Call &call)
{
    QList<int> byLength;
    int secrets = 0;
    int total = 0;
    for (const muertos::Code secret : muertos::allSecrets()) {
        const auto length = static_cast<int>(solved(secret).size());
        byLength.resize(std::max<qsizetype>(byLength.size(), length));
        ++byLength[length - 1];
        ++secrets;
        total += length;
    }
    QJsonArray histogram;
    for (const int count : byLength) {
        histogram.append(count);
        call.say(Cli::tr("Found at guess %1: %L2").arg(histogram.size()).arg(count));
    }
    call.set("secrets", secrets);
    call.set("total_guesses", total);
    call.set("worst", histogram.size());
    call.set("histogram", histogram);
    call.say(Cli::tr("Secrets: %L1. Guesses in all: %L2. Mean: %L3. Worst case: %L4.")
                 .arg(secrets)
                 .arg(total)
                 .arg(static_cast<double>(total) / secrets, 0, 'f', 3)
                 .arg(histogram.size()));
}

void solveSecrets(Call &call)
{
    if (call.hasOperands() == call.options().has("all"))
        throw UsageError(Cli::tr("“muertos solve” takes either a SECRET or --all."));
    if (call.hasOperands())
        solveOne(call, secretFrom(call.operand(0)));
    else
        solveAll(call);
}

} // namespace

QList<Command> muertosCommands()
{
    return {{"muertos score",
             {"SECRET", "GUESS"},
             {},
             QT_TRANSLATE_NOOP("Cli", "Count the dead and the wounded of a guess."),
             scoreGuess},
            {"muertos solve",
             {"[SECRET]"},
             {"[--all]"},
             QT_TRANSLATE_NOOP(
                 "Cli", "Find a secret, or with --all each of the 5,040, by the best strategy."),
             solveSecrets}};
}

} // namespace sobremesa::cli
