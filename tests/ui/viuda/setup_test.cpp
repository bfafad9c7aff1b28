#include "tests/ui/viuda/viuda_window.h"

#include <QDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace sobremesa::viuda {

class SetupTest : public QObject
{
    Q_OBJECT

    static bool isOn(const ViudaWindow &window, const QString &name)
    {
        return window.get<QAbstractButton>(name).isChecked();
    }

    static void saveAs(const ViudaWindow &window, const QString &name)
    {
        window.click("saveRules");
        window.get<QDialog>().findChild<QLineEdit *>()->setText(name);
        window.clickText("OK");
    }

private slots:
    void potAndLifeIsOneClickAndLiesOnTheFelt()
    {
        ViudaWindow window;
        QVERIFY(isOn(window, "standard"));
        window.click("potAndLife");
        QVERIFY(!isOn(window, "standard") && isOn(window, "jokers"));
        window.start();
        QCOMPARE(window.game().table().setup, potAndLife);
        VERIFY_CONTAINS(window.text("round"),
                        "Round 1. Wild: aces and jokers. Pot: 1. The Life is in play");
        window.click("newMatch");
        window.click("standard");
        QVERIFY(!isOn(window, "potAndLife") && !isOn(window, "life"));
    }

    void noWildRankAndWildByThePotExcludeEachOther()
    {
        ViudaWindow window;
        window.click("wildByPot");
        window.click("noWilds");
        QVERIFY(isOn(window, "noWilds") && !isOn(window, "wildByPot"));
        window.click("wildByPot");
        QVERIFY(!isOn(window, "noWilds") && isOn(window, "wildByPot"));
    }

    void theFirstReleasesSettingsStillChooseTheRules()
    {
        ViudaWindow window;
        window->preferences.setValues({{"viuda/chips", 5},
                                       {"viuda/no_wilds", true},
                                       {"viuda/whole_hand_swap", true},
                                       {"viuda/seats", 5}});
        window.restart();
        window.openGame("viuda");
        window.start();
        QCOMPARE(window.game().table().setup, (Setup{5, 5, false, false, true}));
    }

    void aFamilysRulesAreKeptUnderTheirName()
    {
        const QString name = "<b>Abuela</b> & \"Toño\", 50%1";
        ViudaWindow window;
        window.click("life");
        window.click("knockFaceDown");
        saveAs(window, "  ");
        VERIFY_CONTAINS(window.allText(), "They need a name.");
        window.clickText("OK");
        saveAs(window, name);
        window.click("standard");
        window.restart();
        window.openGame("viuda");
        window.choose("savedRules", name);
        QVERIFY(isOn(window, "life") && isOn(window, "knockFaceDown") && !isOn(window, "jokers"));

        window.click("jokers");
        saveAs(window, name);
        window.clickText("Replace");
        QCOMPARE(window.text("savedRules"), name);
        window.click("deleteRules");
        window.clickText("Delete");
        QVERIFY(!window.find("savedRules") && isOn(window, "jokers"));
    }

    void theSameTableIsOneClickAway()
    {
        ViudaWindow window;
        window.playAs("Ana");
        window->roster.add("Beto");
        window.click("seats9");
        window.choose("seat8", "Beto");
        window.choose("seat3", "Computer: hard");
        window.click("chipsBySeat");
        window.get<QSpinBox>("chips8").setValue(6);
        window.clickText("OK");
        QCOMPARE(window.text("exceptions"), "Beto: 6");
        window.start();
        const Record first = window.game().record();
        QCOMPARE(window.game().table().setup.chipsOf({7}), 6);
        QCOMPARE(first.seats[7].name, "Beto");

        while (!window.game().isFinished())
            window.game().play(chooseMove(
                Level::Greedy, window.game().viewFor(window.game().table().turn), {}, Random()));
        window.restart();
        window.openGame("viuda");
        window.click("play");
        QVERIFY(window.game().record().id != first.id);
        QVERIFY(window.game().seats() == first.seats &&
                window.game().record().setup == first.setup);
    }

    void theLessonHasEachMoveMadeAndKeepsNothing()
    {
        ViudaWindow window;
        window.click("annex");
        const auto awaitTurn = [&](const QString &heading) {
            window.waitUntil([&] {
                return window.text("heading") == heading && window.scene().table.turn == Seat{0};
            });
        };
        const auto swapCards = [&](const QString &give, const QString &take) {
            window.click(QString("seat1card%1")
                             .arg(window.scene().find(*parseCard(give)).value().place + 1));
            window.click(
                QString("middle%1").arg(window.scene().find(*parseCard(take)).value().place + 1));
            window.click("swap");
        };
        awaitTurn("1 of 5: The widow");
        window.click("pass");
        QCOMPARE(window.text("detail"), "In a real match you could. For now: Take the widow.");
        window.click("take");
        awaitTurn("2 of 5: Swapping");
        swapCards("3d", "Kh");
        awaitTurn("3 of 5: The wild");
        swapCards("5c", "As");
        awaitTurn("4 of 5: Knocking");
        QCOMPARE(window.text("handName"), "Four kings");
        window.click("knock");
        window.waitUntil([&] { return window.offers("next"); });
        VERIFY_CONTAINS(window.text("log"), "Jaguar has the lowest hand");
        window.click("next");
        awaitTurn("5 of 5: The forced swap");
        QVERIFY(!window.offers("pass"));
        swapCards("8h", "2c");
        window.waitUntil([&] { return window.offers("next"); });
        window.click("next");
        QVERIFY(window.offers("play") && window.ended().isEmpty() && !window.match());
        window.click("annex");
        awaitTurn("1 of 5: The widow");
        window.click("newMatch");
        QVERIFY(window.offers("play"));
    }
};

SOBREMESA_SUITE(SetupTest)

} // namespace sobremesa::viuda

#include "setup_test.moc"
