#include "core/workbook/workbook.h"

#include "core/workbook/zip_file.h"

namespace sobremesa {

bool isWorkbook(const QByteArray &bytes)
{
    return bytes.startsWith("PK\3\4");
}

std::vector<Worksheet> readWorkbook(const QByteArray &bytes, Headway &headway)
{
    ZipFile file(bytes);
    SheetGatherer sheets;
    if (file.has("xl/workbook.xml"))
        readXlsx(file, sheets, headway);
    else if (file.has("content.xml"))
        readOds(file, sheets, headway);
    else
        throw Error(ZipFile::tr(
            "This is not a workbook. Save it as .xlsx, .ods or CSV in your spreadsheet, and try again."));
    return sheets.take();
}

} // namespace sobremesa
