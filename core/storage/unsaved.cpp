#include "core/storage/unsaved.h"

#include "core/storage/restoring.h"

#include <QCryptographicHash>

namespace sobremesa {

int Unsaved::count(Write::Subject subject) const
{
    return static_cast<int>(std::ranges::count(m_writes, subject, &Write::subject));
}

QStringList Unsaved::kinds() const
{
    using enum Write::Subject;
    QStringList said;
    if (const int results = count(Result); results > 0)
        said << tr("%Ln result(s)", nullptr, results);
    if (const int saves = count(Save); saves > 0)
        said << tr("the latest moves of %Ln unfinished match(es)", nullptr, saves);
    if (count(Players) + count(Other) > 0)
        said << tr("changes to players and their progress");
    if (!m_settings.isEmpty())
        said << tr("changes to the settings");
    return said;
}

std::unique_ptr<Database> Unsaved::asDatabase() const
{
    auto database = std::make_unique<Database>(":memory:");
    migrate(*database, currentSchema());
    for (const WriteQueue::Entry &write : m_writes) {
        try {
            write->work(*database);
        } catch (const Error &) {
            continue; // The real database would refuse it too.
        }
    }
    return database;
}

void Unsaved::saveAs(const QString &path) const
{
    restoring::writeRescue(*asDatabase(), m_settings, path);
}

SpareFolder::SpareFolder(QString path, const DataFolder &standsInFor)
    : m_path(std::move(path)),
      m_stem(QCryptographicHash::hash(standsInFor.path().toUtf8(), QCryptographicHash::Sha1)
                 .toHex()
                 .left(16))
{}

void SpareFolder::put(const Unsaved &unsaved) const
{
    if (m_path.isEmpty() || unsaved.isEmpty())
        return;
    QDir().mkpath(m_path);
    const QString program = QString::number(QCoreApplication::applicationPid());
    unsaved.saveAs(unusedPath(m_path + u'/' + m_stem, program + u'.' + restoring::rescueSuffix));
}

QStringList SpareFolder::files() const
{
    QStringList paths;
    if (!m_path.isEmpty()) {
        for (const QString &name : QDir(m_path).entryList({m_stem + "-*"}, QDir::Files))
            paths.append(m_path + u'/' + name);
    }
    return paths;
}

} // namespace sobremesa
