#include "tests/support/suite.h"

int main(int argc, char **argv)
{
    sobremesa::test::setUpEnvironment();
    const QCoreApplication application(argc, argv);
    return sobremesa::test::runSuites(QCoreApplication::arguments());
}
