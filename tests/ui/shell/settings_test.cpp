#include "core/text/files.h"
#include "tests/support/window.h"
#include "ui/common/theme.h"

#include <QLabel>
#include <QSignalSpy>
#include <QSlider>
#include <QTabWidget>
#include <QTextEdit>
#include <QtEndian>

namespace sobremesa::test {

class SettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void changesApplyAtOnceAndAreRemembered()
    {
        Window window;
        window.press(Qt::Key_Comma, Qt::ControlModifier);
        window.choose("theme", "Dark");
        QCOMPARE(window->window.palette().window(), themePalette(true).window());
        window.choose("pace", "Fast");
        window.click("reducedMotion");
        QTest::keyClick(&window.get<QSlider>("effects"), Qt::Key_PageDown);
        window.choose("language", "Español");
        QCOMPARE(window.text("theme"), "Oscuro");
        window.click("closeSettings");

        window.restart();
        QCOMPARE(window->window.palette().window(), themePalette(true).window());
        QCOMPARE(window->preferences.paced(1000), 500);
        QVERIFY(window->preferences.reducedMotion());
        QCOMPARE(window->sounds.effectsPercent(), 60);
    }

    void theFirstReleasesSettingsOpenWholeAndOutliveAChange()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        const QByteArray released = readFile(sample("settings-1.ini"), 1);
        writeFile(path, released);
        {
            Preferences preferences(path);
            QCOMPARE(preferences.currentPlayer(), 1'774'158'418'906'902);
            QVERIFY(SoundBoard(preferences).isMuted());
            QCOMPARE(preferences.value("window").toByteArray().left(6).toHex(), "01d9d0cb0003");
            preferences.setTheme(Theme::Dark);
        }
        QCOMPARE(Preferences(path).theme(), Theme::Dark);
        QCOMPARE(readFile(path, 1).replace('\r', "").replace("theme=dark\n", ""), released);
    }

    void ctrlTabTurnsTheSectionsOfTheSettings()
    {
        Window window;
        window.press(Qt::Key_Comma, Qt::ControlModifier);
        window.press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(window.get<QTabWidget>("sections").currentIndex(), 1);
        QCOMPARE(window.get<QTabWidget>("tabs").currentIndex(), 0);
    }

    void theWindowsPlaceAndTabAreRemembered()
    {
        const QTemporaryDir temporary;
        const QRect place(40, 50, 700, 500);
        {
            Window window(temporary.path());
            window.press(Qt::Key_Tab, Qt::ControlModifier);
            window->window.setGeometry(place);
            Window::settle();
            window.press(Qt::Key_Q, Qt::ControlModifier);
        }
        const Cabinet again(DataFolder(temporary.path()), language());
        QCOMPARE(again.window.geometry(), place);
        QCOMPARE(again.window.findChild<QTabWidget *>("tabs")->currentIndex(), 1);
    }

    void typeGrowsWithALargeWindow()
    {
        Window window;
        const int line = window.get<QLabel>("title").fontMetrics().height();
        window->window.resize(3840, 2160);
        Window::settle();
        QVERIFY(window.get<QLabel>("title").fontMetrics().height() > 2 * line);
        window->window.resize(1024, 600);
        Window::settle();
        QCOMPARE(window.get<QLabel>("title").fontMetrics().height(), line);
    }

    void f1ShowsTheIllustratedRulesOfTheGameInSight()
    {
        for (const QString &code : Language::available()) {
            Window window;
            window.switchLanguage(code);
            for (const GameModule &game : window->games) {
                window.openGame(game.rules.id);
                window.press(Qt::Key_F1);
                const QTextEdit &page = window.get<QTextEdit>("text");
                QVERIFY(page.toPlainText().startsWith(game.texts().title));
                QVERIFY(page.toHtml().contains("figure:") && game.paintFigure != nullptr);
                window.press(Qt::Key_Escape);
                window->window.activateWindow();
                Window::settle();
            }
        }
    }

    void muteSilencesAMove()
    {
        Window window;
        window.openGame("muertos");
        window.press(Qt::Key_Return);
        QSignalSpy heard(&window->sounds, &SoundBoard::played);
        for (const bool audible : {true, false}) {
            heard.clear();
            window.type("1122");
            window.press(Qt::Key_Return);
            QCOMPARE(!heard.isEmpty(), audible);
            window.click("muteButton");
        }
    }

    void noSoundClipsOrClicks()
    {
        const QFileInfoList files = QDir(":/sounds").entryInfoList();
        QVERIFY(files.contains(QFileInfo(SoundBoard::fileOf(Sound::Power))));
        for (const QFileInfo &file : files) {
            constexpr int header = 44;
            const QByteArray bytes = readFile(file.filePath(), 1).mid(header);
            QList<qint16> samples(bytes.size() / 2);
            qFromLittleEndian<qint16>(bytes.constData(), samples.size(), samples.data());
            const auto [lowest, highest] = std::ranges::minmax(samples);
            QVERIFY2(lowest > -30'000 && highest < 30'000 && highest > 500,
                     qPrintable(file.fileName()));
            QVERIFY2(std::abs(samples.first()) + std::abs(samples.last()) < 50,
                     qPrintable(file.fileName()));
        }
    }
};

SOBREMESA_SUITE(SettingsTest)

} // namespace sobremesa::test

#include "settings_test.moc"
