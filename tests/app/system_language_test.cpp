#include "tests/support/cli.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace sobremesa::test {

class SystemLanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstOfWindowsListThatIsTranslatedWins()
    {
        QCOMPARE(Language::forLocales({"ca-ES", "ca", "es-ES", "en-US"}), "es");
        QCOMPARE(Language::forLocales({"ca-ES-valencia", "en-GB", "es-ES"}), "en");
        QCOMPARE(Language::forLocales({"quz-PE", "es-419"}), "es");
        QCOMPARE(Language::forLocales({"et-EE", "fr-FR"}), "en");
        QCOMPARE(Language::forLocales({}), "en");
    }

    void bothProgramsReadTheVariablesInOrder_data()
    {
        QTest::addColumn<QString>("variables");
        QTest::addColumn<bool>("isSpanish");
        const auto row = [](const char *variables, bool isSpanish) {
            QTest::newRow(variables) << variables << isSpanish;
        };
        row("LANG=es_MX.UTF-8", true);
        row("LANG=ca_ES.UTF-8", false);
        row("LANGUAGE=ca:es LANG=ca_ES.UTF-8", true);
        row("LANGUAGE=ca_ES@valencia:ca_ES:ca:es_ES:es:en LANG=ca_ES.UTF-8@valencia", true);
        row("LANGUAGE=gl:pt:es LANG=en_US.UTF-8", true);
        row("LANGUAGE=ca:en:es LANG=es_ES.UTF-8", false);
        row("LANGUAGE=ca:es LC_ALL=C.UTF-8", true);
        row("LANGUAGE=:eu::es_ES.UTF-8:", true);
        row("LANGUAGE=ca LANG=es_ES.UTF-8", true);
        row("LANGUAGE= LC_ALL= LC_MESSAGES= LANG=es_AR.UTF-8", true);
        row("LC_ALL=es_ES.UTF-8 LC_MESSAGES=en_GB.UTF-8 LANG=en_GB.UTF-8", true);
        row("LC_MESSAGES=es_ES@euro LANG=en_US.UTF-8", true);
        row("LC_MESSAGES=en_US.UTF-8 LANG=es_ES.UTF-8", false);
        row("LC_MESSAGES=eu_ES.UTF-8 LANG=es_ES.UTF-8", true);
        row("LC_ALL=C.UTF-8 LANG=es_ES.UTF-8", false);
        row("LC_MESSAGES=POSIX LANG=es_ES.UTF-8", false);
        row("LC_TIME=es_ES.UTF-8 LANG=fr_FR.UTF-8", false);
    }
    void bothProgramsReadTheVariablesInOrder()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has a list of its own.");
#endif
        QFETCH(QString, variables);
        QFETCH(bool, isSpanish);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
            environment.remove(name);
        for (const QString &variable : variables.split(u' '))
            environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));

        const QTemporaryDir data;
        for (const char *program : {"sobremesa", "sobremesa-cli"}) {
            QProcess process;
            process.setProcessEnvironment(environment);
            process.start(programPath(program), {"--data-dir", data.path(), "--help"});
            QVERIFY(process.waitForFinished(-1));
            VERIFY_CONTAINS(QString::fromUtf8(process.readAllStandardOutput()),
                            isSpanish ? "Opciones" : "Options");
        }
    }
};

SOBREMESA_SUITE(SystemLanguageTest)

} // namespace sobremesa::test

#include "system_language_test.moc"
