#include "tests/support/suite.h"
#include "ui/common/theme.h"

#include <QApplication>

int main(int argc, char **argv)
{
    sobremesa::test::setUpEnvironment();
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("SOBREMESA_TEST_PLATFORM", "offscreen").toUtf8());
    // Tests can type only into Qt's own.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    // The one font that every installation has, and a wide one: what fits in it fits anywhere.
    QApplication::setFont(QFont("DejaVu Sans", 9));
    sobremesa::applyTheme();
    return sobremesa::test::runSuites(QCoreApplication::arguments());
}
