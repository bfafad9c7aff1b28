#pragma once

#include "app/arguments.h"

#include <QJsonObject>

namespace sobremesa::cli {

/// The context of every text of the command line.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// One run of a command. It says its result both ways, and --json decides which is printed.
class Call
{
public:
    Call(const Arguments &arguments, QStringList operands);

    [[nodiscard]] const Arguments &options() const { return m_arguments; }
    [[nodiscard]] bool hasOperands() const { return !m_operands.isEmpty(); }
    [[nodiscard]] QString operand(int index) const { return m_operands.value(index); }
    [[nodiscard]] const QStringList &operands() const { return m_operands; }
    [[nodiscard]] bool wantsJson() const { return m_wantsJson; }

    /// The one given or a fresh one. Either way it becomes part of the result.
    Seed seed();

    /// From --threads, or one for each core.
    [[nodiscard]] int threads() const;

    /// Each of --seats, as its place among those levels.
    [[nodiscard]] QList<int> seatLevels(const QStringList &ids) const;

    /// Of long work, on standard error if that is a terminal. It clears itself when all is done.
    void showProgress(qint64 done, qint64 total);

    void say(const QString &line) const;
    void set(const QString &key, const QJsonValue &value) { m_json[key] = value; }
    void finish() const;

    /// For a command that has its result to print, though a file was bad.
    void fail() { m_status = badInputStatus; }
    [[nodiscard]] int status() const { return m_status; }

private:
    const Arguments &m_arguments;
    QStringList m_operands;
    bool m_wantsJson;
    QJsonObject m_json;
    int m_status = 0;
    int m_percentShown = -1;
};

struct Command {
    QString name;         ///< One or two words.
    QStringList operands; ///< The last may be optional, "[SECRET]", or many, "PATH...".
    /// As --help shows them: "--wild RANK", "[--seed N]", "[--then-inflation]".
    QStringList options;
    const char *summary; ///< To be translated.
    void (*run)(Call &);
};

QList<Command> muertosCommands();
QList<Command> monopolioCommands();
QList<Command> ledgerCommands();
QList<Command> viudaCommands();
QList<Command> mineSquadCommands();
QList<Command> replayCommands();
QList<Command> rosterCommands();
QList<Command> resultsCommands();

} // namespace sobremesa::cli
