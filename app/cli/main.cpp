#include "app/cli/command.h"

#include <QRegularExpression>

#include <iostream>

namespace sobremesa::cli {
namespace {

constexpr auto programName = "sobremesa-cli";

/// "seed" from "[--seed N]".
QString optionName(const QString &shown)
{
    static const QRegularExpression name(R"(--([\w-]+))");
    return name.match(shown).captured(1);
}

QString usageOf(const Command &command)
{
    return (QStringList{command.name} + command.operands + command.options).join(u' ');
}

QString helpFor(const QList<Command> &commands)
{
    constexpr int width = 88;
    QString help = Cli::tr("Usage: sobremesa-cli COMMAND [OPTIONS]\n\nCommands:\n");
    for (const Command &command : commands) {
        QString line = "  " + command.name;
        for (const QString &part : command.operands + command.options) {
            if (line.size() + part.size() >= width)
                help += std::exchange(line, "   ") + u'\n';
            line += u' ' + part;
        }
        help += line + "\n      " + Cli::tr(command.summary) + u'\n';
    }
    return help + Cli::tr("\nOptions:\n  --json           print one JSON object\n") +
           Arguments::commonHelp();
}

const Command &commandFor(const QStringList &words, const QList<Command> &commands)
{
    if (words.isEmpty())
        throw UsageError(Cli::tr("No command was given. Try --help."));
    QStringList similar;
    for (const Command &command : commands) {
        const QStringList name = command.name.split(u' ');
        if (words.mid(0, name.size()) == name)
            return command;
        if (name.first() == words.first())
            similar.append(command.name);
    }
    if (similar.isEmpty())
        throw UsageError(
            Cli::tr("There is no command “%1”. Try --help.").arg(excerpt(words.first())));
    throw UsageError(Cli::tr("There is no command “%1”. Try: %2.")
                         .arg(excerpt(words.mid(0, 2).join(u' ')), similar.join(", ")));
}

int run(const Command &command, const Arguments &arguments)
{
    const QStringList operands = arguments.positional().mid(command.name.count(u' ') + 1);
    if (operands.size() < command.operands.size() &&
        !command.operands[operands.size()].startsWith(u'[')) {
        throw UsageError(Cli::tr("%1 is missing. Usage: %2")
                             .arg(command.operands[operands.size()], usageOf(command)));
    }
    if (operands.size() > command.operands.size() && !command.operands.join(u' ').endsWith("...")) {
        throw UsageError(Cli::tr("The argument “%1” is one too many. Usage: %2")
                             .arg(excerpt(operands[command.operands.size()]), usageOf(command)));
    }
    for (const QString &option : arguments.ownOptions()) {
        if (option != "json" && std::ranges::count(command.options, option, optionName) == 0)
            throw UsageError(Cli::tr("“%1” takes no option --%2.").arg(command.name, option));
    }
    Call call(arguments, operands);
    command.run(call);
    call.finish();
    return call.status();
}

int runProgram(Language &language)
{
    const QList<Command> commands = muertosCommands() + monopolioCommands() + ledgerCommands() +
                                    viudaCommands() + mineSquadCommands() + replayCommands() +
                                    rosterCommands() + resultsCommands();
    QStringList valueOptions;
    QStringList flags{"json"};
    for (const Command &command : commands) {
        for (const QString &option : command.options)
            (option.contains(u' ') ? valueOptions : flags).append(optionName(option));
    }
    valueOptions.removeDuplicates();
    flags.removeDuplicates();

    const Arguments arguments(QCoreApplication::arguments(), valueOptions, flags, language);
    int status = 0;
    if (arguments.has("help"))
        print(helpFor(commands));
    else if (arguments.has("version"))
        print(QString("%1 %2\n").arg(programName, Arguments::version()));
    else
        status = run(commandFor(arguments.positional(), commands), arguments);
    if (!std::cout.flush())
        throw Error(Cli::tr("The output could not be written."));
    return status;
}

} // namespace
} // namespace sobremesa::cli

int main(int argc, char **argv)
{
    using namespace sobremesa;
    reportFailedWrites();
    std::ios::sync_with_stdio(false);
    const QCoreApplication application(argc, argv);
    Language language;
    try {
        return cli::runProgram(language);
    } catch (const UsageError &error) {
        printError(cli::programName, error.message());
        return usageStatus;
    } catch (const Error &error) {
        printError(cli::programName, error.message());
        return badInputStatus;
    }
}
