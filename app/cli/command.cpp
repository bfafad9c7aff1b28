#include "app/cli/command.h"

#include <QJsonDocument>
#include <QThread>

#include <utility>

namespace sobremesa::cli {

Call::Call(const Arguments &arguments, QStringList operands)
    : m_arguments(arguments), m_operands(std::move(operands)), m_wantsJson(arguments.has("json"))
{}

Seed Call::seed()
{
    const Seed seed = m_arguments.seed().value_or(freshSeed());
    set("seed", QString::number(seed));
    say(Cli::tr("Seed: %1").arg(seed));
    return seed;
}

int Call::threads() const
{
    constexpr int mostThreads = 256;
    return m_arguments.has("threads")
               ? static_cast<int>(m_arguments.integer("threads", 1, mostThreads))
               : QThread::idealThreadCount();
}

QList<int> Call::seatLevels(const QStringList &ids) const
{
    QList<int> levels;
    for (const QString &word : m_arguments.text("seats").split(u',')) {
        levels.append(static_cast<int>(ids.indexOf(word.trimmed().toLower())));
        if (levels.last() < 0) {
            throw UsageError(Cli::tr("Each of --seats must be one of %1, not “%2”.")
                                 .arg(ids.join(", "), excerpt(word)));
        }
    }
    return levels;
}

void Call::showProgress(qint64 done, qint64 total)
{
    const auto percent = static_cast<int>(100 * done / total);
    if (std::exchange(m_percentShown, percent) != percent)
        printStatus(percent < 100 ? QString("%1 %").arg(percent, 3) : QString(5, u' '));
}

void Call::say(const QString &line) const
{
    if (!m_wantsJson)
        print(line + u'\n');
}

void Call::finish() const
{
    if (m_wantsJson)
        print(QJsonDocument(m_json).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace sobremesa::cli
