#pragma once

#include "core/storage/connection.h"

#include <QMutex>

namespace sobremesa {

/// Something to be stored. Its work may be done more than once, and on another database, so it
/// must do no harm the second time and bring along all that it needs.
struct Write {
    enum class Subject : std::uint8_t { Other, Players, Save, Result };

    QString key;
    Connection::Work work;
    Subject subject = Subject::Other;
    /// Held from before the work until it is done.
    std::shared_ptr<QLockFile> lock;
    /// On the store's own thread, once it is stored or has been refused for good.
    std::function<void(bool stored)> done;
};

/// The writes that are not yet on the disk, in their order. For any thread.
class WriteQueue
{
public:
    using Entry = std::shared_ptr<const Write>;

    /// It takes the place of one with the same key. A result gives way to nothing: then the new
    /// write is dropped, and this gives false.
    bool add(Write write);
    /// Unless another has taken its place meanwhile.
    void remove(const Entry &written);
    void clear();

    [[nodiscard]] QList<Entry> entries() const;

private:
    mutable QMutex m_mutex;
    QList<Entry> m_entries;
};

} // namespace sobremesa
