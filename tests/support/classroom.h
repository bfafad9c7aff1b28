#pragma once

#include "core/storage/class_list.h"
#include "core/storage/data_folder.h"
#include "core/storage/pooling.h"

#include <QTemporaryDir>

namespace sobremesa::test {

/// One computer of a classroom.
class Computer
{
public:
    Computer();

    [[nodiscard]] QString path() const { return m_folder.path(); }
    [[nodiscard]] Database &database() const { return *m_database; }

    Player add(const QString &name, const QString &group = {}) const;
    /// A solo match of Muertos y Heridos, lost if it has 7 misses. Gives its id.
    QString play(const Player &player, int misses, const QDateTime &when) const;
    pooling::Report merge(const QStringList &paths) const;

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Database> m_database;
};

/// All that a database holds, in its order, with each person as "NAME [GROUP, …]" and not by id.
QStringList contentsOf(Database &database);

} // namespace sobremesa::test
