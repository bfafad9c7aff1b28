// The worst files within the limits: the time and memory that each takes to read or to refuse.
// With a folder as its argument, it leaves the files there.
#include "core/match/record_json.h"
#include "core/text/files.h"
#include "core/text/json_reader.h"
#include "tests/bench/process.h"
#include "tests/inputs/worst_files.h"

#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace sobremesa::test {
namespace {

/// In a process of its own, so that the peak is this file's.
void readOneFile(const QString &parserId, const QString &path)
{
    const QString verdict =
        verdictOn(JsonReader(parserId).oneOf<Parser>(parserIds), readFile(path, recordLimitInMiB));
    std::printf("%5.2f s %4.0f MB  %s", static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
                bench::statusFigure("VmHWM") * 1024 / 1e6, qPrintable(verdict.left(70)));
}

void readEveryFile(const QString &folder)
{
    std::printf("Processor time and peak resident memory, each of a whole process.\n");
    for (const WorstFile &file : worstFiles()) {
        const QString parserId = idOf(file.parser, parserIds);
        const QString path = folder + u'/' + parserId + u' ' + file.name;
        writeFile(path, file.make());
        QProcess reader;
        reader.start(QCoreApplication::applicationFilePath(), {parserId, path});
        reader.waitForFinished(-1);
        std::printf("%-9s%-35s%s\n", qPrintable(parserId), file.name.constData(),
                    reader.exitStatus() == QProcess::NormalExit ? reader.readAll().constData()
                                                                : "crashed");
    }
}

} // namespace
} // namespace sobremesa::test

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QTemporaryDir scratch;
    if (arguments.size() == 3)
        sobremesa::test::readOneFile(arguments[1], arguments[2]);
    else
        sobremesa::test::readEveryFile(arguments.value(1, scratch.path()));
}
