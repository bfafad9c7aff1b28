#include "ui/shell/teacher/merge_dialog.h"

#include "ui/common/background.h"
#include "ui/common/dialogs.h"
#include "ui_merge_dialog.h"

#include <QDropEvent>
#include <QMimeData>

namespace sobremesa {

MergeDialog::MergeDialog(const Services &services, QWidget *parent)
    : QDialog(parent), m_services(services), m_ui(std::make_unique<Ui::MergeDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    resize((QSize(42, 27) * fontMetrics().height()).boundedTo(parent->window()->size() * 0.94));
    connect(m_ui->addFiles, &QPushButton::clicked, this, [this] {
        Dialogs::chooseFilesToOpen(
            this, tr("Backups to merge"),
            tr("Sobremesa backups (*.%1 *.sqlite)").arg(Gathering::backupSuffix),
            std::bind_front(&MergeDialog::add, this));
    });
    connect(m_ui->addFolder, &QPushButton::clicked, this, [this] {
        Dialogs::chooseFolder(this, tr("A data folder, or a folder of backups"),
                              [this](const QString &path) { add({path}); });
    });
    connect(m_ui->dropSource, &QPushButton::clicked, this, [this] {
        QStringList paths = m_paths;
        paths.removeAt(m_ui->sources->currentRow());
        gather(paths);
    });
    connect(m_ui->sources, &QListWidget::currentRowChanged, this,
            [this](int row) { m_ui->dropSource->setEnabled(row >= 0); });
    connect(m_ui->merge, &QPushButton::clicked, this, [this] { pool(true); });
    connect(m_ui->closeMerge, &QPushButton::clicked, this, &QDialog::reject);
}

MergeDialog::~MergeDialog() = default;

void MergeDialog::add(const QStringList &paths)
{
    QStringList all = m_paths + paths;
    all.removeDuplicates();
    gather(all);
}

void MergeDialog::gather(const QStringList &paths)
{
    Background::run(
        this, tr("Reading the backups…"), tr("The backups cannot be read."),
        [paths](Headway &headway) { return std::make_shared<const Gathering>(paths, headway); },
        [this](std::shared_ptr<const Gathering> gathering) {
            m_gathering = std::move(gathering);
            showSources();
            pool(false);
        });
}

void MergeDialog::showSources()
{
    m_paths.clear();
    m_ui->sources->clear();
    for (const auto &[path, why] : m_gathering->sources) {
        m_paths << path;
        const QString name = QFileInfo(path).fileName();
        auto *item = new QListWidgetItem(
            why.isEmpty() ? "✓ " + name : "✗ " + tr("%1 is skipped: %2").arg(name, why),
            m_ui->sources);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    }
}

void MergeDialog::pool(bool keeps)
{
    m_ui->merge->setEnabled(false);
    m_ui->outlook->setText(keeps ? tr("Merging…") : tr("Counting…"));
    const auto report = std::make_shared<pooling::Report>();
    const auto job = [report, keeps, gathering = m_gathering](Clerk &clerk) {
        clerk.call([&](Database &database) {
            *report = (keeps ? pooling::merge : pooling::preview)(database, *gathering,
                                                                  clerk.valueJoin());
        });
    };
    m_services.store.ask(
        this, job, [=, this] { showReport(*report, keeps); },
        [this](const Error &error) {
            m_ui->outlook->setText(tr("Nothing was merged, and nothing has changed.") + u' ' +
                                   error.message());
            m_ui->merge->setEnabled(true);
        });
}

void MergeDialog::showReport(const pooling::Report &report, bool isDone)
{
    m_ui->outlook->setText((isDone ? tr("Merged:") : tr("Merging will bring:")) + "\n• " +
                           report.lines().join("\n• "));
    const bool canRead = std::ranges::any_of(m_gathering->sources, &QString::isEmpty,
                                             &Gathering::Source::whySkipped);
    m_ui->merge->setEnabled(!isDone && canRead);
    (m_ui->merge->isEnabled() ? m_ui->merge : m_ui->closeMerge)->setFocus();
}

void MergeDialog::dragEnterEvent(QDragEnterEvent *event)
{
    if (!Dialogs::pathsIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MergeDialog::dropEvent(QDropEvent *event)
{
    add(Dialogs::pathsIn(*event->mimeData()));
}

} // namespace sobremesa
