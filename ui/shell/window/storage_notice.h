#pragma once

#include "ui/shell/window/notice.h"
#include "ui/shell/window/services.h"

namespace sobremesa {

/// Says when something is not being saved, or the database was lost, and offers to restore it.
class StorageNotice : public Notice
{
    Q_OBJECT

public:
    StorageNotice(const Services &services, QWidget *parent);

    /// Asks, and then adds the data of a rescue or a backup.
    void bringIn(const QString &file);

protected:
    void changeEvent(QEvent *event) override;

private:
    enum class Job : std::uint8_t { None, Running, Done };

    void showHealth();
    [[nodiscard]] QStringList sentencesOnLoss(const Store::Health &health) const;
    void restore(const std::function<void(Clerk &)> &job, const QString &failureHeadline);
    void dismiss();

    Store &m_store;
    Preferences &m_preferences;
    SettingsWriter &m_settings;
    Job m_restoring = Job::None;
};

} // namespace sobremesa
