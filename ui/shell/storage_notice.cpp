#include "ui/shell/storage_notice.h"

#include "ui/common/dialogs.h"

#include <QEvent>

namespace sobremesa {

StorageNotice::StorageNotice(Store &store, QWidget *parent) : Notice(parent), m_store(store)
{
    connect(&store, &Store::healthChanged, this, &StorageNotice::showHealth);
    showHealth();
}

void StorageNotice::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_store.rewordHealth();
        showHealth();
    }
    Notice::changeEvent(event);
}

void StorageNotice::showHealth()
{
    const Store::Health health = m_store.health();
    QStringList said;
    if (!health.notSavingBecause.isEmpty())
        said << tr("You can play, but nothing is being saved.") << health.notSavingBecause;
    if (!health.damagedFile.isEmpty()) {
        said << tr("The database was damaged, and has been set aside as “%1”.")
                    .arg(QDir::toNativeSeparators(health.damagedFile));
    }
    if (health.offeredBackup) {
        said << tr("The backup of %1 can bring back the players and their records.")
                    .arg(QLocale().toString(*health.offeredBackup, QLocale::ShortFormat));
    }
    setText(said.join(u' '));

    const auto decline = [this] { m_store.declineBackup(); };
    if (health.offeredBackup) {
        addButton(tr("Restore the backup"), [this] {
            emit aboutToRestore();
            Dialogs::attempt(window(), tr("The backup cannot be restored."),
                             [this] { m_store.restoreBackup(); });
        });
        addButton(tr("Start afresh"), decline);
    } else if (!health.damagedFile.isEmpty()) {
        addButton(tr("Dismiss"), decline);
    }
}

} // namespace sobremesa
