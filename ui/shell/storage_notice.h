#pragma once

#include "core/storage/store.h"
#include "ui/shell/notice.h"

namespace sobremesa {

/// Says when nothing is being saved, or the database was damaged, and offers the backup.
class StorageNotice : public Notice
{
    Q_OBJECT

public:
    StorageNotice(Store &store, QWidget *parent);

signals:
    /// Open matches belong to the database that is about to be replaced.
    void aboutToRestore();

protected:
    void changeEvent(QEvent *event) override;

private:
    void showHealth();

    Store &m_store;
};

} // namespace sobremesa
