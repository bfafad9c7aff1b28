#include "core/workbook/workbook.h"
#include "core/workbook/xml_part.h"
#include "core/workbook/zip_file.h"

#include <QSet>

namespace sobremesa {
namespace {

/// A sheet's last row and column are usually empty ones, repeated to its very edge.
constexpr int farthest = 1 << 24;

int repeatsOf(const XmlPart &xml, QStringView attribute)
{
    return static_cast<int>(std::clamp<qint64>(xml.attribute(attribute).toLongLong(), 1, farthest));
}

/// Of the cell that has just started, as it is shown, without its comment.
QString shownText(XmlPart &xml, QStringView element)
{
    QString text;
    bool isInParagraph = false;
    while (xml.next() && !xml.ends(element)) {
        if (xml.starts(u"annotation") || xml.starts(u"frame")) {
            xml.skip();
        } else if (xml.starts(u"p")) {
            isInParagraph = true;
        } else if (xml.ends(u"p") || xml.starts(u"s") || xml.starts(u"tab") ||
                   xml.starts(u"line-break")) {
            isInParagraph = !xml.ends(u"p");
            text += u' ';
        } else if (isInParagraph && text.size() < SheetGatherer::charactersKept) {
            text += xml.text().left(SheetGatherer::charactersKept);
        }
    }
    return text.trimmed();
}

QStringList cellsOfRow(XmlPart &xml)
{
    QStringList cells;
    int column = 0;
    while (xml.next() && !xml.ends(u"table-row")) {
        const QStringView element =
            xml.starts(u"table-cell") ? QStringView(u"table-cell") : u"covered-table-cell";
        if (!xml.starts(element))
            continue;
        const int end = std::min(column + repeatsOf(xml, u"number-columns-repeated"),
                                 SheetGatherer::columnsKept);
        if (const QString text = shownText(xml, element); !text.isEmpty()) {
            cells.resize(column);
            cells.resize(end, text);
        }
        column = end;
    }
    return cells;
}

} // namespace

void readOds(ZipFile &file, SheetGatherer &sheets, Headway &headway)
{
    QSet<QString> hiddenStyles;
    QString style;
    int line = 1;
    for (XmlPart xml(file.read("content.xml"), headway); xml.next();) {
        if (xml.starts(u"style")) {
            style = xml.attribute(u"name");
        } else if (xml.starts(u"table-properties") && xml.attribute(u"display") == u"false") {
            hiddenStyles.insert(style);
        } else if (xml.starts(u"table") && hiddenStyles.contains(xml.attribute(u"style-name"))) {
            xml.skip();
        } else if (xml.starts(u"table")) {
            sheets.beginSheet(xml.attribute(u"name"));
            line = 1;
        } else if (xml.starts(u"table-row")) {
            const int times = repeatsOf(xml, u"number-rows-repeated");
            sheets.addRow(line, cellsOfRow(xml), times);
            line = std::min(line + times, farthest);
        }
    }
}

} // namespace sobremesa
