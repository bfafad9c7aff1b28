#include "app/cli/command.h"
#include "core/muertos/code.h"

namespace sobremesa::cli {
namespace {

muertos::Code codeFrom(const QString &text, const QString &complaint)
{
    const auto parsed = muertos::parseCode(text);
    if (const auto *code = std::get_if<muertos::Code>(&parsed))
        return *code;
    throw UsageError(complaint.arg(excerpt(text)));
}

void scoreGuess(Call &call)
{
    const auto secret =
        codeFrom(call.operand(0), Cli::tr("The secret must be four digits, not “%1”."));
    const auto guess =
        codeFrom(call.operand(1), Cli::tr("The guess must be four digits, not “%1”."));
    if (secret.hasRepeat())
        throw UsageError(Cli::tr("The secret %1 has a repeated digit.").arg(secret.text()));

    const auto counts = muertos::score(secret, guess);
    call.set("repeated", !counts);
    call.set("muertos", counts ? counts->muertos : QJsonValue());
    call.set("heridos", counts ? counts->heridos : QJsonValue());
    call.say(counts ? Cli::tr("Dead: %1. Wounded: %2.").arg(counts->muertos).arg(counts->heridos)
                    : Cli::tr("The guess repeats a digit: a life is lost, with no counts."));
}

} // namespace

QList<Command> muertosCommands()
{
    return {{"muertos score",
             {"SECRET", "GUESS"},
             {},
             QT_TRANSLATE_NOOP("Cli", "Count the dead and the wounded of a guess."),
             scoreGuess}};
}

} // namespace sobremesa::cli
