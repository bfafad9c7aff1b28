#include "core/workbook/workbook.h"
#include "core/workbook/xml_part.h"
#include "core/workbook/zip_file.h"

#include <QHash>
#include <QRegularExpression>

namespace sobremesa {
namespace {

/// Excel writes a character that XML cannot hold as in "_x000D_".
QString unescaped(const QString &text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &found : escape.globalMatch(text)) {
        plain += text.sliced(done, found.capturedStart() - done) +
                 QChar(found.captured(1).toUShort(nullptr, 16));
        done = found.capturedEnd();
    }
    return plain + text.sliced(done);
}

/// Of the cell or shared string that has just started, without its formula or phonetic hints.
QString textUntil(XmlPart &xml, QStringView element)
{
    QString text;
    bool isInText = false;
    while (xml.next() && !xml.ends(element)) {
        if (xml.starts(u"rPh"))
            xml.skip();
        else if (xml.starts(u"t") || xml.starts(u"v"))
            isInText = true;
        else if (xml.ends(u"t") || xml.ends(u"v"))
            isInText = false;
        else if (isInText && text.size() < SheetGatherer::charactersKept)
            text += xml.text().left(SheetGatherer::charactersKept);
    }
    return unescaped(text);
}

/// From 0, for "B7"; or the usual one, for a cell that does not say.
qsizetype columnIn(const QString &reference, qsizetype usual)
{
    qsizetype number = 0;
    for (const QChar letter : reference.left(3).toUpper()) {
        if (letter < u'A' || letter > u'Z')
            break;
        number = number * 26 + letter.unicode() - u'A' + 1;
    }
    return number == 0 ? usual : number - 1;
}

void readCells(XmlPart xml, const QStringList &shared, SheetGatherer &sheets)
{
    constexpr int lastLine = 1 << 24;
    int line = 0;
    qsizetype column = -1;
    QStringList cells;
    while (xml.next()) {
        if (xml.starts(u"row")) {
            line = std::clamp(xml.attribute(u"r").toInt(), std::min(line + 1, lastLine), lastLine);
            column = -1;
        } else if (xml.ends(u"row")) {
            sheets.addRow(line, std::exchange(cells, {}));
        } else if (xml.starts(u"c")) {
            column = columnIn(xml.attribute(u"r"), column + 1);
            const bool isShared = xml.attribute(u"t") == u"s";
            const QString text = textUntil(xml, u"c");
            if (text.isEmpty() || column >= SheetGatherer::columnsKept)
                continue;
            if (isShared && (text.toInt() < 0 || text.toInt() >= shared.size()))
                ZipFile::refuseAsDamaged();
            cells.resize(std::max(cells.size(), column + 1));
            cells[column] = isShared ? shared[text.toInt()] : text;
        }
    }
}

} // namespace

void readXlsx(ZipFile &file, SheetGatherer &sheets, Headway &headway)
{
    QHash<QString, QString> parts;
    QStringList shared;
    for (XmlPart xml(file.read("xl/_rels/workbook.xml.rels"), headway); xml.next();) {
        if (!xml.starts(u"Relationship"))
            continue;
        const QString target = xml.attribute(u"Target");
        const bool isShared = xml.attribute(u"Type").endsWith("/sharedStrings");
        parts[isShared ? "/shared" : xml.attribute(u"Id")] =
            target.startsWith(u'/') ? target.mid(1) : "xl/" + target;
    }
    if (parts.contains("/shared")) {
        for (XmlPart xml(file.read(parts["/shared"]), headway); xml.next();) {
            if (xml.starts(u"si"))
                shared.append(textUntil(xml, u"si"));
        }
    }
    for (XmlPart xml(file.read("xl/workbook.xml"), headway); xml.next();) {
        if (!xml.starts(u"sheet") ||
            xml.attribute(u"state").endsWith("hidden", Qt::CaseInsensitive))
            continue;
        sheets.beginSheet(xml.attribute(u"name"));
        readCells(XmlPart(file.read(parts.value(xml.attribute(u"id"))), headway), shared, sheets);
    }
}

} // namespace sobremesa
