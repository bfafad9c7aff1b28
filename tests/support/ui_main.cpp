#include "tests/support/suite.h"
#include "ui/common/theme.h"

#include <QApplication>

int main(int argc, char **argv)
{
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("SOBREMESA_TEST_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    // The one font that every installation has, and a wide one: what fits in it fits anywhere.
    QApplication::setFont(QFont("DejaVu Sans", 9));
    sobremesa::applyTheme();
    return sobremesa::test::runSuites(QCoreApplication::arguments());
}
