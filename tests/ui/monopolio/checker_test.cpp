#include "core/text/files.h"
#include "core/workbook/workbook.h"
#include "tests/support/samples.h"
#include "tests/ui/monopolio/actions.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTableView>

namespace sobremesa::monopolio {
namespace {

/// On the table, from where Qt passes it up to whichever widget takes drops.
void dropOnChecker(const test::Window &window, const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QWidget *table = window.get<QTableView>("verdicts").viewport();
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, {}, {});
    QDropEvent drop({5, 5}, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(table, &enter);
    QApplication::sendEvent(table, &drop);
    test::Window::settle();
}

void checkTheClass(test::Window &window)
{
    window.openGame("monopolio");
    window.click("annex2");
    dropOnChecker(window, test::sample("monopolio/ledgers"));
}

} // namespace

class CheckerPageTest : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedFolderGivesATableAndARowOpensAtItsWrongTurn()
    {
        test::Window window;
        checkTheClass(window);
        QCOMPARE(window.text("tally"), "Ledgers: 3. Correct: 2. Wrong: 1.");
        VERIFY_CONTAINS(window.rowOf("verdicts", 0), "|Correct|128|||Fair");
        VERIFY_CONTAINS(window.rowOf("verdicts", 1), "|Wrong|20|11|no salary|Too few");
        window.press(Qt::Key_Down);
        VERIFY_CONTAINS(window.text("details"), "Line 11, column saldo2");
        window.press(Qt::Key_Return);
        VERIFY_CONTAINS(window.text("fileName"), "forgets-salary.csv");
        QCOMPARE(window.text("caption"), "The board shows line 11 as it should have been.");
        VERIFY_CONTAINS(window.text("purse2"), "$1,620, on square 1");
        QCOMPARE(window.rowOf("cells", 0), "saldo2|1420|1620");

        const QString english = window.allText();
        window.switchLanguage("es");
        VERIFY_CONTAINS(window.text("findings"), "el libro dice 1420");
        QVERIFY(test::fitsItsTab(window));
        window.switchLanguage("en");
        QCOMPARE(window.allText(), english);

        window.click("nextFile");
        QCOMPARE(window.text("caption"), "The board shows the last turn, on line 21.");
        QVERIFY(!window.get("nextFile").isEnabled());
        window.press(Qt::Key_Escape);
        QCOMPARE(window.get<QTableView>("verdicts").currentIndex().row(), 2);
    }

    void otherRulesCheckThemAllAgain()
    {
        test::Window window;
        checkTheClass(window);
        window.click("inflation");
        QCOMPARE(window.text("tally"), "Ledgers: 3. Correct: 0. Wrong: 3.");
        window.click("custom");
        test::fill(window, "double_every", "0");
        test::fill(window, "salary", "0");
        QCOMPARE(window.text("tally"), "These verdicts are for other rules. Check again.");
        window.press(Qt::Key_Return);
        VERIFY_CONTAINS(window.rowOf("verdicts", 1), "|Correct|");
        window.click("clear");
        QCOMPARE(window.text("tally"), "No ledgers yet");
    }

    void aFileThatIsNoLedgerHasItsRowAndStaysText()
    {
        test::Window window;
        checkTheClass(window);
        const QString path = window.folder() + "/notes.csv";
        writeFile(path, "die1,die2,to\n1,1,<b>3</b>\n");
        dropOnChecker(window, path);
        writeFile(window.folder() + "/poem.txt", "Verde que te quiero\n");
        dropOnChecker(window, window.folder() + "/poem.txt");
        QCOMPARE(window.text("tally"), "Ledgers: 5. Correct: 2. Wrong: 2. With no verdict: 1.");
        window.get<QTableView>("verdicts").selectRow(3);
        VERIFY_CONTAINS(window.text("details"), "“<b>3</b>” is not a whole number");
        window.press(Qt::Key_Down);
        VERIFY_CONTAINS(window.text("details"), "It needs headings");
        QVERIFY(!window.get("openRow").isEnabled());
    }

    void theTableIsExported()
    {
        test::Window window;
        checkTheClass(window);
        window.click("exportTable");
        const QString path = window.folder() + "/verdicts.xlsx";
        test::saveAs(window, path);
        Headway headway;
        const std::vector<CsvRow> rows = readWorkbook(readFile(path, 1), headway).front().rows;
        QCOMPARE(rows.size(), 4U);
        QCOMPARE(rows[2].cells.first(8).join(u'|'),
                 "forgets-salary.csv|Wrong|20|11|saldo2|1620|1420|no salary");
    }
};

SOBREMESA_SUITE(CheckerPageTest)

} // namespace sobremesa::monopolio

#include "checker_test.moc"
