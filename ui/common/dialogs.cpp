#include "ui/common/dialogs.h"

#include "core/text/error.h"

#include <QFileDialog>
#include <QMessageBox>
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

QFileDialog *newFileDialog(QWidget *parent, const QString &title, const QString &filter,
                           const Dialogs::PathHandler &use)
{
    auto *dialog = new QFileDialog(
        parent, title, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
        filter + ";;" + Dialogs::tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Once it has closed, so that a message about the file does not open under it.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use, Qt::QueuedConnection);
    return dialog;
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
    QFileDialog *dialog = newFileDialog(parent, title, filter, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void Dialogs::chooseFileToSave(QWidget *parent, const QString &title, const QString &filter,
                               const QString &suggestedName, const PathHandler &use)
{
    QFileDialog *dialog = newFileDialog(parent, title, filter, use);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    dialog->open();
}

} // namespace sobremesa
