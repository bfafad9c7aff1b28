#pragma once

#include <QVariantMap>

// An INI file as QSettings writes it. Both functions wait for the disk.
namespace sobremesa {

/// Nothing, if the file is missing or cannot be read.
QVariantMap readSettingsFile(const QString &path);

/// Sets these keys, removes those whose value is invalid, and leaves the others as another
/// window may have set them. Throws Error, and leaves the old file whole.
void changeSettingsFile(const QString &path, const QVariantMap &changes);

} // namespace sobremesa
