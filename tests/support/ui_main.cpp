#include "tests/support/suite.h"
#include "ui/common/theme.h"

#include <QApplication>

int main(int argc, char **argv)
{
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("SOBREMESA_TEST_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    sobremesa::applyTheme();
    return sobremesa::test::runSuites(QCoreApplication::arguments());
}
