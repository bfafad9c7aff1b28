#include "core/workbook/zip_file.h"

#include "core/text/error.h"
#include "core/workbook/libzip.h"

namespace sobremesa {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

ZipSource sourceOf(const QByteArray &bytes)
{
    return {Libzip::get().source_buffer_create(bytes.isEmpty() ? nullptr : bytes.constData(),
                                               bytes.size(), 0, nullptr),
            Libzip::get().source_free};
}

/// The archive takes a reference of its own.
zip_t *openZip(const ZipSource &source, int flags)
{
    zip_t *archive = Libzip::get().open_from_source(source.get(), flags, nullptr);
    if (archive == nullptr)
        ZipFile::refuseAsDamaged();
    Libzip::get().source_keep(source.get());
    return archive;
}

} // namespace

ZipFile::ZipFile(QByteArray bytes)
    : m_bytes(std::move(bytes)),
      m_archive(openZip(sourceOf(m_bytes), ZIP_RDONLY), Libzip::get().discard)
{}

void ZipFile::refuseAsDamaged()
{
    throw Error(tr(
        "The workbook is damaged, or has a password. Open it in your spreadsheet, and save it again without one."));
}

bool ZipFile::has(const QString &name) const
{
    return Libzip::get().name_locate(m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >=
           0;
}

QByteArray ZipFile::read(const QString &name)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> part(
        Libzip::get().fopen(m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE),
        Libzip::get().fclose);
    if (!part)
        refuseAsDamaged();
    // The size that the archive states is not trusted.
    QByteArray bytes;
    QByteArray block(1 << 16, Qt::Uninitialized);
    while (const zip_int64_t count = Libzip::get().fread(part.get(), block.data(), block.size())) {
        if (count < 0)
            refuseAsDamaged();
        m_room -= count;
        if (m_room < 0)
            throw Error(tr("Unpacked, the workbook is larger than the limit of %1 MiB.")
                            .arg(unpackedLimitInMiB));
        bytes.append(block.constData(), count);
    }
    return bytes;
}

QByteArray ZipFile::pack(const QList<std::pair<QByteArray, QByteArray>> &namesAndParts)
{
    const ZipSource packed = sourceOf({});
    zip_t *archive = openZip(packed, ZIP_TRUNCATE);
    bool isWhole = true;
    for (const auto &[name, bytes] : namesAndParts) {
        ZipSource part = sourceOf(bytes);
        const zip_int64_t index = Libzip::get().file_add(archive, name.constData(), part.get(), 0);
        if (index >= 0)
            Libzip::get().source_keep(part.get());
        constexpr int usualLevel = 6;
        isWhole =
            isWhole && index >= 0 &&
            Libzip::get().set_file_compression(archive, index, ZIP_CM_DEFLATE, usualLevel) == 0;
    }
    if (Libzip::get().close(archive) != 0) {
        Libzip::get().discard(archive);
        isWhole = false;
    }
    zip_stat_t about;
    isWhole = isWhole && Libzip::get().source_stat(packed.get(), &about) == 0 &&
              Libzip::get().source_open(packed.get()) == 0;
    QByteArray bytes(isWhole ? static_cast<qsizetype>(about.size) : 0, Qt::Uninitialized);
    if (!isWhole ||
        Libzip::get().source_read(packed.get(), bytes.data(), bytes.size()) != bytes.size())
        throw Error(tr("There is not enough memory to make the workbook."));
    return bytes;
}

} // namespace sobremesa
