#pragma once

#include "core/text/headway.h"
#include "core/workbook/worksheet.h"

namespace sobremesa {

class ZipFile;

/// Whether it begins as `.xlsx` and `.ods` files do.
bool isWorkbook(const QByteArray &bytes);

/// Its sheets that are neither empty nor hidden, with each cell as text. Throws Error.
std::vector<Worksheet> readWorkbook(const QByteArray &bytes, Headway &headway);

void readXlsx(ZipFile &file, SheetGatherer &sheets, Headway &headway);
void readOds(ZipFile &file, SheetGatherer &sheets, Headway &headway);

} // namespace sobremesa
