#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

namespace sobremesa {

/// None of these blocks: each opens over its parent and calls back. Their text is never markup.
class Dialogs
{
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    struct Answer {
        QString text;
        std::function<void()> act;
        bool destroys = false;
    };

    /// Cancel is always offered. The default is the first answer that destroys nothing.
    static void ask(QWidget *parent, const QString &question, const QString &detail,
                    const QList<Answer> &answers);

    static void report(QWidget *parent, const QString &headline, const QString &cause);

    /// Does the work, and shows any Error that it throws under this headline.
    static void attempt(QWidget *parent, const QString &headline,
                        const std::function<void()> &work);

    using PathHandler = std::function<void(const QString &)>;
    static void chooseFileToOpen(QWidget *parent, const QString &title, const QString &filter,
                                 const PathHandler &use);
    static void chooseFileToSave(QWidget *parent, const QString &title, const QString &filter,
                                 const QString &suggestedName, const PathHandler &use);
};

} // namespace sobremesa
