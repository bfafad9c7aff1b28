#include "tests/support/cli.h"
#include "tests/ui/shell/scenes.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QProcess>
#include <QPushButton>
#include <QTabBar>
#include <QTextEdit>
#include <QXmlStreamReader>

namespace sobremesa::test {
namespace {

QSet<QString> wordsOf(const QString &text)
{
    static const QRegularExpression markup("<[^>\\n]*>|&");
    static const QRegularExpression word("\\p{L}{3,}");
    QSet<QString> words;
    for (const auto &found : word.globalMatch(text.toLower().remove(markup)))
        words.insert(found.captured());
    return words;
}

/// The words that only one language's texts use.
struct Vocabulary {
    Vocabulary()
    {
        read("es");
        read("en");
        const QSet<QString> shared = english & spanish;
        english -= shared;
        spanish -= shared;
    }

    void read(const QString &code)
    {
        QFile file(sample("../../translations/sobremesa_" + code + ".ts"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
            const bool isSource = xml.name() == u"source";
            if (xml.isStartElement() && (isSource || xml.name() == u"translation"))
                (isSource || code == "en" ? english : spanish) +=
                    wordsOf(xml.readElementText(QXmlStreamReader::IncludeChildElements));
        }
    }

    QSet<QString> english;
    QSet<QString> spanish;
};

QStringList textsOf(const QAbstractItemModel &model)
{
    QStringList texts;
    for (int row = 0; row < std::min(model.rowCount(), 30); ++row) {
        for (int column = 0; model.hasIndex(row, column); ++column)
            texts << model.index(row, column).data().toString()
                  << model.headerData(column, Qt::Horizontal).toString();
    }
    return texts;
}

/// All that can be read or heard, menus, lists and table headers included.
QStringList textsIn(const Window &window)
{
    QStringList texts{topOf(window).windowTitle()};
    for (const QAction *action : window->window.findChildren<QAction *>()) {
        if (!action->objectName().startsWith("language_"))
            texts << action->text();
    }
    for (const QWidget *widget : widgetsIn(window)) {
        texts << textOf(*widget) << widget->toolTip() << widget->accessibleName()
              << widget->accessibleDescription() << widget->property("placeholderText").toString();
        if (const auto *box = qobject_cast<const QComboBox *>(widget))
            texts << textsOf(*box->model());
        if (const auto *view = qobject_cast<const QAbstractItemView *>(widget))
            texts << textsOf(*view->model());
        const auto *tabs = qobject_cast<const QTabBar *>(widget);
        for (int tab = 0; tabs != nullptr && tab < tabs->count(); ++tab)
            texts << tabs->tabText(tab);
    }
    // Names are the same in both languages.
    for (const char *name :
         {"English", "Español", "Muertos y Heridos", "Mine Squad", "La Viuda", "Monopolio", "Caro"})
        texts.replaceInStrings(name, "");
    return texts;
}

QStringList holding(const QStringList &texts, const QSet<QString> &words)
{
    QStringList found = texts;
    found.removeIf([&](const QString &text) { return !wordsOf(text).intersects(words); });
    return found;
}

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void noTextIsLeftInTheOtherLanguage()
    {
        const Vocabulary only;
        QVERIFY(only.spanish.contains("partida") && only.english.contains("players"));
        Window window;
        window.switchLanguage("es");
        QStringList faults;
        forEachScene(window, [&](const QString &scene) {
            const auto recordNow = [&] {
                return window.match() == nullptr ? Record{} : window.match()->record();
            };
            const auto *page = window.find<QTextEdit>("text");
            const auto help = [&] { return page == nullptr ? QString() : page->toPlainText(); };
            const Record before = recordNow();
            const QString spanishHelp = help();
            QStringList left = holding(textsIn(window), only.english);
            window.switchLanguage("en");
            // Nobody can reach the language menu while one of these is open.
            if (scene != "import" && scene != "merge")
                left += holding(textsIn(window), only.spanish);
            if (page != nullptr && (help().isEmpty() || help() == spanishHelp))
                left << "the help page";
            window.switchLanguage("es");
            left += holding(textsIn(window), only.english);
            if (recordNow() != before)
                left << "the match changed";
            left.removeDuplicates();
            for (const QString &text : left)
                faults << scene + ": " + text.left(200);
        });
        for (const QString &fault : faults)
            qInfo().noquote() << fault;
        QVERIFY(faults.isEmpty());
    }

    void qtsOwnButtonsFollow()
    {
        Window window;
        const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
        window.switchLanguage("es");
        QCOMPARE(buttons.button(QDialogButtonBox::Cancel)->text().remove(u'&'), "Cancelar");
        QCOMPARE(QLocale().toString(1234567), "1.234.567");
    }

    void theSpanishIsLatinAmericanUnlessSpainsIsChosen()
    {
        Window window;
        window.switchLanguage("es");
        const auto fileName = [] {
            return QCoreApplication::translate("QFileDialog", "File &name:");
        };
        window.openGame("muertos");
        QCOMPARE(window.text("phones"), "Jugar con celulares");
        QCOMPARE(fileName(), "&Nombre de archivo:");

        window->window.findChild<QAction *>("settings")->trigger();
        window.choose("spanish", "España");
        window.click("closeSettings");
        QCOMPARE(window.text("phones"), "Jugar con móviles");
        QCOMPARE(fileName(), "&Nombre de fichero:");
        window.playAs("Computadora");
        VERIFY_CONTAINS(window.allText(), "Computadora");
        window->window.findChild<QAction *>("help")->trigger();
        VERIFY_CONTAINS(window.allText(), "el ordenador");
        QVERIFY(!window.allText().contains("la computadora"));
    }

    void aSettingPicksTheNamesOfTheHands()
    {
        Window window;
        window.switchLanguage("es");
        const auto fullHouse = [] {
            return QCoreApplication::translate("sobremesa::viuda::Wording", "Full house");
        };
        QCOMPARE(fullHouse(), "Casa llena");
        window->window.findChild<QAction *>("settings")->trigger();
        window.get<QTabWidget>("sections").setCurrentIndex(1);
        window.click("pokerHands");
        QCOMPARE(fullHouse(), "Full");
        window.switchLanguage("en");
        QCOMPARE(fullHouse(), "Full house");
        const Language::Scope phone("es");
        QCOMPARE(fullHouse(), "Full");
    }

    void theChoiceIsRememberedForBothPrograms()
    {
        Window window;
        window.switchLanguage("es");
        QProcess cli;
        cli.start(programPath("sobremesa-cli"), {"--data-dir", window.folder(), "--help"});
        QVERIFY(cli.waitForFinished(-1));
        VERIFY_CONTAINS(QString::fromUtf8(cli.readAll()), "Opciones");
    }
};

SOBREMESA_SUITE(LanguageTest)

} // namespace sobremesa::test

#include "language_test.moc"
