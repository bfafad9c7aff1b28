#pragma once

#include "core/storage/marks.h"
#include "ui/shell/window/services.h"

namespace sobremesa {

/// The files that a teacher takes away. Each asks where, and says when it is done or why not.
class Exports
{
    Q_DECLARE_TR_FUNCTIONS(Exports)

public:
    /// Those parts that are not empty, with nothing that a file's name cannot have.
    static QString fileName(QStringList parts, const QString &suffix);

    /// As a workbook or CSV. `what` begins the suggested name, and the scope goes on with it.
    static void table(QWidget *parent, const Services &services, const QString &what,
                      const matches::Scope &scope,
                      const std::function<TableRows(Database &)> &read);
    static void everyResult(QWidget *parent, const Services &services, const matches::Scope &scope);
    static void backup(QWidget *parent, const Services &services);

private:
    static void sayDone(QWidget *parent, const Services &services, const QString &path);
};

} // namespace sobremesa
