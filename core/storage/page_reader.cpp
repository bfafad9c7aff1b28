#include "core/storage/page_reader.h"

#include "core/storage/database.h"

#include <QFile>
#include <QSet>

namespace sobremesa {
namespace {

/// SQLite's default, which every database of ours has.
constexpr qint64 pageSize = 4096;
constexpr int mostColumns = 16;

enum PageKind : std::uint8_t { IndexInterior = 2, IndexLeaf = 10, TableLeaf = 13 };

/// Takes numbers and bytes off the front. Once it has run out, it stays so.
class Bytes
{
public:
    Bytes(QByteArrayView bytes, qint64 from) : m_rest(bytes) { take(from); }

    [[nodiscard]] bool ranOut() const { return m_ranOut; }
    [[nodiscard]] qint64 left() const { return m_rest.size(); }

    QByteArrayView take(qint64 count)
    {
        m_ranOut |= count < 0 || count > m_rest.size();
        if (m_ranOut)
            return m_rest = {};
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }

    qint64 number(int size)
    {
        quint64 value = 0;
        for (const char byte : take(size))
            value = value << 8 | static_cast<quint8>(byte);
        return static_cast<qint64>(value);
    }

    qint64 signedNumber(int size)
    {
        const int unused = 64 - 8 * size;
        return (number(size) << unused) >> unused;
    }

    qint64 varint()
    {
        qint64 value = 0;
        for (int length = 1; length < 9; ++length) {
            const qint64 byte = number(1);
            value = value << 7 | (byte & 0x7F);
            if (byte < 0x80)
                return value;
        }
        return value << 8 | number(1);
    }

private:
    QByteArrayView m_rest;
    bool m_ranOut = false;
};

/// Our tables hold only integers, text and blobs.
QVariant columnOf(qint64 type, Bytes &body)
{
    constexpr std::array integerSizes{1, 2, 3, 4, 6, 8};
    QVariant value;
    if (type >= 1 && type <= 6)
        value = body.signedNumber(integerSizes[type - 1]);
    else if (type == 8 || type == 9)
        value = type - 8;
    else if (type >= 12 && type % 2 == 0)
        value = body.take((type - 12) / 2).toByteArray();
    else if (type >= 13)
        value = QString::fromUtf8(body.take((type - 13) / 2));
    else if (type != 0)
        body.take(-1);
    return body.ranOut() ? QVariant() : value;
}

QVariantList columnsIn(const QByteArray &payload)
{
    Bytes types(payload, 0);
    const qint64 typesSize = types.varint();
    Bytes body(payload, typesSize);
    if (body.ranOut())
        return {};
    QVariantList columns;
    while (payload.size() - types.left() < typesSize && columns.size() < mostColumns)
        columns.append(columnOf(types.varint(), body));
    return columns;
}

class PageFile
{
public:
    explicit PageFile(const QString &path) : m_file(path)
    {
        if (!m_file.open(QIODevice::ReadOnly))
            throw StorageError::diskFailure();
        m_size = m_file.size();
    }

    [[nodiscard]] qint64 pageCount() const { return (m_size + pageSize - 1) / pageSize; }

    /// From 1. Empty if there is none such, and short if the file was cut within it.
    QByteArray page(qint64 number)
    {
        if (number < 1 || number > pageCount())
            return {};
        const qint64 start = (number - 1) * pageSize;
        QByteArray bytes = m_file.seek(start) ? m_file.read(pageSize) : QByteArray();
        if (bytes.size() < std::min(pageSize, m_size - start))
            throw StorageError::diskFailure();
        return bytes;
    }

    /// They may still hold rows that were removed. None, if their list does not add up.
    QSet<qint64> freePages()
    {
        const QByteArray first = page(1);
        Bytes header(first, 32);
        qint64 trunk = header.number(4);
        const qint64 count = header.number(4);
        QSet<qint64> found;
        while (trunk != 0 && !found.contains(trunk) && found.size() <= pageCount()) {
            found.insert(trunk);
            const QByteArray bytes = page(trunk);
            Bytes list(bytes, 0);
            trunk = list.number(4);
            for (qint64 leaves = list.number(4); leaves > 0 && !list.ranOut(); --leaves)
                found.insert(list.number(4));
        }
        return trunk == 0 && found.size() == count ? found : QSet<qint64>();
    }

    LooseRow rowIn(Bytes cell, PageKind kind)
    {
        LooseRow row;
        cell.take(kind == IndexInterior ? 4 : 0);
        const qint64 size = cell.varint();
        if (kind == TableLeaf)
            row.rowId = cell.varint();
        if (size < 0 || size > (pageCount() + 1) * pageSize * 256)
            return row;
        QByteArray payload = cell.take(sizeInPage(size, kind)).toByteArray();
        QSet<qint64> followed;
        for (qint64 next = cell.number(4); payload.size() < size && !followed.contains(next);) {
            followed.insert(next);
            const QByteArray more = page(next);
            next = Bytes(more, 0).number(4);
            payload += more.mid(4, size - payload.size());
        }
        row.columns = columnsIn(payload);
        return row;
    }

private:
    /// The rest of a long row is in a chain of other pages.
    static qint64 sizeInPage(qint64 size, PageKind kind)
    {
        const qint64 most = kind == TableLeaf ? pageSize - 35 : (pageSize - 12) * 64 / 255 - 23;
        constexpr qint64 least = (pageSize - 12) * 32 / 255 - 23;
        if (size <= most)
            return size;
        const qint64 fitted = least + (size - least) % (pageSize - 4);
        return fitted <= most ? fitted : least;
    }

    QFile m_file;
    qint64 m_size = 0;
};

} // namespace

void readLooseRows(const QString &path, const std::function<void(const LooseRow &)> &take)
{
    PageFile file(path);
    const QSet<qint64> unused = file.freePages();
    // The first page holds only the schema.
    for (qint64 number = 2; number <= file.pageCount(); ++number) {
        const QByteArray page = unused.contains(number) ? QByteArray() : file.page(number);
        const auto kind = static_cast<PageKind>(Bytes(page, 0).number(1));
        if (kind != TableLeaf && kind != IndexLeaf && kind != IndexInterior)
            continue;
        Bytes places(page, kind == IndexInterior ? 12 : 8);
        for (qint64 cells = Bytes(page, 3).number(2); cells > 0 && !places.ranOut(); --cells)
            take(file.rowIn(Bytes(page, places.number(2)), kind));
    }
}

} // namespace sobremesa
