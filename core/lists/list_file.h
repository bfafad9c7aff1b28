#pragma once

#include "core/lists/encodings.h"
#include "core/text/headway.h"
#include "core/workbook/worksheet.h"

namespace sobremesa {

/// The tables of a class list's file: a workbook's sheets, or the one of a text.
struct ListFile {
    std::vector<Worksheet> sheets;    ///< At least one, and none of them empty.
    std::optional<Encoding> encoding; ///< Nothing for a workbook.
    bool isEncodingDoubtful = false;

    /// Throws Error.
    static ListFile open(const QByteArray &bytes, std::optional<Encoding> encoding,
                         Headway &headway);
};

} // namespace sobremesa
