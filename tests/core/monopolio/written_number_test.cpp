#include "core/match/random.h"
#include "core/monopolio/written_number.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <cmath>

namespace sobremesa::monopolio {

class WrittenNumberTest : public QObject
{
    Q_OBJECT

    /// The same grammar, as patterns.
    static std::optional<qint64> byPattern(QString text)
    {
        static const QRegularExpression padding(R"([$\s\p{Z}])");
        static const QRegularExpression whole(
            R"(^\+?(-?(?:\d+|[1-9]\d{0,2}(?:[.,'’]\d{3})+))(?:[.,]00?)?$)");
        static const QRegularExpression grouping("[.,'’]");
        static const QRegularExpression scientific(R"(^\d([.,]\d{1,14})?[eE]\+?(0?\d|1[0-4])$)");
        if (scientific.match(text.remove(padding)).hasMatch()) {
            const double value = text.replace(u',', u'.').toDouble();
            return value == std::floor(value) ? std::optional(qRound64(value)) : std::nullopt;
        }
        bool fits = false;
        const qint64 value = whole.match(text).captured(1).remove(grouping).toLongLong(&fits);
        return fits ? std::optional(value) : std::nullopt;
    }

private slots:
    void followsItsGrammar()
    {
        const QStringList pieces{"0",    "1",    "5", "14",     "00", "250", ".000",
                                 ",120", "’007", ".", ",",      "'",  "-",   "+",
                                 "e",    "E+",   "$", "\u00A0", "x",  "٣",   "9223372036854775807"};
        Random random(1);
        int numbers = 0;
        for (int round = 0; round < 200'000; ++round) {
            QString text;
            for (int count = random.below(7); count > 0; --count)
                text += random.pick(pieces);
            const auto number = writtenNumber(text);
            QVERIFY2(number == byPattern(text), qPrintable(text));
            numbers += number ? 1 : 0;
        }
        QVERIFY(numbers > 10'000);
    }
};

SOBREMESA_SUITE(WrittenNumberTest)

} // namespace sobremesa::monopolio

#include "written_number_test.moc"
