#include "core/text/phrase_table.h"
#include "core/text/spanish.h"
#include "tests/support/suite.h"

namespace sobremesa::test {

class SpanishTest : public QObject
{
    Q_OBJECT

private slots:
    void wholePhrasesAreChangedOnceAndKeepTheirCapitals()
    {
        const PhraseTable table(
            "# a = b\r\nsol = luna\r\nluna = sol\nel sol = la luna\nÑu = Yak\n");
        QCOMPARE(table.applied("El sol, SOL, sol&luna, solar, parasol, a, Ñu, ñu, Ñuño", {}),
                 "La luna, LUNA, luna&sol, solar, parasol, a, Yak, ñu, Ñuño");
    }

    void aRuleMayBeForSomeContextsOnly()
    {
        const PhraseTable table("[Cards cards.md]\nforma = color\n[]\nuno = dos");
        QCOMPARE(table.applied("forma uno", "cards.md"), "color dos");
        QCOMPARE(table.applied("forma uno", "Card"), "forma dos");
    }

    void theTablesKeepTheGrammar()
    {
        const Spanish both{true, true};
        QCOMPARE(both.of("Esta computadora no está en ninguna red.", "Launch"),
                 "Este ordenador no está en ninguna red.");
        QCOMPARE(both.of("Quedas a un trébol de la forma.", "sobremesa::viuda::Wording"),
                 "Quedas a un trébol del color.");
        const QString ordinary = "Esta forma de jugar no lleva caracteres de control.";
        QCOMPARE(both.of(ordinary, "Names"), ordinary);
    }

    void onlyASystemOfSpainGetsItsSpanish()
    {
        QVERIFY(Spanish::areOfSpain({"", "es", "es_ES.UTF-8", "es_MX"}));
        QVERIFY(Spanish::areOfSpain({"ca-ES", "es-Latn-ES"}));
        for (const char *name : {"es_MX.UTF-8", "es-419", "es-US", "es", "en_ES", "C"})
            QVERIFY2(!Spanish::areOfSpain({name}), name);
        QVERIFY(!Spanish::areOfSpain({"es_AR", "es_ES"}));
        QVERIFY(Spanish::chosen("spain", {}).isOfSpain &&
                !Spanish::chosen("america", {}).isOfSpain);
    }
};

SOBREMESA_SUITE(SpanishTest)

} // namespace sobremesa::test

#include "spanish_test.moc"
