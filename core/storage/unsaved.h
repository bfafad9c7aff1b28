#pragma once

#include "core/storage/write_queue.h"

namespace sobremesa {

/// What is waiting to be stored at one moment. It can be handed to any thread.
class Unsaved
{
    Q_DECLARE_TR_FUNCTIONS(Unsaved)

public:
    explicit Unsaved(QList<WriteQueue::Entry> writes, QVariantMap settings = {})
        : m_writes(std::move(writes)), m_settings(std::move(settings))
    {}

    [[nodiscard]] bool isEmpty() const { return m_writes.isEmpty() && m_settings.isEmpty(); }
    [[nodiscard]] int count(Write::Subject subject) const;
    /// A few words for each kind of thing, such as "2 results".
    [[nodiscard]] QStringList kinds() const;

    /// A database in memory that holds nothing else.
    [[nodiscard]] std::unique_ptr<Database> asDatabase() const;
    /// As a file that any data folder can bring in later. Throws Error.
    void saveAs(const QString &path) const;

private:
    QList<WriteQueue::Entry> m_writes;
    QVariantMap m_settings;
};

/// Somewhere on this computer for what a data folder could not take when nobody could be asked.
class SpareFolder
{
public:
    /// With no path there is none.
    SpareFolder(QString path, const DataFolder &standsInFor);

    /// Throws Error.
    void put(const Unsaved &unsaved) const;
    /// The files that are meant for that data folder, the oldest first.
    [[nodiscard]] QStringList files() const;

private:
    QString m_path;
    QString m_stem;
};

} // namespace sobremesa
