#include "tests/bench/launch.h"

#include <QTemporaryDir>

namespace {

void report(const char *title, const QString &folder)
{
    using namespace sobremesa::bench;
    Launches bare{"bench_bare"};
    Launches ours{"sobremesa", {"--data-dir", folder}};
    compare(bare, ours);
    std::printf("%s\n", title);
    std::printf("  first painted window: %.1f ms, bare %.1f ms: %.2f times\n", ours.time.median(),
                bare.time.median(), ours.time.median() / bare.time.median());
    std::printf("  at rest, with the covers drawn: %.1f ms, bare %.1f ms: %.2f times\n",
                ours.atRest.median(), bare.atRest.median(),
                ours.atRest.median() / bare.atRest.median());
    std::printf("  resident memory then: %.1f MiB, bare %.1f MiB: %.2f times\n",
                ours.memory.median(), bare.memory.median(),
                ours.memory.median() / bare.memory.median());
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir data;
    qputenv("XDG_CACHE_HOME", data.filePath("cache").toUtf8());
    report("with no players", data.path());
    for (const char *name : {"Abuela", "Mateo", "Renata", "Ximena"}) {
        QProcess::execute(QCoreApplication::applicationDirPath() + "/sobremesa-cli",
                          {"--data-dir", data.path(), "roster", "add", name});
    }
    report("with four", data.path());
    // Nothing can be kept where a file stands in for the folder.
    QDir(data.filePath("cache/sobremesa-covers")).removeRecursively();
    if (QFile obstacle(data.filePath("cache/sobremesa-covers")); obstacle.open(QFile::WriteOnly))
        report("with four, and no covers from an earlier run", data.path());
}
