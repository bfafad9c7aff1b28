#include "core/storage/lock_file.h"

#include <QSysInfo>

namespace sobremesa {

LockHolder acquire(QLockFile &lock, TakeOver takeOver)
{
    const auto isFree = [&] {
        return lock.tryLock() || lock.error() != QLockFile::LockFailedError;
    };
    if (lock.isLocked() || isFree())
        return {};
    qint64 process = 0;
    QString computer;
    QString program;
    const bool isLocal = lock.getLockInfo(&process, &computer, &program) &&
                         computer.compare(QSysInfo::machineHostName(), Qt::CaseInsensitive) == 0;
    if (!isLocal && takeOver == TakeOver::No)
        return {LockHolder::Kind::Unknown, computer};
    // The system refuses this while a running program has the file.
    lock.removeStaleLockFile();
    return {isFree() ? LockHolder::Kind::Nobody : LockHolder::Kind::AnotherWindow};
}

} // namespace sobremesa
