#include "tests/bench/launch.h"

#include <QTemporaryDir>

int main(int argc, char **argv)
{
    using namespace sobremesa::bench;
    const QCoreApplication application(argc, argv);
    const QTemporaryDir data;
    Launches bare{"bench_bare"};
    Launches ours{"sobremesa", {"--data-dir", data.path()}};
    compare(bare, ours);
    std::printf("first painted window: %.1f ms, bare %.1f ms: %.2f times\n", ours.time.median(),
                bare.time.median(), ours.time.median() / bare.time.median());
    std::printf("at rest, with the covers drawn: %.1f ms, bare %.1f ms: %.2f times\n",
                ours.atRest.median(), bare.atRest.median(),
                ours.atRest.median() / bare.atRest.median());
    std::printf("resident memory then: %.1f MiB, bare %.1f MiB: %.2f times\n", ours.memory.median(),
                bare.memory.median(), ours.memory.median() / bare.memory.median());
}
