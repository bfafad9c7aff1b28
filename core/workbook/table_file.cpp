#include "core/workbook/table_file.h"

#include "core/text/csv.h"
#include "core/text/error.h"
#include "core/workbook/zip_file.h"

#include <QRegularExpression>

namespace sobremesa {
namespace {

constexpr auto mainSpace = R"( xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main")";
constexpr auto relationSpace =
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

QString plainText(const QVariant &cell)
{
    if (cell.typeId() == QMetaType::QDateTime)
        return cell.toDateTime().toString("yyyy-MM-dd HH:mm:ss");
    return cell.typeId() == QMetaType::Double ? QString::number(cell.toDouble(), 'f', 2)
                                              : cell.toString();
}

QString columnLetters(qsizetype column)
{
    return (column < 26 ? QString() : columnLetters(column / 26 - 1)) +
           QChar(u'A' + static_cast<int>(column % 26));
}

/// The styles are those of stylesPart(): plain, heading, date, decimal and text.
QString cellXml(const QVariant &cell, const QString &reference, bool isHeading)
{
    const auto number = [&](int style, const QString &value) {
        return QString(R"(<c r="%1" s="%2"><v>%3</v></c>)")
            .arg(reference, QString::number(style), value);
    };
    if (cell.typeId() == QMetaType::QDateTime) {
        const QDateTime time = cell.toDateTime();
        constexpr double secondsInADay = 86'400;
        const double days = static_cast<double>(QDate(1899, 12, 30).daysTo(time.date())) +
                            QTime(0, 0).secsTo(time.time()) / secondsInADay;
        return number(2, QString::number(days, 'f', 8));
    }
    if (cell.typeId() != QMetaType::QString)
        return cell.isValid() ? number(cell.typeId() == QMetaType::Double ? 3 : 0, cell.toString())
                              : QString();
    static const QRegularExpression notInXml(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    static const QRegularExpression likeAnEscape("_(?=x[0-9A-Fa-f]{4}_)");
    const QString text =
        cell.toString().remove(notInXml).replace(likeAnEscape, "_x005F_").toHtmlEscaped();
    return QString(R"(<c r="%1" s="%2" t="inlineStr"><is><t>%3</t></is></c>)")
        .arg(reference, isHeading ? "1" : "4", text);
}

QByteArray sheetPart(const TableRows &rows)
{
    constexpr qsizetype widest = 50;
    QList<qsizetype> widths;
    QByteArray data;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const QString number = QString::number(row + 1);
        widths.resize(std::max(widths.size(), rows[row].size()));
        data += "<row r=\"" + number.toUtf8() + "\">";
        for (qsizetype column = 0; column < rows[row].size(); ++column) {
            widths[column] =
                std::clamp(plainText(rows[row][column]).size() + 3, widths[column], widest);
            data += cellXml(rows[row][column], columnLetters(column) + number, row == 0).toUtf8();
        }
        data += "</row>";
    }
    QString columns;
    for (qsizetype column = 0; column < widths.size(); ++column)
        columns += QString(R"(<col min="%1" max="%1" width="%2" customWidth="1"/>)")
                       .arg(column + 1)
                       .arg(widths[column]);
    return "<worksheet" + QByteArray(mainSpace) +
           R"(><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" )"
           R"(activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>)" +
           columns.toUtf8() + "</cols><sheetData>" + data + "</sheetData></worksheet>";
}

QByteArray stylesPart()
{
    QByteArray styles;
    // Built-in formats, which each spreadsheet shows in its own language.
    for (const auto &[format, font] : {std::pair(0, 0), {49, 1}, {22, 0}, {2, 0}, {49, 0}}) {
        styles +=
            QString(
                R"(<xf numFmtId="%1" fontId="%2" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>)")
                .arg(format)
                .arg(font)
                .toUtf8();
    }
    return "<styleSheet" + QByteArray(mainSpace) +
           R"(><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
           R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2">)"
           R"(<fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/>)"
           R"(</fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/>)"
           R"(</cellStyleXfs><cellXfs count="5">)" +
           styles + "</cellXfs></styleSheet>";
}

/// Each is a kind and a target, and has its kind for an id.
QByteArray relationsPart(const QList<std::pair<QString, QString>> &relations)
{
    QString xml =
        R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)";
    for (const auto &[kind, target] : relations)
        xml += QString(R"(<Relationship Id="%2" Type="%1/%2" Target="%3"/>)")
                   .arg(relationSpace, kind, target);
    return (xml + "</Relationships>").toUtf8();
}

QByteArray typesPart()
{
    QString xml =
        R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)";
    for (const auto &[part, type] : {std::pair("workbook", "sheet.main"),
                                     {"worksheets/sheet1", "worksheet"},
                                     {"styles", "styles"}}) {
        xml +=
            QString(
                R"(<Override PartName="/xl/%1.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.%2+xml"/>)")
                .arg(part, type);
    }
    return (xml + "</Types>").toUtf8();
}

} // namespace

QByteArray tableAsCsv(const TableRows &rows, const QLocale &locale)
{
    const QChar separator = csvSeparator(locale);
    QString text(QChar::ByteOrderMark);
    for (const QVariantList &row : rows) {
        QStringList cells;
        for (const QVariant &cell : row) {
            cells << (cell.typeId() == QMetaType::QString ? csvText(cell.toString())
                                                          : plainText(cell));
            if (separator == u';' && cell.typeId() == QMetaType::Double)
                cells.last().replace(u'.', u',');
        }
        text += csvLine(cells, separator);
    }
    return text.toUtf8();
}

QByteArray tableAsXlsx(const TableRows &rows)
{
    constexpr int mostRows = 1'048'576;
    if (rows.size() > mostRows)
        throw Error(ZipFile::tr("A workbook has room for %L1 rows. Choose fewer dates, or CSV.")
                        .arg(mostRows));
    const QByteArray head = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";
    const QString book =
        QString(
            R"(<workbook%1 xmlns:r="%2"><sheets><sheet name="Sobremesa" sheetId="1" r:id="worksheet"/></sheets></workbook>)")
            .arg(mainSpace, relationSpace);
    return ZipFile::pack(
        {{"[Content_Types].xml", head + typesPart()},
         {"_rels/.rels", head + relationsPart({{"officeDocument", "xl/workbook.xml"}})},
         {"xl/workbook.xml", head + book.toUtf8()},
         {"xl/_rels/workbook.xml.rels",
          head + relationsPart({{"worksheet", "worksheets/sheet1.xml"}, {"styles", "styles.xml"}})},
         {"xl/styles.xml", head + stylesPart()},
         {"xl/worksheets/sheet1.xml", head + sheetPart(rows)}});
}

QByteArray tableForFile(const TableRows &rows, const QString &path)
{
    return path.endsWith(".xlsx", Qt::CaseInsensitive) ? tableAsXlsx(rows) : tableAsCsv(rows);
}

} // namespace sobremesa
