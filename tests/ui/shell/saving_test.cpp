#include "core/match/record_json.h"
#include "core/text/files.h"
#include "tests/support/samples.h"
#include "tests/ui/shell/scenes.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSlider>
#include <QTabWidget>
#include <QTableView>

namespace sobremesa::test {
namespace {

void startAndGuess(Window &window, std::optional<Seed> seed = {})
{
    window.openGame("muertos", seed);
    window.press(Qt::Key_Return);
    guess(window, "1122");
}

/// Every word on the game's page, also those that only a screen reader gets.
QStringList shownOnPage(const Window &window)
{
    QStringList shown;
    for (const QWidget *widget : window.get<GamePage>().findChildren<QWidget *>()) {
        if (widget->isVisible() && !textOf(*widget).isEmpty())
            shown << widget->objectName() + ": " + textOf(*widget);
    }
    return shown;
}

bool looksTheSame(const QImage &one, const QImage &other, int shades)
{
    return one.size() == other.size() &&
           std::equal(one.constBits(), one.constBits() + one.sizeInBytes(), other.constBits(),
                      [=](int left, int right) { return std::abs(left - right) <= shades; });
}

/// But for how far its log is scrolled.
QImage pictureOfPage(const Window &window)
{
    auto &page = window.get<GamePage>();
    page.window()->setAttribute(Qt::WA_KeyboardFocusChange); // Or only one might draw its focus.
    QImage picture = page.grab().toImage();
    for (const char *name : {"log", "ledger"}) {
        if (const auto *log = window.find<QAbstractScrollArea>(name))
            QPainter(&picture).fillRect(QRect(log->mapTo(&page, QPoint()), log->size()), Qt::black);
    }
    return picture;
}

void openRecords(const Window &window, int section)
{
    window.openRecords();
    window.get<QTabWidget>("sections").setCurrentIndex(section);
    Window::settle();
}

} // namespace

class SavingTest : public QObject
{
    Q_OBJECT

private slots:
    void aMoveIsOnTheDiskWithoutAnyExit()
    {
        Window window;
        startAndGuess(window);
        window->store.call([](Database & /*database*/) {});
        QCOMPARE(matches::unfinished(*DataFolder(window.folder()).open()).value(0).moves, 1);
    }

    void everyGameContinuesWhereItWas_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString &path : sampleRecords())
            QTest::newRow(qPrintable(path.section(u'/', -2))) << path;
    }
    void everyGameContinuesWhereItWas()
    {
        QFETCH(QString, path);
        const Record record = readRecord(readFile(path, recordLimitInMiB));
        Window window;
        window.playAs("Ana");
        window->preferences.setValue("viuda/remarks", false); // They are not said again.
        storeUnderWay(window, record, 0);
        window->preferences.setPacePercent(400);
        window.continueSaved();
        const QStringList atTheStart = shownOnPage(window);
        // The page sees each move as it is made, which it will not when it is continued.
        window->preferences.setPacePercent(0);
        window.get<GamePage>().setRunning(false);
        for (const CommandList::Run &run : record.commands.runs()) {
            for (int time = 0;
                 time < run.times && window.match()->moveCount() < record.commands.size() / 2;
                 ++time)
                QVERIFY(window.match()->playRecorded(run.command));
        }
        Window::settle();
        // A game in real time is continued behind its pause, so that is how it is left.
        if (record.game == "minesquad" && window.find("go") != nullptr) {
            window.get<GamePage>().setRunning(true);
            window.click("go");
            window.click("pause");
        }
        const QStringList before = shownOnPage(window);
        const QImage pictureBefore = pictureOfPage(window);
        const Record left = window.match()->record();
        QVERIFY(before != atTheStart);

        // At the slowest pace, no computer player moves while the page is looked at.
        window->preferences.setPacePercent(400);
        window.restart();
        window.continueSaved();
        QVERIFY(window.match()->record() == left);
        QCOMPARE(shownOnPage(window).join(u'\n'), before.join(u'\n'));
        // The edges of a contest's large digits, and of cards' ranks, differ by a few shades
        // between two windows.
        const int shades = window.find("contestants") != nullptr || record.game == "viuda" ? 12 : 0;
        QVERIFY(looksTheSame(pictureOfPage(window), pictureBefore, shades));
    }

    void oneChildsNewGameNeverRemovesAnothers()
    {
        Window window;
        for (const char *name : {"Ana", "Luis"}) {
            window.playAs(name);
            startAndGuess(window);
            window.press(Qt::Key_N, Qt::ControlModifier);
        }
        QCOMPARE(window->store.call(&matches::unfinished).size(), 2);
        window.click("abandon");
        VERIFY_CONTAINS(window.get<QMessageBox>().text(), "counts as a loss");
        window.clickText("Abandon");
        QCOMPARE(window->store.call(&matches::unfinished).size(), 1);
        QCOMPARE(window.ended().size(), 1);
        QCOMPARE(window.ended().first().people.first().name, "Luis");
        QVERIFY(window.ended().first().abandoned);
    }

    void aMatchLeftForTheSetUpIsOneClickAway()
    {
        Window window;
        startAndGuess(window);
        window.press(Qt::Key_N, Qt::ControlModifier);
        window.openGame("viuda");
        QVERIFY(!window.find("resume"));
        window.openGame("muertos");
        window.click("resume");
        QCOMPARE(window.match()->moveCount(), 1);
        QVERIFY(!window.find("resume"));
    }

    void oneMatchCannotBeOpenInTwoWindows()
    {
        Window first;
        startAndGuess(first);
        QCOMPARE(first->store.call(&matches::unfinished).size(), 1);
        Window second(first.folder());
        second.continueSaved();
        VERIFY_CONTAINS(second.get<QMessageBox>().text(), "another window");
    }

    void theRecordsRankOnlyUnmarkedMatches()
    {
        Window window;
        const Player luis = window->roster.add("Luis");
        window->store.call([&](Database &database) {
            matches::store(database, soloRecord(luis.seated(), 4, true), "solo");
        });
        window.playAs("Ana");
        startAndGuess(window, 1);
        guess(window, "9014");
        openRecords(window, 0);
        QCOMPARE(window.rowOf("board", 0), "1|Luis|1|1|1|5");
        QCOMPARE(window.rowOf("board", 1), "");
        openRecords(window, 1);
        VERIFY_CONTAINS(window.rowOf("ownMatches", 0), "Victory · chosen seed");
        window.click("watchOwn");
        QCOMPARE(window.text("count"), "0 / 2");
    }

    void anEmptyTableHasNothingToCopy()
    {
        const Window window;
        openRecords(window, 0);
        auto &board = window.get<QTableView>("board");
        QTest::keyClick(&board, Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!board.model()->data({}).isValid());
    }

    void aLongNameLeavesEveryColumnInSight()
    {
        Window window;
        window.switchLanguage("es");
        window.playAs(QString(80, u'W'));
        startAndGuess(window, 1);
        guess(window, "9014");
        openRecords(window, 2);
        QCOMPARE(window.get<QTableView>("allMatches").horizontalScrollBar()->maximum(), 0);
    }

    void aDroppedFileIsWatchedAndNeverStored()
    {
        Window window;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(sample("record-1.sobremesa"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&window->window, &enter);
        QApplication::sendEvent(&window->window, &drop);
        Window::settle();

        window.click("forward");
        VERIFY_CONTAINS(window.allText(), "1 / 3");
        auto &slider = window.get<QSlider>("position");
        QTest::mouseClick(&slider, Qt::LeftButton, {}, slider.rect().bottomRight() - QPoint(3, 8));
        VERIFY_CONTAINS(window.allText(), "YOU WON!");
        window.click("back");
        QVERIFY(!window.allText().contains("YOU WON!"));
        window.click("playPause");
        QCOMPARE(window.text("playPause"), "Pause");
        window.click("playPause");
        QCOMPARE(window.text("playPause"), "Play");
        QVERIFY(window.ended().isEmpty());
        QVERIFY(window->roster.players().isEmpty());
    }

    void aBadFileChangesNothing()
    {
        Window window;
        startAndGuess(window);
        const QString path = window.folder() + "/cut.sobremesa";
        writeFile(path, readFile(sample("record-1.sobremesa"), 1).left(99));
        window->window.openFile(path);
        Window::settle();
        VERIFY_CONTAINS(window.get<QMessageBox>().text(), "cut short");
        QCOMPARE(window.match()->moveCount(), 1);
    }

    void exportingAnUnfinishedMatchAsksAndMarksIt()
    {
        Window window;
        startAndGuess(window);
        window.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(!window.match()->record().assisted);
        window.clickText("Export");
        const QString path = window.folder() + "/año.sobremesa";
        window.get<QLineEdit>("fileNameEdit").setText(path);
        window.clickText("Save");
        QVERIFY(window.match()->record().assisted);
        QVERIFY(readRecord(readFile(path, 1)) == window.match()->record());
    }

    void theWindowSaysWhenItIsNotSaving()
    {
        const QTemporaryDir temporary;
        writeFile(temporary.filePath("file"), "in the way");
        Window window(temporary.filePath("file/data"));
        startAndGuess(window);
        QCOMPARE(window.match()->moveCount(), 1);
        VERIFY_CONTAINS(window.allText(), "nothing is being saved");
    }

    void afterDamageTheWindowOffersTheBackup()
    {
        const QTemporaryDir temporary;
        Window(temporary.path()).playAs("Ana");
        writeFile(DataFolder(temporary.path()).databasePath(), QByteArray(4000, 'x'));
        Window window(temporary.path());
        QTRY_VERIFY(window.allText().contains("sobremesa-damaged"));
        window.clickText("Restore the backup");
        QCOMPARE(window.text("player"), "Ana");
    }
};

SOBREMESA_SUITE(SavingTest)

} // namespace sobremesa::test

#include "saving_test.moc"
