#include "ui/common/settings_writer.h"

#include "core/text/error.h"
#include "core/text/settings_file.h"

#include <QDir>

namespace sobremesa {

using namespace std::chrono_literals;

SettingsWriter::SettingsWriter(QString path)
    : m_path(std::move(path)), m_hasSeenFolder(QFileInfo(m_path).dir().exists())
{
    m_thread.setMaxThreadCount(1);
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &SettingsWriter::write);
    if (!m_hasSeenFolder)
        m_thread.start([this] { makeFolderOnce(); });
}

SettingsWriter::~SettingsWriter()
{
    disconnect();
    finish(QDeadlineTimer::Forever);
}

/// One that has gone away is waited for, since a new one would be in its way.
void SettingsWriter::makeFolderOnce()
{
    m_hasSeenFolder = m_hasSeenFolder || QDir().mkpath(QFileInfo(m_path).path());
}

void SettingsWriter::change(const QString &key, const QVariant &value)
{
    m_unsaved[key] = value;
    if (!m_isWriting && !m_next.isActive())
        m_next.start(0);
}

void SettingsWriter::write()
{
    if (m_isWriting || m_unsaved.isEmpty())
        return;
    m_isWriting = true;
    m_thread.start([this, changes = m_unsaved] {
        QString problem;
        try {
            makeFolderOnce();
            changeSettingsFile(m_path, changes);
        } catch (const Error &error) {
            problem = error.message();
        }
        QMetaObject::invokeMethod(this, [=, this] { onWritten(changes, problem); });
    });
}

void SettingsWriter::onWritten(const QVariantMap &changes, const QString &problem)
{
    m_isWriting = false;
    for (auto change = changes.begin(); problem.isEmpty() && change != changes.end(); ++change) {
        if (m_unsaved.value(change.key()) == *change)
            m_unsaved.remove(change.key());
    }
    if (!m_unsaved.isEmpty())
        m_next.start(problem.isEmpty() ? 0ms : 2000ms);
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

bool SettingsWriter::finish(QDeadlineTimer deadline)
{
    const auto waitForAnswer = [&] {
        const bool isDone = m_thread.waitForDone(static_cast<int>(deadline.remainingTime()));
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
        return isDone;
    };
    if (!waitForAnswer())
        return false;
    write();
    return waitForAnswer();
}

} // namespace sobremesa
