#include "tests/support/cli.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace sobremesa::test {

QJsonObject Run::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

bool Run::failed(int withStatus, const QString &naming) const
{
    const bool asSaid = status == withStatus && err.count(u'\n') == 1 && err.contains(naming);
    if (!asSaid)
        qInfo() << "It ended with status" << status << "and said" << err;
    return asSaid;
}

QString programPath(const QString &name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

Run runProgram(const QString &name, const QStringList &arguments, const QByteArray &input)
{
    const QTemporaryDir data;
    QProcess process;
    // Of an option given twice, the last counts.
    process.start(programPath(name),
                  QStringList{"--lang", "en", "--data-dir", data.path()} + arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    const auto text = [](const QByteArray &bytes) {
        return QString::fromUtf8(bytes).remove(u'\r');
    };
    return {ended ? process.exitCode() : -1, text(process.readAllStandardOutput()),
            text(process.readAllStandardError())};
}

Run runCli(const QStringList &arguments, const QByteArray &input)
{
    return runProgram("sobremesa-cli", arguments, input);
}

} // namespace sobremesa::test
