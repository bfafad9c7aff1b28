// libFuzzer's way into the parser that SOBREMESA_PARSER names. scripts/fuzz runs it.
#include "core/text/json_reader.h"
#include "tests/inputs/parsers.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace sobremesa;
    static const auto parser =
        JsonReader(qEnvironmentVariable("SOBREMESA_PARSER"), "SOBREMESA_PARSER")
            .oneOf<test::Parser>(test::parserIds);
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    if (const QString flaw = test::flawInReading(parser, bytes); !flaw.isEmpty())
        qFatal("%s", qPrintable(flaw));
    return 0;
}
