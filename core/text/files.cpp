#include "core/text/files.h"

#include "core/text/error.h"
#include "core/text/output_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QStringDecoder>

#include <algorithm>

namespace sobremesa {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

/// Qt decodes this code page only when it is built with ICU, which Windows kits are not.
QString fromWindows1252(const QByteArray &bytes)
{
    constexpr QStringView from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar &character : text) {
        const int offset = character.unicode() - 0x80;
        if (offset >= 0 && offset < from0x80.size())
            character = from0x80[offset];
    }
    return text;
}

/// With no BOM, UTF-16 shows in the zero half of each Latin letter.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray &bytes)
{
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 1000);
    qsizetype little = 0;
    qsizetype big = 0;
    for (qsizetype i = 0; i < pairs; ++i) {
        little += bytes[2 * i] != 0 && bytes[2 * i + 1] == 0 ? 1 : 0;
        big += bytes[2 * i] == 0 && bytes[2 * i + 1] != 0 ? 1 : 0;
    }
    if (2 * little > pairs)
        return QStringConverter::Utf16LE;
    if (2 * big > pairs)
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

/// In one pass, and without BOMs: QString::replace() is quadratic when the text shrinks.
QString withPlainLineEnds(QString text)
{
    QChar *kept = text.begin();
    QChar previous;
    for (const QChar character : std::as_const(text)) {
        if (character == QChar::ByteOrderMark)
            continue;
        if (character != u'\n' || previous != u'\r')
            *kept++ = character == u'\r' ? u'\n' : character;
        previous = character;
    }
    text.truncate(kept - text.cbegin());
    return text;
}

bool isControl(QChar character)
{
    return character.unicode() < 0x20 && !character.isSpace();
}

} // namespace

QByteArray readFile(const QString &path, int limitInMiB)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (QFileInfo(path).isDir())
        throw Error(Files::tr("“%1” is a folder, not a file.").arg(shown));
    QFile file(path);
    if (!file.exists())
        throw Error(Files::tr("The file “%1” does not exist.").arg(shown));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Files::tr("Cannot read “%1”: %2").arg(shown, file.errorString()));
    const qint64 limit = qint64{limitInMiB} << 20;
    QByteArray bytes = file.size() > limit ? QByteArray() : file.read(limit + 1);
    if (file.error() != QFile::NoError)
        throw Error(Files::tr("Cannot read “%1”: %2").arg(shown, file.errorString()));
    if (file.size() > limit || bytes.size() > limit) {
        throw Error(Files::tr("“%1” is larger than the limit of %2 MiB.")
                        .arg(shown, QString::number(limitInMiB)));
    }
    return bytes;
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

std::optional<QString> decodeText(const QByteArray &bytes)
{
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        encoding = unmarkedUtf16(bytes);
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (decoder.hasError()) {
        if (encoding)
            return std::nullopt;
        text.clear(); // So that the two are never in memory together.
        text = fromWindows1252(bytes);
    }
    constexpr QChar dosEndOfFile(0x1A);
    if (text.endsWith(dosEndOfFile))
        text.chop(1);
    if (text.startsWith("%PDF-") || std::any_of(text.cbegin(), text.cend(), isControl))
        return std::nullopt;
    return withPlainLineEnds(std::move(text));
}

} // namespace sobremesa
