#include "core/workbook/libzip.h"

#include "core/text/error.h"

namespace sobremesa {

const Libzip &Libzip::get()
{
    static const Libzip loaded;
    return loaded;
}

QFunctionPointer Libzip::resolve(const char *name)
{
    const QFunctionPointer function = m_library.resolve(name);
    if (function == nullptr)
        throw Error(
            tr("Workbooks need libzip, which cannot be loaded: %1").arg(m_library.errorString()));
    return function;
}

} // namespace sobremesa
