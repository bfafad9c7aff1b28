#pragma once

#include <QThreadPool>
#include <QTimer>
#include <QVariantMap>

namespace sobremesa {

/// Gets changes into the settings' file on a thread of its own, and keeps trying until they are in.
class SettingsWriter : public QObject
{
    Q_OBJECT

public:
    explicit SettingsWriter(QString path);
    /// Waits for one last try.
    ~SettingsWriter() override;
    Q_DISABLE_COPY_MOVE(SettingsWriter)

    /// An invalid value removes the key.
    void change(const QString &key, const QVariant &value);

    [[nodiscard]] const QVariantMap &unsaved() const { return m_unsaved; }
    void dropUnsaved() { m_unsaved.clear(); }
    /// Why the last try failed, or nothing.
    [[nodiscard]] const QString &problem() const { return m_problem; }

    /// Tries now, and waits. False if the time runs out.
    bool finish(QDeadlineTimer deadline);

signals:
    void problemChanged();

private:
    void write();
    void makeFolderOnce();
    void onWritten(const QVariantMap &changes, const QString &problem);

    QString m_path;
    QVariantMap m_unsaved;
    QString m_problem;
    bool m_isWriting = false;
    bool m_hasSeenFolder; ///< The thread's own.
    QTimer m_next;
    QThreadPool m_thread;
};

} // namespace sobremesa
