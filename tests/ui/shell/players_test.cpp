#include "core/text/files.h"
#include "tests/support/samples.h"
#include "tests/ui/shell/scenes.h"

#include <QLabel>
#include <QListView>
#include <QMessageBox>
#include <QTabWidget>

namespace sobremesa::test {
namespace {

void openPlayers(Window &window)
{
    window.get<QTabWidget>("tabs").setCurrentIndex(static_cast<int>(window->games.size()) + 1);
    Window::settle();
}

QStringList listed(const Window &window)
{
    const QAbstractItemModel &model = *window.get<QListView>("list").model();
    QStringList names;
    for (int row = 0; row < model.rowCount(); ++row)
        names.append(model.index(row, 0).data().toString());
    return names;
}

void addByKeys(Window &window, const QStringList &names)
{
    openPlayers(window);
    for (const QString &name : names) {
        window.type(name);
        window.press(Qt::Key_Return);
    }
}

} // namespace

class PlayersTest : public QObject
{
    Q_OBJECT

private slots:
    void namesAreAddedSortedSearchedAndKept()
    {
        Window window;
        window.switchLanguage("es");
        addByKeys(window, {"Ñeca", "Nuria", "Álvaro Peña", "Alberto", "alberto "});
        VERIFY_CONTAINS(window.text("news"), "ya está");
        window.restart();
        QCOMPARE(listed(window), (QStringList{"Alberto", "Álvaro Peña", "Nuria", "Ñeca"}));
        window.click("search");
        window.type("PENA");
        QCOMPARE(listed(window), QStringList{"Álvaro Peña"});
    }

    void aPageThatOpensBeforeTheRosterIsReadShowsWhoIsPlaying()
    {
        Window window;
        addByKeys(window, {"Luis", "Ana"});
        window.restart();
        QCOMPARE(window.text("name"), "Luis");
    }

    void renamingAndLooksAreStored()
    {
        Window window;
        addByKeys(window, {"Luis", "Ana"});
        window.click("name");
        window.press(Qt::Key_A, Qt::ControlModifier);
        window.type("LUIS");
        window.click("rename");
        VERIFY_CONTAINS(window.text("problem"), "already a player");
        window.click("name");
        window.type("A");
        window.press(Qt::Key_Return);
        for (QWidget *widget : widgetsIn(window)) {
            if (widget->accessibleName() == "Cactus" || widget->accessibleName() == "Pink")
                click(*widget);
        }
        window.restart();
        const Player player = window->roster.players().last();
        QCOMPARE(player.name, "LUISA");
        QCOMPARE(Avatar::emblemNames()[player.avatar] + Avatar::colourNames()[player.colour],
                 "CactusPink");
    }

    void removingSaysWhatGoesWithThePlayer()
    {
        Window window;
        const Player player = window.playAs("<b>Ana");
        storeUnderWay(window, soloRecord({}, 2, false), 2);
        window->store.call([&](Database &database) {
            matches::store(database, soloRecord(player.seated(), 1, true), "solo");
        });
        openPlayers(window);
        window.click("remove");
        for (const char *part : {"Remove <b>Ana?", "1 result", "1 unfinished match"})
            VERIFY_CONTAINS(window.get<QMessageBox>().text(), part);
        window.press(Qt::Key_Return);
        QCOMPARE(listed(window).size(), 1);
        window.click("remove");
        window.clickText("Remove");
        QVERIFY(listed(window).isEmpty());
        QVERIFY(window.ended().isEmpty());
    }

    void aClassListIsImportedOrRefusedWhole()
    {
        Window window;
        const QString path = window.folder() + "/3.º B.csv";
        writeFile(path, "Nombre;Apellidos\nMar\xED"
                        "a;Ruiz\nMar\xED"
                        "a;Sol\n");
        window->window.openFile(path);
        Window::settle();
        window.click("importNames");
        VERIFY_CONTAINS(window.text("news"), "2 players added");
        writeFile(path, "Nombre;Apellidos\nEva;Ruiz\n\"Sol\n");
        window->window.openFile(path);
        Window::settle();
        VERIFY_CONTAINS(window.get<QMessageBox>().text(), "Line 3");
        QCOMPARE(listed(window), (QStringList{"María Ruiz", "María Sol"}));
    }

    void aSeatIsRemembered()
    {
        Window window;
        addByKeys(window, {"Ana", "Luis"});
        window.openGame("muertos");
        QCOMPARE(window.text("seat1"), "Ana");
        window.choose("seat1", "Luis");
        window.restart();
        QCOMPARE(window.text("seat1"), "Luis");
    }

    void aNameIsNeverMarkup()
    {
        Window window;
        QStringList faults;
        int seen = 0;
        forEachScene(window, [&](const QString &scene) {
            for (const QWidget *widget : widgetsIn(window)) {
                const auto *label = qobject_cast<const QLabel *>(widget);
                const QString text = textOf(*widget);
                const bool named = text.contains("Xiadani");
                seen += named ? 1 : 0;
                const bool asTyped = text.contains("<b>Xiadani & 50%1") ||
                                     text.contains("<b>Xiadani && 50%1") || text.contains(u'…');
                if (widget->toolTip().contains("<b>Xiadani") || (named && !asTyped) ||
                    (label != nullptr && label->text().contains("Xiadani") &&
                     label->textFormat() != Qt::PlainText))
                    faults << scene + ": " + widget->objectName() + ": " + text.left(100);
            }
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QVERIFY(seen > 5);
    }
};

SOBREMESA_SUITE(PlayersTest)

} // namespace sobremesa::test

#include "players_test.moc"
