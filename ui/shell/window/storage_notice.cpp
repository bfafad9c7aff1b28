#include "ui/shell/window/storage_notice.h"

#include "ui/common/dialogs.h"
#include "ui/shell/teacher/teacher_pin.h"

#include <QEvent>

namespace sobremesa {

StorageNotice::StorageNotice(const Services &services, QWidget *parent)
    : Notice(parent),
      m_store(services.store),
      m_preferences(services.preferences),
      m_settings(services.preferences.writer())
{
    connect(&m_store, &Store::healthChanged, this, &StorageNotice::showHealth);
    connect(&m_settings, &SettingsWriter::problemChanged, this, &StorageNotice::showHealth);
    showHealth();
}

void StorageNotice::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        if (!m_store.health().notSavingBecause.isEmpty())
            m_store.rewordHealth();
        showHealth();
    }
    Notice::changeEvent(event);
}

QStringList StorageNotice::sentencesOnLoss(const Store::Health &health) const
{
    if (m_restoring == Job::Running)
        return {tr("Bringing the data back. You can play meanwhile.")};
    // Nothing could be restored now, and the strip has enough to say.
    if (!health.notSavingBecause.isEmpty())
        return {};
    QStringList said;
    if (health.wasMissing)
        said << tr("The database had gone from its folder.");
    if (!health.damagedFile.isEmpty()) {
        said << tr("The database was damaged, and has been set aside as “%1”.")
                    .arg(QFileInfo(health.damagedFile).fileName());
    }
    if (said.isEmpty() && health.canRestore)
        said << tr("The database has lost some of its data.");
    if (health.offeredBackup) {
        said << tr("The backup of %1 can bring back the players and their records.")
                    .arg(QLocale().toString(*health.offeredBackup, QLocale::ShortFormat));
    } else if (health.canRestore) {
        said << tr("There is no backup, but what can still be read in the damaged database can be "
                   "brought back.");
    }
    if (health.canRestore)
        said << tr("Whatever has been played since is kept too.");
    else if (m_restoring == Job::Done)
        said << tr("The data is back in its place.");
    return said;
}

void StorageNotice::showHealth()
{
    const Store::Health health = m_store.health();
    QStringList said;
    if (!health.notSavingBecause.isEmpty()) {
        said << tr("You can play, but nothing is being saved.") << health.notSavingBecause
             << tr("Keep this window open, and everything will be saved as soon as it can be.");
    } else if (!m_settings.problem().isEmpty()) {
        said << tr("The settings are not being saved.") << m_settings.problem();
    }
    const QStringList loss = sentencesOnLoss(health);
    setText((said + loss).join(u' '));

    if (loss.isEmpty() || m_restoring == Job::Running)
        return;
    if (health.canRestore) {
        addButton(health.offeredBackup ? tr("Restore the backup") : tr("Bring it back"), [this] {
            TeacherPin::guard(window(), m_preferences, [this] {
                restore(&Clerk::restore, tr("The backup cannot be restored."));
            });
        });
    }
    if (health.canRestore)
        addButton(tr("Start afresh"),
                  [this] { TeacherPin::guard(window(), m_preferences, [this] { dismiss(); }); });
    else
        addButton(tr("Dismiss"), [this] { dismiss(); });
}

void StorageNotice::dismiss()
{
    m_restoring = Job::None;
    m_store.ask(
        this, &Clerk::decline, [this] { showHealth(); },
        [this](const Error &error) {
            Dialogs::report(window(), tr("The answer cannot be saved."), error.message());
        });
}

void StorageNotice::restore(const std::function<void(Clerk &)> &job, const QString &failureHeadline)
{
    const auto enter = [this](Job state) {
        m_restoring = state;
        showHealth();
    };
    enter(Job::Running);
    m_store.ask(
        this, job, [enter] { enter(Job::Done); },
        [=, this](const Error &error) {
            enter(Job::None);
            Dialogs::report(window(), failureHeadline, error.message());
        });
}

void StorageNotice::bringIn(const QString &file)
{
    const auto add = [this, file] {
        restore([file](Clerk &clerk) { clerk.bringIn(file); },
                tr("The data was not added, and nothing has changed."));
    };
    Dialogs::ask(
        window(), tr("Add the data in “%1”?").arg(QFileInfo(file).fileName()),
        tr("Its players, results and unfinished matches join those that are here. "
           "Nothing is added twice."),
        {{tr("Add it"), [this, add] { TeacherPin::guard(window(), m_preferences, add); }}});
}

} // namespace sobremesa
