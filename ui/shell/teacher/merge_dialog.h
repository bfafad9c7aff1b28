#pragma once

#include "core/storage/pooling.h"
#include "ui/shell/window/services.h"

#include <QDialog>

namespace Ui {
class MergeDialog;
}

namespace sobremesa {

/// Takes other computers' backups and data folders, shows what they would add, and adds it.
class MergeDialog : public QDialog
{
    Q_OBJECT

public:
    MergeDialog(const Services &services, QWidget *parent);
    ~MergeDialog() override;
    Q_DISABLE_COPY_MOVE(MergeDialog)

    void add(const QStringList &paths);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void gather(const QStringList &paths);
    void showSources();
    /// With `keeps` false, only to show what it would do.
    void pool(bool keeps);
    void showReport(const pooling::Report &report, bool isDone);

    Services m_services;
    std::unique_ptr<Ui::MergeDialog> m_ui;
    QStringList m_paths;
    std::shared_ptr<const Gathering> m_gathering;
};

} // namespace sobremesa
