#include "core/text/files.h"
#include "core/text/settings_file.h"
#include "tests/support/stored.h"
#include "tests/ui/shell/scenes.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QSemaphore>
#include <QTabWidget>
#include <QTableView>

namespace sobremesa::test {
namespace {

void beginAsAna(Window &window)
{
    window.playAs("Ana");
    window.openGame("muertos", 1);
    window.press(Qt::Key_Return);
    guess(window, "1235");
}

void showTab(const Window &window, int index)
{
    auto &tabs = window.get<QTabWidget>("tabs");
    tabs.setCurrentIndex((index + tabs.count()) % tabs.count());
    Window::settle();
}

struct OtherProgram {
    explicit OtherProgram(const Window &window)
        : database(DataFolder(window.folder()).databasePath())
    {
        database.run("BEGIN EXCLUSIVE");
    }
    Database database;
};

qsizetype victoriesIn(const QString &folder)
{
    return factsIn(*DataFolder(folder).open()).filter("won by Ana").size();
}

} // namespace

class WindowOutageTest : public QObject
{
    Q_OBJECT

private slots:
    /// Anything that waited for the disk would wait here for ever.
    void everyTabAndAWholeMatchWorkWhileTheDiskNeverAnswers()
    {
        Window window;
        beginAsAna(window);
        window.press(Qt::Key_N, Qt::ControlModifier);
        window.waitForDisk(false);
        QSemaphore hung;
        QSemaphoreReleaser letGo(hung);
        window->store.post("hang", [&](Database & /*database*/) {
            hung.acquire();
            hung.release();
        });
        for (int tab = 0; tab < window.get<QTabWidget>("tabs").count(); ++tab)
            showTab(window, tab);
        QTRY_VERIFY_WITH_TIMEOUT(window.allText().contains("taking long to answer"), 60'000);
        showTab(window, -2);
        window.type("Luis");
        window.press(Qt::Key_Return);
        QCOMPARE(window.text("name"), "Luis");
        window.continueSaved();
        QTRY_VERIFY_WITH_TIMEOUT(window.match() != nullptr, 60'000);
        guess(window, "9014");
        VERIFY_CONTAINS(window.allText(), "YOU WON!");
        showTab(window, 0);
        QVERIFY(window.find("resume") == nullptr);

        hung.release();
        window.waitForDisk(true);
        Window::settle();
        QVERIFY(!window.allText().contains("nothing is being saved"));
        QCOMPARE(victoriesIn(window.folder()), 1);
    }

    void theRecordsFillInOnceTheLockIsGone()
    {
        Window window;
        beginAsAna(window);
        {
            const OtherProgram other(window);
            guess(window, "9014");
            showTab(window, -1);
            window.get<QTabWidget>("sections").setCurrentIndex(2);
            Window::settle();
            VERIFY_CONTAINS(window.allText(), "keeping the database locked");
            QCOMPARE(window.get<QTableView>("allMatches").model()->rowCount(), 0);
        }
        QTRY_COMPARE_WITH_TIMEOUT(window.get<QTableView>("allMatches").model()->rowCount(), 1,
                                  60'000);
    }

    void quittingSaysWhatWouldBeLostAndSavesItElsewhere()
    {
        const QTemporaryDir folder;
        const QTemporaryDir stick;
        const QString file = stick.filePath("año.sobremesa-data");
        {
            Window window(folder.path());
            beginAsAna(window);
            const OtherProgram other(window);
            guess(window, "9014");
            window.press(Qt::Key_Q, Qt::ControlModifier);
            QTRY_VERIFY(window.find<QMessageBox>() != nullptr);
            for (const char *part : {"keeping the database locked", "• 1 result"})
                VERIFY_CONTAINS(window.get<QMessageBox>().text(), part);
            window.clickText("Cancel");
            QVERIFY(window->window.isVisible());

            window->window.close();
            QTRY_VERIFY(window.find<QMessageBox>() != nullptr);
            window.clickText("Save it somewhere else…");
            window.get<QLineEdit>("fileNameEdit").setText(file);
            window.clickText("Save");
            QVERIFY(!window->window.isVisible());
        }
        QCOMPARE(victoriesIn(folder.path()), 0);
        Window window(folder.path());
        window->window.openFile(file);
        window.clickText("Add it");
        VERIFY_CONTAINS(window.allText(), "back in its place");
        QVERIFY(window.find("resume") == nullptr);
        QCOMPARE(victoriesIn(folder.path()), 1);
    }

    void quittingAsksNothingOfAWriteThatIsOnlyUnderWay()
    {
        Window window;
        beginAsAna(window);
        QSemaphore slow;
        window->store.post("slow", [&](Database & /*database*/) { slow.acquire(); });
        window->window.close();
        slow.release();
        Window::settle();
        QVERIFY(!window->window.isVisible());
    }

    void settingsThatCannotBeWrittenAreReportedAndWrittenLater()
    {
        Window window;
        const QString path = DataFolder(window.folder()).settingsPath();
        Window::settle();
        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        window->preferences.setTheme(Theme::Dark);
        QTRY_VERIFY_WITH_TIMEOUT(window.allText().contains("settings are not being saved"), 60'000);
        window->window.close();
        Window::settle();
        VERIFY_CONTAINS(window.get<QMessageBox>().text(), "changes to the settings");

        QVERIFY(QDir().rmdir(path));
        QTRY_VERIFY_WITH_TIMEOUT(window->preferences.writer().problem().isEmpty(), 60'000);
        QCOMPARE(readSettingsFile(path).value("theme"), "dark");
    }

    void aMatchLeftOpenOnAnotherComputerCanBeTakenOver()
    {
        Window window;
        beginAsAna(window);
        const QString lock =
            QDir(window.folder()).entryInfoList({"match-*.lock"}).value(0).filePath();
        window.restart();
        writeFile(lock, "4242\nsobremesa\naula-7\nabc\ndef\n");
        window.continueSaved();
        VERIFY_CONTAINS(window.get<QMessageBox>().text(), "the computer “aula-7”");
        window.clickText("Take it over");
        QCOMPARE(window.match()->moveCount(), 1);
        QVERIFY(!readFile(lock, 1).contains("aula-7"));
    }

    void aMatchGoesOnThroughDamageAndARestore()
    {
        Window window;
        window->roster.add("Luis");
        beginAsAna(window);
        overwrite(DataFolder(window.folder()).databasePath(), 0, QByteArray(100, 'x'));
        guess(window, "1236");
        window.clickText("Bring it back");
        QCOMPARE(window->roster.players().size(), 2);
        guess(window, "9014");
        QCOMPARE(victoriesIn(window.folder()), 1);
    }
};

SOBREMESA_SUITE(WindowOutageTest)

} // namespace sobremesa::test

#include "outage_test.moc"
