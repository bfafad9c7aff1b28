#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QMimeData;

namespace sobremesa {

class Preferences;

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

    static void tell(QWidget *parent, const QString &headline, const QString &detail);

    struct Question {
        QString title;
        QString label;
        QString text;
        int longest = 200;
        bool isSecret = false;
    };
    static void askForText(QWidget *parent, const Question &question,
                           const std::function<void(const QString &)> &use);

    /// Does the work, and shows any Error that it throws under this headline.
    static void attempt(QWidget *parent, const QString &headline,
                        const std::function<void()> &work);

    /// Over that window, each of these opens where the last one chose.
    static void rememberFolder(QWidget &window, Preferences &preferences);
    using PathHandler = std::function<void(const QString &)>;
    static void chooseFileToOpen(QWidget *parent, const QString &title, const QString &filter,
                                 const PathHandler &use);
    static void chooseFilesToOpen(QWidget *parent, const QString &title, const QString &filter,
                                  const std::function<void(const QStringList &)> &use);
    static void chooseFolder(QWidget *parent, const QString &title, const PathHandler &use);
    static void chooseFileToSave(QWidget *parent, const QString &title, const QString &filter,
                                 const QString &suggestedName, const PathHandler &use);

    /// The files and folders of a drop.
    static QStringList pathsIn(const QMimeData &data);
};

} // namespace sobremesa
