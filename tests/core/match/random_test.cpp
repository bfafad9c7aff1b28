#include "core/match/random.h"
#include "tests/support/suite.h"

#include <map>

namespace sobremesa::test {

class RandomTest : public QObject
{
    Q_OBJECT

private slots:
    /// Stored matches depend on these, which were worked out apart from this code.
    void outputIsPinned()
    {
        Random zero(0);
        QCOMPARE(zero.next(), 0xE220A8397B1DCDAFULL);
        QCOMPARE(zero.next(), 0x6E789E6AA1B965F4ULL);
        Random dice(42);
        for (const int expected : {4, 0, 1, 2, 0, 5, 1, 4})
            QCOMPARE(dice.below(6), expected);
        QList<int> items{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        Random(7).shuffle(items);
        QCOMPARE(items, (QList<int>{9, 5, 8, 6, 1, 2, 4, 7, 0, 3}));
        QCOMPARE(Random::stream(5, 3).next(), 0x8F9EEC005C681128ULL);
    }

    /// Without the rejection, one remainder would come a quarter of the time.
    void aBoundThatDividesBadlyIsStillFair()
    {
        Random random(1);
        std::array<int, 3> counts{};
        for (int draw = 0; draw < 90'000; ++draw)
            ++counts[random.below(3 << 29) % 3];
        for (const int count : counts)
            QVERIFY(std::abs(count - 30'000) < 600);
    }

    void everyOrderIsAsLikely()
    {
        Random random(2);
        std::map<std::array<int, 3>, int> orders;
        for (int draw = 0; draw < 60'000; ++draw) {
            std::array items{0, 1, 2};
            random.shuffle(items);
            ++orders[items];
        }
        QCOMPARE(orders.size(), 6U);
        for (const auto &order : orders)
            QVERIFY(std::abs(order.second - 10'000) < 400);
    }

    void aSeedIsAnyUnsignedNumber()
    {
        QCOMPARE(parseSeed(u"18446744073709551615"), ~Seed{0});
        for (const char *text : {"18446744073709551616", "-1", "+1", "1.0", " 1", "0x1", ""})
            QVERIFY2(!parseSeed(QString(text)), text);
    }
};

SOBREMESA_SUITE(RandomTest)

} // namespace sobremesa::test

#include "random_test.moc"
