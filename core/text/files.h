#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace sobremesa {

/// The whole file. Throws Error if it cannot be read or is larger than the limit.
QByteArray readFile(const QString &path, int limitInMiB);

/// Through an OutputFile, so that a failure leaves the old file whole. Throws Error.
void writeFile(const QString &path, const QByteArray &bytes);

/// Text in UTF-8, UTF-16 or Windows-1252, without its BOM and with every line end made '\n'.
/// Nothing, if the bytes are not text.
std::optional<QString> decodeText(const QByteArray &bytes);

} // namespace sobremesa
