#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

namespace sobremesa {

/// Writes a file that someone has asked for, off the GUI thread.
class Exporting
{
    Q_DECLARE_TR_FUNCTIONS(Exporting)

public:
    /// A failure is shown under the headline. `then` is called once the file is whole.
    static void write(QWidget *parent, const QString &failureHeadline, const QString &path,
                      const QByteArray &bytes, const std::function<void()> &then = {});

    /// For a dialog, while it takes long.
    static QString doing(const QString &path);
};

} // namespace sobremesa
