#include "tests/support/suite.h"

int main(int argc, char **argv)
{
    qputenv("LC_ALL", "C.UTF-8");
    const QCoreApplication application(argc, argv);
    return sobremesa::test::runSuites(QCoreApplication::arguments());
}
