#include "core/storage/players.h"
#include "core/text/files.h"
#include "core/workbook/workbook.h"
#include "tests/support/classroom.h"
#include "tests/support/samples.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QTabWidget>
#include <QTableView>

namespace sobremesa::test {

class TeacherTest : public QObject
{
    Q_OBJECT

    static void openRoster(const Window &window)
    {
        window.get<QTabWidget>("tabs").setCurrentIndex(static_cast<int>(window->games.size()) + 1);
        Window::settle();
    }

    static void drop(const Window &window, const QByteArray &list)
    {
        writeFile(window.folder() + "/list.csv", list);
        window->window.openFile(window.folder() + "/list.csv");
        Window::settle();
    }

    static void importInto(const Window &window, const QString &group, const QByteArray &list)
    {
        drop(window, list);
        window.get("intoGroup").setProperty("currentText", group);
        window.click("importNames");
    }

    static QString shown(const Window &window)
    {
        Window::settle();
        const QAbstractItemModel &model = *window.get<QListView>("list").model();
        QStringList names;
        for (int row = 0; row < model.rowCount(); ++row)
            names << model.index(row, 0).data().toString();
        names.sort();
        return names.join(u'/');
    }

    static void selectRows(const Window &window, const QList<int> &rows)
    {
        auto &list = window.get<QListView>("list");
        for (const int row : rows)
            QTest::mouseClick(list.viewport(), Qt::LeftButton,
                              row == rows.first() ? Qt::NoModifier : Qt::ControlModifier,
                              list.visualRect(list.model()->index(row, 0)).center());
    }

    /// A button's menu runs a loop of its own, so this opens it without the button.
    static void pick(const Window &window, const QString &button, const QStringList &path)
    {
        window.get<QPushButton>(button).menu()->popup({});
        Window::followMenu(path);
    }

    static void answer(const Window &window, const QString &text)
    {
        window.get<QInputDialog>().setTextValue(text);
        window.clickText("OK");
        Window::settle();
    }

    static void trigger(const Window &window, const QString &action)
    {
        window->window.findChild<QAction *>(action)->trigger();
        Window::settle();
    }

    /// Gives the name that was suggested.
    static QString saveIn(const Window &window, const QString &folder)
    {
        auto &dialog = window.get<QFileDialog>();
        auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
        QString suggested = name->text();
        name->setText(folder + u'/' + suggested);
        QTest::keyClick(name, Qt::Key_Return);
        Window::settle();
        Window::settle();
        window.clickText("OK");
        return suggested;
    }

private slots:
    void aFamilySeesNothingOfGroups()
    {
        Window window;
        window.playAs("Ana");
        openRoster(window);
        QVERIFY(!window.find("currentGroup") && !window.find("toGroup") && !window.find("archive"));
        window.openRecords();
        QVERIFY(!window.get<QTabWidget>("sections").isTabVisible(3));
    }

    void thePreviewSaysWhatHappensAndTheImportCanBeUndone()
    {
        Window window;
        window.playAs("Ana Ruiz");
        drop(window,
             "Grupo 3B\nN;Apellidos;Nombre\n1;Ruiz;Ana\n2;Sol;Luis\n3;Paz;Eva\n4;Mar;\n;;Total\n");
        window.get("intoGroup").setProperty("currentText", "3B");
        QCOMPARE(window.rowOf("preview", 0), "1||A title|Grupo 3B||");
        QCOMPARE(window.rowOf("preview", 2), "3|Ana Ruiz|Here already; joins the group|1|Ruiz|Ana");
        auto &table = window.get<QTableView>("preview");
        table.setCurrentIndex(table.model()->index(4, 0));
        QTest::keyClick(&table, Qt::Key_Space);
        QCOMPARE(
            window.text("summary"),
            "1 new name. 1 here already. 4 rows skipped. 1 may be someone’s, but cannot be read.");
        window.click("importNames");
        QCOMPARE(window.text("currentGroup") + shown(window), "3BAna Ruiz/Luis Sol");
        window.click("undoImport");
        QCOMPARE(shown(window), "Ana Ruiz");
        QVERIFY(!window.find("currentGroup"));
    }

    void anAmbiguousListWaitsForAnAnswer()
    {
        Window window;
        drop(window, "Nombre;Alumno\nRosa;Luis D\x92"
                     "az\nPedro;Ana Sol\n");
        QVERIFY(!window.get("importNames").isEnabled());
        VERIFY_CONTAINS(window.text("question"), "accents");
        window.choose("encoding", "Windows");
        Window::settle();
        VERIFY_CONTAINS(window.text("question"), "Which columns");
        QVERIFY(!window.get("importNames").isEnabled());
        window.choose("column1", "2 “Alumno”");
        window.click("importNames");
        QCOMPARE(shown(window), "Ana Sol/Luis D’az");
    }

    void aSheetIsChosenAndNamesArePasted()
    {
        Window window;
        window->window.openFile(sample("lists/classes.ods"));
        Window::settle();
        window.choose("sheet", "3º B");
        window.click("importNames");
        QGuiApplication::clipboard()->setText("Sol, Ana\r\nPaz, Eva\r\n");
        window.click("pasteList");
        window.click("importNames");
        QCOMPARE(shown(window), "Max Ríos/Paz, Eva/Sol, Ana");
    }

    void theGroupNarrowsSeatsBoardsAndPhones()
    {
        Window window;
        importInto(window, "3A", "Ana\nLuis\n");
        const Player luis = window.playAs("Luis");
        window->store.call([&](Database &database) {
            matches::store(database, soloRecord(luis.seated(), 1, true), "solo");
        });
        importInto(window, "3B", "Ana\nEva\n");
        window.restart();
        QCOMPARE(shown(window), "Ana/Eva");
        QCOMPARE(window->room.members().personNamed("Luis").player, noPlayer);
        QCOMPARE(window->room.members().personNamed("Ana").player,
                 window->roster.players().first().id);
        window.openGame("muertos");
        QCOMPARE(window.text("seat1"), "Guest");
        QVERIFY(!errorOf([&] { window.choose("seat1", "Luis"); }).isEmpty());
        window.openRecords();
        QCOMPARE(window.get<QTableView>("board").model()->rowCount(), 0);
        window.choose("currentGroup", "3A");
        VERIFY_CONTAINS(window.rowOf("board", 0), "Luis");
        openRoster(window);
        pick(window, "groups", {"All groups"});
        QCOMPARE(shown(window), "Ana · 3A/Ana · 3B/Eva · 3B/Luis · 3A");
    }

    void manyAreMovedArchivedMergedAndRemoved()
    {
        Window window;
        importInto(window, "3B", "Zoe\n");
        importInto(window, "3A", "Ana\nAnita\nEva\nLuis\nSol\n");
        selectRows(window, {2, 3});
        pick(window, "toGroup", {"Move to", "3B"});
        selectRows(window, {0, 1});
        window.click("mergeTwo");
        window.clickText("Anita · 3A");
        QCOMPARE(shown(window), "Anita/Sol");
        selectRows(window, {1});
        window.click("archive");
        pick(window, "groups", {"Archive this group…"});
        window.clickText("Archive");
        QCOMPARE(shown(window), "Eva · 3B/Luis · 3B/Zoe · 3B");
        selectRows(window, {0, 2});
        window.click("remove");
        window.clickText("Remove");
        pick(window, "groups", {"Show archived players"});
        QCOMPARE(shown(window), "Anita · 3A/Sol · 3A");
        pick(window, "groups", {"Bring back a group", "3A"});
        window.restart();
        QCOMPARE(shown(window), "Anita");
        QCOMPARE(window->roster.everyone().size(), 3);
    }

    void thePinGuardsEachChangeAndIsNotStored()
    {
        Window window;
        window.playAs("Ana");
        for (int time = 0; time < 2; ++time) {
            const QString earlier = window->preferences.value("teacher_pin").toString();
            trigger(window, "teacherPin");
            for (int typing = 0; typing < 2 + time; ++typing)
                answer(window, "tiza-4821");
            const QString stored = window->preferences.value("teacher_pin").toString();
            QVERIFY(stored.size() > 64 && stored != earlier && !stored.contains("tiza"));
        }
        window.restart();
        openRoster(window);
        QGuiApplication::clipboard()->setText("Eva");
        const QList<std::function<void()>> attempts{[&] { window.click("remove"); },
                                                    [&] { window.click("rename"); },
                                                    [&] { window.click("pasteList"); },
                                                    [&] { drop(window, "Eva"); },
                                                    [&] { trigger(window, "mergeData"); },
                                                    [&] { trigger(window, "teacherPin"); },
                                                    [&] {
                                                        window->window.openFile(
                                                            sample("database-1.sqlite"));
                                                        window.clickText("Add it");
                                                    }};
        for (const auto &attempt : attempts) {
            attempt();
            answer(window, "1234");
            VERIFY_CONTAINS(window.allText(), "That is not the PIN");
            window.clickText("Cancel");
        }
        QCOMPARE(shown(window), "Ana");
        window.click("remove");
        answer(window, "tiza-4821");
        window.clickText("Remove");
        QCOMPARE(shown(window), "");
    }

    void fromTheRoomsComputersToTheMarks()
    {
        const QTemporaryDir stick;
        {
            Window pupils;
            importInto(pupils, "3/A", "Ana\nLuis\n");
            const Player ana = pupils->roster.players().first();
            pupils->store.call([&](Database &database) {
                for (const int misses : {1, 4})
                    matches::store(database, soloRecord(ana.seated(), misses, true), "solo");
            });
            trigger(pupils, "backUp");
            QVERIFY(saveIn(pupils, stick.path()).endsWith(".sobremesa-backup"));
        }
        writeFile(stick.filePath("roto.sobremesa-backup"), "x");
        Window window;
        importInto(window, "3/A", "Ana\nLuis\n");
        window->window.openFile(stick.path());
        Window::settle();
        Window::settle();
        VERIFY_CONTAINS(window.text("outlook"), "0 new players\n• 2 new results");
        VERIFY_CONTAINS(window.get<QListView>("sources").model()->index(0, 0).data().toString(),
                        "roto.sobremesa-backup is skipped");
        QVERIFY(window.ended().isEmpty());
        window.click("merge");
        window.click("closeMerge");

        window.openRecords();
        window.get<QTabWidget>("sections").setCurrentIndex(3);
        window.choose("scopeGame", "Muertos y Heridos");
        VERIFY_CONTAINS(window.rowOf("pupils", 0), "Ana|2|2|0|2|3.5|");
        QCOMPARE(window.rowOf("pupils", 1), "Luis|–|–|–|–|–|Has not played");
        window.click("exportSheet");
        const QString name = saveIn(window, stick.path());
        QVERIFY2(name.startsWith("Class sheet - 3-A - Muertos y Heridos - ") &&
                     name.endsWith(".xlsx"),
                 qPrintable(name));
        Headway unwatched;
        QCOMPARE(readWorkbook(readFile(stick.filePath(name), 1), unwatched)
                     .front()
                     .rows[1]
                     .cells.mid(0, 6)
                     .join(u'|'),
                 "Ana|2|2|0|2|3.5");
        window.click("exportEach");
        QCOMPARE(window.get<QFileDialog>().directory(), QDir(stick.path()));
        window.clickText("Cancel");

        window.get<QTabWidget>("sections").setCurrentIndex(2);
        window.choose("period", "Today");
        QCOMPARE(window.get<QTableView>("allMatches").model()->rowCount(), 2);
        window.choose("scopeGame", "La Viuda");
        QCOMPARE(window.get<QTableView>("allMatches").model()->rowCount(), 0);
    }
};

SOBREMESA_SUITE(TeacherTest)

} // namespace sobremesa::test

#include "teacher_test.moc"
