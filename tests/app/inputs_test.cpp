#include "core/text/json_reader.h"
#include "tests/inputs/worst_files.h"
#include "tests/support/suite.h"

namespace sobremesa::test {

class InputsTest : public QObject
{
    Q_OBJECT

private slots:
    void theWorstFilesGetTheirVerdicts_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const WorstFile &file : worstFiles())
            QTest::newRow(qPrintable(idOf(file.parser, parserIds) + ": " + file.name)) << index++;
    }
    void theWorstFilesGetTheirVerdicts()
    {
        QFETCH(int, index);
        const WorstFile file = worstFiles().at(index);
        VERIFY_CONTAINS(verdictOn(file.parser, file.make()), file.verdict);
    }
};

SOBREMESA_SUITE(InputsTest)

} // namespace sobremesa::test

#include "inputs_test.moc"
