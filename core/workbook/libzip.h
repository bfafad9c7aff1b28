#pragma once

#include <QCoreApplication>
#include <QLibrary>

#include <zip.h>

namespace sobremesa {

/// The library's functions. It is loaded with the first workbook, since it brings a whole library
/// of cryptography along, which would slow every start.
class Libzip
{
    Q_DECLARE_TR_FUNCTIONS(Libzip)

    QLibrary m_library{SOBREMESA_LIBZIP};

    QFunctionPointer resolve(const char *name);

public:
    /// Throws Error if it is not installed.
    static const Libzip &get();

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name being declared.
#define SOBREMESA_ZIP(name)                                                                        \
    decltype(&zip_##name) name = reinterpret_cast<decltype(&zip_##name)>(resolve("zip_" #name))
    // NOLINTEND(bugprone-macro-parentheses)
    SOBREMESA_ZIP(close);
    SOBREMESA_ZIP(discard);
    SOBREMESA_ZIP(fclose);
    SOBREMESA_ZIP(file_add);
    SOBREMESA_ZIP(fopen);
    SOBREMESA_ZIP(fread);
    SOBREMESA_ZIP(name_locate);
    SOBREMESA_ZIP(open_from_source);
    SOBREMESA_ZIP(set_file_compression);
    SOBREMESA_ZIP(source_buffer_create);
    SOBREMESA_ZIP(source_free);
    SOBREMESA_ZIP(source_keep);
    SOBREMESA_ZIP(source_open);
    SOBREMESA_ZIP(source_read);
    SOBREMESA_ZIP(source_stat);
#undef SOBREMESA_ZIP
};

} // namespace sobremesa
