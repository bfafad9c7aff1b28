#pragma once

#include <QJsonObject>
#include <QStringList>

namespace sobremesa::test {

struct Run {
    int status = -1; ///< −1 for a crash.
    QString out;
    QString err;

    [[nodiscard]] QJsonObject json() const;
    /// Whether it ended with that status and one line of error, which holds this text.
    [[nodiscard]] bool failed(int withStatus, const QString &naming) const;
};

/// The path of one of the built programs.
QString programPath(const QString &name);

/// In English and on an empty data folder, unless the arguments say otherwise.
Run runProgram(const QString &name, const QStringList &arguments, const QByteArray &input = {});
Run runCli(const QStringList &arguments, const QByteArray &input = {});

} // namespace sobremesa::test
