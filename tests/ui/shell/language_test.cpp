#include "tests/support/window.h"

namespace sobremesa::test {

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void theMenuChangesItAtOnce()
    {
        Window window;
        VERIFY_CONTAINS(window.allText(), "Guest");
        window.switchLanguage("es");
        VERIFY_CONTAINS(window.allText(), "Visita");
        QCOMPARE(window->preferences.value("language"), "es");
    }
};

SOBREMESA_SUITE(LanguageTest)

} // namespace sobremesa::test

#include "language_test.moc"
