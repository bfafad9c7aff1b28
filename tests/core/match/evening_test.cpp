#include "core/match/evening.h"
#include "core/match/ranking.h"
#include "core/storage/roster.h"
#include "tests/support/jotter.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace sobremesa::test {
namespace {

Placing placed(const QList<int> &places)
{
    Placing placing{.places = places};
    for (const int place : places)
        placing.results.append({place == 1 ? Outcome::Won : Outcome::Lost});
    return placing;
}

} // namespace

class EveningTest : public QObject
{
    Q_OBJECT

private slots:
    void pointsAddUpAcrossGamesUntilALongBreak()
    {
        const QTemporaryDir folder;
        Store store{DataFolder(folder.path())};
        Roster roster(store);
        Jotter jotter;
        Clock clock;
        clock.setNow({{2026, 3, 7}, {23, 0}});
        const Evening evening({roster, jotter, clock});
        const Player ana = roster.add("Ana");
        const Player beto = roster.add("Beto");
        const Participant computer{.kind = Participant::Kind::Computer};

        evening.count({ana.seated(), beto.seated(), computer, {}}, placed({2, 1, 2, 4}));
        clock.setNow({{2026, 3, 8}, {1, 0}});
        evening.count({ana.seated()}, placed({1}));
        evening.count({{}, {}}, placed({2, 1}));
        using Row = Evening::Row;
        QVERIFY(evening.rows() == (QList<Row>{{beto.id, 0, 4, 1, 1},
                                              {ana.id, 0, 2, 1, 2},
                                              {noPlayer, 2, 2, 1, 1},
                                              {noPlayer, 1, 0, 0, 2}}));
        roster.remove(beto.id);
        clock.setNow({{2026, 3, 8}, {6, 59}});
        QCOMPARE(evening.rows().size(), 3);
        clock.setNow({{2026, 3, 8}, {7, 1}});
        QVERIFY(evening.rows().isEmpty());
        evening.count({ana.seated()}, placed({1}));
        QVERIFY(evening.rows() == (QList<Row>{{ana.id, 0, 1, 1, 1}}));
        evening.beginAnew();
        QVERIFY(evening.rows().isEmpty());
        jotter.setNote(Evening::key,
                       QString::number(clock.now().toSecsSinceEpoch()) + " : x:y 0:1");
        QVERIFY(evening.rows().isEmpty());
    }

    void theClockTellsOfMidnightByItself()
    {
        Clock clock;
        clock.setNow({{2026, 12, 31}, {23, 59, 59, 700}});
        QSignalSpy days(&clock, &Clock::dayChanged);
        QVERIFY(days.wait());
        QCOMPARE(clock.today(), QDate(2027, 1, 1));
    }

    void featsCompareAResultWithThoseBeforeIt()
    {
        const auto won = [](int guesses) {
            return SeatResult{Outcome::Won, {{"guesses", guesses}}};
        };
        const Feats first({{}, won(6)}, won(6));
        QVERIFY(first.isFirstWin() && first.streak() == 1 && !first.beaten("guesses", true));
        // A match that was abandoned afterwards changes nothing.
        const Feats best({won(5), {}, won(6), won(7), won(3), {}}, won(3));
        QVERIFY(!best.isFirstWin() && best.streak() == 3);
        QCOMPARE(best.beaten("guesses", true), 5);
        QVERIFY(!best.beaten("guesses", false) && !best.beaten("score", false));
        QVERIFY(!Feats({won(3), won(3)}, won(3)).beaten("guesses", true));
        QCOMPARE(Feats({won(3), {}}, {}).streak(), 0);
    }
};

SOBREMESA_SUITE(EveningTest)

} // namespace sobremesa::test

#include "evening_test.moc"
