#include "tests/ui/viuda/viuda_window.h"
#include "ui/common/characters.h"
#include "ui/viuda/remarks.h"
#include "ui/viuda/settings.h"

#include <QMenu>
#include <QTreeWidget>

namespace sobremesa::viuda {

/// Several people at one screen.
class FamilyTest : public QObject
{
    Q_OBJECT

    static void seatGuests(const ViudaWindow &window, int guests, int seats)
    {
        window.click(QString("seats%1").arg(seats));
        for (int seat = 2; seat <= guests; ++seat)
            window.choose(QString("seat%1").arg(seat), "Guest");
    }

    static void chooseInMenu(const ViudaWindow &window, const QStringList &path)
    {
        window.click("standIns");
        ViudaWindow::followMenu(path);
    }

    /// At the smallest table, a wide one and a television's.
    static QString overlapsOf(const Scene &scene)
    {
        for (const QSizeF size : {QSizeF(728, 520), QSizeF(990, 560), QSizeF(2780, 2020)}) {
            const TableLayout layout(size, scene);
            QList<QRectF> parts{layout.wild,     layout.pot,     layout.round,     layout.banner,
                                layout.handName, layout.preview, layout.sortButton};
            for (int row = 0; row < rowCount; ++row)
                parts << (scene.hasRow(row) ? layout.row(row) : QRectF());
            parts += QList(layout.plates.begin(), layout.plates.end()) +
                     QList(layout.notes.begin(), layout.notes.end());
            for (int one = 0; one < parts.size(); ++one) {
                const auto hits = [&](const QRectF &other) { return other.intersects(parts[one]); };
                const auto hit = std::find_if(parts.begin() + one + 1, parts.end(), hits);
                if (hit != parts.end() ||
                    (!parts[one].isEmpty() && !QRectF({}, size).contains(parts[one])))
                    return QString("%1 and %2 at %3, with %4 seats")
                        .arg(one)
                        .arg(hit - parts.begin())
                        .arg(size.width())
                        .arg(scene.table.setup.seats);
            }
        }
        return {};
    }

private slots:
    void whoeverTakesTheWidowSeesItForAsLongAsTheyLike()
    {
        ViudaWindow window;
        seatGuests(window, 2, 3);
        window.start();
        window.click("reveal");
        const int taker = window.game().table().turn.number();
        window.click("take");
        const int moves = window.game().moveCount();
        for (int turn = 0; turn < 10; ++turn)
            ViudaWindow::settle();
        QCOMPARE(window.game().moveCount(), moves);
        QCOMPARE(window.cardsShown(taker), 5);
        QCOMPARE(window.text("heading"), "Your new hand");
        window.press(Qt::Key_Return);
        window.waitForPerson();
        QVERIFY(window.offers("reveal") && window.cardsShown(taker) == 0);
    }

    void theNextPersonIsNamedOnlyOnceTheCardsAreDown()
    {
        ViudaWindow window;
        seatGuests(window, 2, 2);
        window.start();
        window.click("reveal");
        const int mover = window.game().table().turn.number();
        window->preferences.setPacePercent(25);
        QTest::mouseClick(&window.get("pass"), Qt::LeftButton);
        QCOMPARE(window.cardsShown(mover), 5);
        QCOMPARE(window.text("heading"), "Done");
        window.waitUntil([&] { return window.text("heading").startsWith("Guest"); });
        QCOMPARE(window.cardsShown(mover), 0);
    }

    void seatsKeepTheirPlacesAndNeverOverlap()
    {
        for (int seats = fewestSeats; seats <= mostSeats; ++seats) {
            ViudaWindow window;
            seatGuests(window, seats, seats);
            window.click("potAndLife");
            window.start();
            const auto plates = [&] {
                QList<QRect> all;
                for (int seat = 1; seat <= seats; ++seat)
                    all << window.get(QString("plate%1").arg(seat)).geometry();
                return all;
            };
            const QList<QRect> first = plates();
            while (window.game().table().isPlaying()) {
                QCOMPARE(plates(), first);
                QCOMPARE(overlapsOf(window.scene()), "");
                window.playByMouse();
            }
            QCOMPARE(overlapsOf(window.scene()), "");
        }
    }

    void aSeatLeftForARoundComesBackByItself()
    {
        ViudaWindow window;
        window.start();
        chooseInMenu(window, {"The computer plays this round"});
        VERIFY_CONTAINS(window.text("plate1"), "Played by the computer");
        window.waitUntil([&] { return window.offers("next"); });
        window.clickAndWait("next");
        QCOMPARE(window.game().table().round, 2);
        QVERIFY(window.offers("hint") && !window.find("takeBack") && window.cardsShown(1) == 5);
        QVERIFY(window.game().record().assisted);
    }

    void aSeatLeftForGoodStaysSoAfterARestartAndCanBeTakenBack()
    {
        ViudaWindow window;
        seatGuests(window, 2, 3);
        window.start();
        chooseInMenu(window, {"Guest 2", "The computer plays from now on"});
        QVERIFY(!window.offers("reveal") && window.offers("takeBack"));
        window.restart();
        window.continueSaved();
        for (window.waitForPerson(); window.game().table().round < 2; window.playByMouse())
            QVERIFY(!window.offers("reveal") && window.cardsShown(1) == 5);
        window.click("takeBack");
        while (window.game().table().turn != Seat{1} || !window.game().table().isPlaying())
            window.playByMouse();
        QVERIFY(window.offers("reveal") && window.cardsShown(1) < 5);
        QCOMPARE(window.game().record().assistedSeats, QList{Seat{1}});
    }

    void aTableThatEveryoneHasLeftPlaysOnAndGivesEveryPlace()
    {
        ViudaWindow window;
        window.click("seats9");
        window.get("chips").setProperty("value", 1);
        window.start();
        chooseInMenu(window, {"The computer plays from now on"});
        window.waitUntil([&] {
            return window.offers("again") ||
                   (window.offers("skip") && !window.game().table().isIn({0}));
        });
        if (window.offers("skip"))
            window.click("skip");
        window.waitUntil([&] { return window.offers("again"); });
        QCOMPARE(window.text("podium").count(u'\n'), 9);
        QCOMPARE(window.text("otherPlaces").count(u'.'), 4);
    }

    void aHopelessKnockIsAskedAboutUntilThatIsTurnedOff()
    {
        ViudaWindow window(3);
        window.click("noWilds");
        window.click("knockFaceDown");
        window.click("seats2");
        window.choose("seat2", "Guest");
        window.start();
        window.click("reveal");
        VERIFY_CONTAINS(window.text("handName"), "High card");
        window.type("k");
        VERIFY_CONTAINS(window.allText(), "Knock with this hand?");
        window.press(Qt::Key_Return);
        QCOMPARE(window.game().moveCount(), 0);
        window.click("knock");
        window.clickText("Knock, and stop asking");
        QVERIFY(window.game().table().knocker && !knockWarning.isOn(window->preferences));

        window.restart();
        window.openGame("viuda", 3);
        window.click("seats3");
        window.start();
        window.click("reveal");
        window.click("knock");
        QVERIFY(!window.allText().contains("Knock with this hand?") &&
                window.game().table().knocker);
    }

    void aLostRoundCanBeGoneOver()
    {
        ViudaWindow window;
        window.start();
        while (!window.offers("next") || window.game().table().chips[0] == 3) {
            QVERIFY(!window.find("review"));
            window.playByMouse();
        }
        window.click("review");
        window.waitUntil([&] { return window.text("finding").contains("cost most"); });
        VERIFY_CONTAINS(window.text("better"), "Safer: ");
        QVERIFY(!window.game().record().assisted);
    }

    void theLogFoldsEarlierRoundsAndSeatsShowTheirLastMove()
    {
        ViudaWindow window;
        window.start();
        window.clickAndWait("pass");
        VERIFY_CONTAINS(window.text("plate4"),
                        "Took the queen of diamonds and left the three of diamonds");
        while (window.game().table().round < 2)
            window.playByMouse();
        const auto &log = window.get<QTreeWidget>("log");
        QCOMPARE(log.topLevelItemCount(), 2);
        QVERIFY(!log.topLevelItem(0)->isExpanded() && log.topLevelItem(1)->isExpanded());
        QTest::mouseClick(log.viewport(), Qt::LeftButton, {},
                          log.visualItemRect(log.topLevelItem(0)).center());
        QVERIFY(log.topLevelItem(0)->isExpanded());
    }

    void eachComputerPlayerHasItsOwnNameAndFace()
    {
        QList<QImage> faces{Avatar::computer().icon().pixmap(32).toImage()};
        for (int seat = 0; seat < mostSeats; ++seat) {
            const QImage face =
                Avatar::computer(Character::ofSeat(seat).name).icon().pixmap(32).toImage();
            QVERIFY(!faces.contains(face));
            faces << face;
        }
    }

    void remarksSayTheSameWhateverTheCards()
    {
        const QList<Participant> seats{{}, {.kind = Participant::Kind::Computer}};
        int said = 0;
        for (int count = 0; count < 40; ++count) {
            const auto poor = Remark::on(TookWidow{{1}, parseHand("9h 7c 5d 4s 2h")}, seats, count);
            const auto rich = Remark::on(TookWidow{{1}, parseHand("Ah Ac Ad As Kh")}, seats, count);
            QCOMPARE(poor.value_or(Remark{}).text, rich.value_or(Remark{}).text);
            QVERIFY(!Remark::on(Knocked{{0}}, seats, count));
            said += poor ? 1 : 0;
        }
        QVERIFY(said > 5 && said < 35);
    }

    void remarksCanBeTurnedOff()
    {
        for (const bool isOn : {true, false}) {
            ViudaWindow window;
            window->preferences.setValue(computerRemarks.key, isOn);
            window.start();
            while (window.game().table().round < 4)
                window.playByMouse();
            QCOMPARE(!window.get("table").findChild<QLabel *>("remark")->text().isEmpty(), isOn);
        }
    }
};

SOBREMESA_SUITE(FamilyTest)

} // namespace sobremesa::viuda

#include "family_test.moc"
