#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace sobremesa::test {
namespace {

std::map<QString, SuiteMaker> &suites()
{
    static std::map<QString, SuiteMaker> registered;
    return registered;
}

} // namespace

bool registerSuite(const char *file, SuiteMaker make) noexcept
{
    return suites().emplace(QFileInfo(file).fileName().remove("_test.cpp"), make).second;
}

void setUpEnvironment()
{
    qputenv("LC_ALL", "C.UTF-8");
    // On Windows, QTest would otherwise report only to a debugger when its output is a pipe.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
}

int runSuites(QStringList arguments)
{
    const bool isNamed = arguments.size() > 1 && !arguments[1].startsWith(u'-');
    const QString wanted = isNamed ? arguments.takeAt(1) : QString();
    if (isNamed && !suites().contains(wanted)) {
        qCritical() << "There is no suite" << wanted;
        return 1;
    }
    bool failed = false;
    for (const auto &[name, make] : suites()) {
        if (isNamed && name != wanted)
            continue;
        language().setCode("en");
        failed |= QTest::qExec(std::unique_ptr<QObject>(make()).get(), arguments) != 0;
    }
    return failed ? 1 : 0;
}

Language &language()
{
    static auto *const shared = [] {
        auto *made = new Language;
        made->setParent(QCoreApplication::instance());
        return made;
    }();
    return *shared;
}

QString sample(const QString &name)
{
    return SOBREMESA_SAMPLES "/" + name;
}

QString errorOf(const std::function<void()> &work)
{
    try {
        work();
        return {};
    } catch (const Error &error) {
        return error.message();
    }
}

} // namespace sobremesa::test
