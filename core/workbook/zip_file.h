#pragma once

#include <QCoreApplication>
#include <QList>

#include <memory>

struct zip;

namespace sobremesa {

/// A zip archive in memory. Throws Error.
class ZipFile
{
    Q_DECLARE_TR_FUNCTIONS(ZipFile)

public:
    /// Of all the parts that are read, together.
    static constexpr int unpackedLimitInMiB = 32;

    explicit ZipFile(QByteArray bytes);

    [[nodiscard]] bool has(const QString &name) const;
    [[nodiscard]] QByteArray read(const QString &name);

    static QByteArray pack(const QList<std::pair<QByteArray, QByteArray>> &namesAndParts);
    [[noreturn]] static void refuseAsDamaged();

private:
    QByteArray m_bytes;
    std::shared_ptr<zip> m_archive;
    qint64 m_room = qint64{unpackedLimitInMiB} << 20;
};

} // namespace sobremesa
