#include "core/lists/list_file.h"

#include "core/lists/list_reading.h"
#include "core/lists/vocabulary.h"
#include "core/text/csv.h"
#include "core/workbook/workbook.h"

namespace sobremesa {

ListFile ListFile::open(const QByteArray &bytes, std::optional<Encoding> encoding, Headway &headway)
{
    ListFile file;
    if (isWorkbook(bytes)) {
        file.sheets = readWorkbook(bytes, headway);
    } else {
        const DecodedList decoded = decodeList(bytes, encoding);
        file.encoding = decoded.encoding;
        file.isEncodingDoubtful = decoded.isDoubtful;
        CsvRows rows = CsvReader(decoded.bytes).rowsHeadedBy([](const QString &text) {
            return Heading::of(text).isOfNames();
        });
        SheetGatherer gatherer;
        gatherer.beginSheet({});
        for (CsvRow row; rows.next(row);) {
            headway.report(rows.position(), rows.length());
            gatherer.addRow(row.line, row.cells);
        }
        file.sheets = gatherer.take();
    }
    if (file.sheets.empty())
        throw Error(ListReading::tr("The file has no names."));
    return file;
}

} // namespace sobremesa
