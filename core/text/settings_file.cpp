#include "core/text/settings_file.h"

#include "core/text/error.h"
#include "core/text/files.h"
#include "core/text/output_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSettings>

namespace sobremesa {
namespace {

constexpr int settingsLimitInMiB = 16;

struct SettingsFile {
    Q_DECLARE_TR_FUNCTIONS(SettingsFile)
};

/// The keys that the file should now have, or nothing if Qt knows that it failed.
std::optional<QStringList> applyChanges(const QString &path, bool hasKeys,
                                        const QVariantMap &changes)
{
    QSettings settings(path, QSettings::IniFormat);
    // To QSettings, a file that it fails to read is an empty one.
    bool failed =
        hasKeys && settings.status() != QSettings::FormatError && settings.allKeys().isEmpty();
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        if (change->isValid())
            settings.setValue(change.key(), *change);
        else
            settings.remove(change.key());
    }
    QStringList keys = settings.allKeys();
    keys.sort();
    settings.sync();
    failed |= settings.status() == QSettings::AccessError;
    return failed ? std::nullopt : std::optional(keys);
}

} // namespace

QVariantMap readSettingsFile(const QString &path)
{
    const QSettings settings(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString &key : settings.allKeys())
        values[key] = settings.value(key);
    return values;
}

void changeSettingsFile(const QString &path, const QVariantMap &changes)
{
    // QSettings says that all is well when the disk takes only part of its file. So it is given a
    // draft, which is read back under another name, since it also remembers what it meant to write.
    const QString draft = OutputFile::draftOf(path);
    const QString proof = OutputFile::draftOf(path);
    const auto tidy = qScopeGuard([&] {
        QFile::remove(draft);
        QFile::remove(proof);
    });
    OutputFile file(path);
    const QByteArray old = QFile::exists(path) ? readFile(path, settingsLimitInMiB) : QByteArray();
    static const QRegularExpression keyLine(R"((^|\n)\w[^\n=]*=)");
    std::optional<QStringList> keys;
    QByteArray bytes;
    try {
        writeFile(draft, old);
        keys = applyChanges(draft, QString::fromUtf8(old).contains(keyLine), changes);
        OutputFile::rename(draft, proof);
        bytes = readFile(proof, settingsLimitInMiB);
    } catch (const Error &) {
        keys.reset();
    }
    // Cut between two lines it lacks a key, and cut within one it lacks its line's end.
    if (!keys || readSettingsFile(proof).keys() != *keys ||
        (!keys->isEmpty() && !bytes.endsWith('\n'))) {
        throw Error(SettingsFile::tr("Cannot write “%1”: the disk is full, or it reports an error.")
                        .arg(QDir::toNativeSeparators(path)));
    }
    file.write(bytes);
    file.commit();
}

} // namespace sobremesa
