#include "app/arguments.h"
#include "app/game_rules.h"
#include "app/window/endings.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QStandardPaths>
#include <QTimer>

namespace sobremesa {
namespace {

constexpr auto programName = "sobremesa";

struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    DataFolder folder;
    QString language;
    QString game;
    std::optional<Seed> seed;
    QString record;
};

/// Read before any display is opened, so that help and errors work without one.
/// Nothing, if the command line has been answered already.
std::optional<Launch> readLaunch(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    Language language;
    const Arguments arguments(QCoreApplication::arguments(), {"game", "seed"}, {}, language);
    if (arguments.has("help")) {
        print(Launch::tr("Usage: sobremesa [OPTIONS] [RECORD]\n\n"
                         "Opens the games, or the match in the file RECORD.\n\n"
                         "Options:\n"
                         "  --game NAME      open that game’s tab: %1\n"
                         "  --seed N         make the next match repeatable\n")
                  .arg(allGameIds().join(", ")) +
              Arguments::commonHelp());
        return std::nullopt;
    }
    if (arguments.has("version")) {
        print(QString("%1 %2\n").arg(programName, Arguments::version()));
        return std::nullopt;
    }
    const QStringList files = arguments.positional();
    if (files.size() > 1)
        throw UsageError(Launch::tr("Only one match can be opened: “%1” is one too many.")
                             .arg(excerpt(files[1])));
    if (!files.isEmpty() && !QFileInfo::exists(files[0]))
        throw UsageError(Launch::tr("The file “%1” does not exist.").arg(files[0]));
    return Launch{arguments.dataFolder(), language.code(),
                  arguments.has("game") ? arguments.oneOf("game", allGameIds()) : QString(),
                  arguments.seed(), files.value(0)};
}

int showWindow(const Launch &launch, char **argv)
{
    int argc = 1;
    const QApplication application(argc, argv);
    QApplication::setApplicationName(programName);
    QApplication::setApplicationVersion(Arguments::version());
    QApplication::setDesktopFileName("sobremesa");
    Language language;
    language.setCode(launch.language);
    applyTheme();

    Cabinet cabinet(launch.folder, language,
                    QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                        "/sobremesa-waiting");
    const Endings endings(cabinet);
    if (launch.seed)
        cabinet.window.setNextSeed(*launch.seed);
    if (!launch.game.isEmpty())
        cabinet.window.showGame(launch.game);
    cabinet.window.show();
    if (!launch.record.isEmpty())
        cabinet.window.openFile(launch.record);
    // Finding the sound server takes time, which the first picture should not wait for.
    QTimer::singleShot(250, &cabinet.sounds, &SoundBoard::open);
    const int status = QApplication::exec();
    cabinet.window.hide();
    const bool hasAnswered = cabinet.putAway();
    // What was waiting is stored by now, or in the spare folder.
    cabinet.store.dropUnsaved();
    if (!hasAnswered) {
        // It may only be making the backup of a very large database.
        cabinet.store.putAway(QDeadlineTimer(std::chrono::seconds(60)));
        std::_Exit(status);
    }
    return status;
}

} // namespace
} // namespace sobremesa

int main(int argc, char **argv)
{
    using namespace sobremesa;
    reportFailedWrites();
    try {
        const auto launch = readLaunch(argc, argv);
        return launch ? showWindow(*launch, argv) : 0;
    } catch (const UsageError &error) {
        printError(programName, error.message());
        return usageStatus;
    }
}
