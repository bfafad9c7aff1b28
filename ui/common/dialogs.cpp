#include "ui/common/dialogs.h"

#include "core/text/error.h"
#include "ui/common/preferences.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QStandardPaths>

namespace sobremesa {
namespace {

QMessageBox *newBox(QWidget *parent, const QString &headline, const QString &detail)
{
    auto *box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle("Sobremesa");
    // One label for both: the informative one guesses whether its text is markup.
    box->setTextFormat(Qt::PlainText);
    box->setText(headline + "\n\n" + detail);
    return box;
}

constexpr auto folderKey = "last_folder";
constexpr auto keeperProperty = "folderKeeper";

Preferences *folderKeeperOf(const QObject *object)
{
    for (; object != nullptr; object = object->parent()) {
        if (auto *keeper = object->property(keeperProperty).value<Preferences *>())
            return keeper;
    }
    return nullptr;
}

QFileDialog *newFileDialog(QWidget *parent, const QString &title, const QString &filter,
                           const std::function<void(const QStringList &)> &use)
{
    const QPointer<Preferences> keeper = folderKeeperOf(parent);
    QString folder = keeper ? keeper->value(folderKey).toString() : QString();
    if (folder.isEmpty() || !QFileInfo(folder).isDir())
        folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto *dialog =
        new QFileDialog(parent, title, folder, filter + ";;" + Dialogs::tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto noteAndUse = [use, keeper](const QStringList &paths) {
        if (keeper)
            keeper->setValue(folderKey, QFileInfo(paths.value(0)).path());
        use(paths);
    };
    // Once it has closed, so that a message about the file does not open under it.
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, noteAndUse, Qt::QueuedConnection);
    return dialog;
}

std::function<void(const QStringList &)> forOnePath(const Dialogs::PathHandler &use)
{
    return [use](const QStringList &paths) { use(paths.value(0)); };
}

} // namespace

void Dialogs::ask(QWidget *parent, const QString &question, const QString &detail,
                  const QList<Answer> &answers)
{
    QMessageBox *box = newBox(parent, question, detail);
    QPushButton *usual = nullptr;
    for (const Answer &answer : answers) {
        QPushButton *button = box->addButton(
            answer.text, answer.destroys ? QMessageBox::DestructiveRole : QMessageBox::AcceptRole);
        QObject::connect(button, &QPushButton::clicked, parent, answer.act, Qt::QueuedConnection);
        if (usual == nullptr && !answer.destroys)
            usual = button;
    }
    QPushButton *cancel = box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(usual != nullptr ? usual : cancel);
    box->defaultButton()->setProperty("role", "primary");
    box->open();
}

void Dialogs::report(QWidget *parent, const QString &headline, const QString &cause)
{
    QMessageBox *box = newBox(parent, headline, cause);
    box->setIcon(QMessageBox::Warning);
    box->open();
}

void Dialogs::tell(QWidget *parent, const QString &headline, const QString &detail)
{
    newBox(parent, headline, detail)->open();
}

void Dialogs::askForText(QWidget *parent, const Question &question,
                         const std::function<void(const QString &)> &use)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question.title);
    dialog->setLabelText(question.label);
    dialog->setTextValue(question.text);
    dialog->setTextEchoMode(question.isSecret ? QLineEdit::Password : QLineEdit::Normal);
    dialog->findChild<QLabel *>()->setTextFormat(Qt::PlainText);
    dialog->findChild<QLineEdit *>()->setMaxLength(question.longest);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, use, Qt::QueuedConnection);
    dialog->open();
}

void Dialogs::rememberFolder(QWidget &window, Preferences &preferences)
{
    window.setProperty(keeperProperty, QVariant::fromValue(&preferences));
}

void Dialogs::attempt(QWidget *parent, const QString &headline, const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        report(parent, headline, error.message());
    }
}

void Dialogs::chooseFileToOpen(QWidget *parent, const QString &title, const QString &filter,
                               const PathHandler &use)
{
    QFileDialog *dialog = newFileDialog(parent, title, filter, forOnePath(use));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void Dialogs::chooseFilesToOpen(QWidget *parent, const QString &title, const QString &filter,
                                const std::function<void(const QStringList &)> &use)
{
    QFileDialog *dialog = newFileDialog(parent, title, filter, use);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void Dialogs::chooseFolder(QWidget *parent, const QString &title, const PathHandler &use)
{
    QFileDialog *dialog = newFileDialog(parent, title, {}, forOnePath(use));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

QStringList Dialogs::pathsIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

void Dialogs::chooseFileToSave(QWidget *parent, const QString &title, const QString &filter,
                               const QString &suggestedName, const PathHandler &use)
{
    QFileDialog *dialog = newFileDialog(parent, title, filter, forOnePath(use));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString &chosen) {
        if (chosen.contains("*."))
            dialog->setDefaultSuffix(chosen.section("*.", 1, 1).section(u' ', 0, 0).remove(u')'));
    });
    dialog->open();
}

} // namespace sobremesa
