#include "app/arguments.h"
#include "app/game_rules.h"
#include "app/window/endings.h"
#include "ui/common/held_keys.h"
#include "ui/common/picture_cache.h"
#include "ui/common/theme.h"

#include <QAccessible>
#include <QApplication>
#include <QFontDatabase>
#include <QStandardPaths>
#include <QThreadPool>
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
    int phones = 0;
    std::optional<std::pair<QHostAddress, quint16>> listen;
};

std::pair<QHostAddress, quint16> readListen(const QString &text)
{
    bool isPort = false;
    const quint16 port = text.section(u':', 1).toUShort(&isPort);
    const QHostAddress address(text.section(u':', 0, 0));
    if (!isPort || text.count(u'.') != 3 || address.protocol() != QAbstractSocket::IPv4Protocol) {
        throw UsageError(
            Launch::tr("--listen takes an address and a port, as in 192.168.1.5:8457, not “%1”.")
                .arg(excerpt(text)));
    }
    return {address, port};
}

int readPhones(const Arguments &arguments, const QString &game)
{
    QStringList playable;
    for (const GameModule &module : allGameModules()) {
        if (module.mostPhones > 0 && module.rules.id == game)
            return static_cast<int>(
                arguments.integer("phones", module.fewestPhones, module.mostPhones));
        if (module.mostPhones > 0)
            playable << module.rules.id;
    }
    throw UsageError(
        Launch::tr("--phones needs --game, with one of these: %1.").arg(playable.join(", ")));
}

/// False, having said why, if the room cannot be opened.
bool openRoom(Cabinet &cabinet, const Launch &launch)
{
    cabinet.store.waitUntilIdle(); // Those who were in it are looked up in the roster.
    try {
        cabinet.room.open();
        if (cabinet.room.addresses().isEmpty())
            throw Error(Launch::tr("This computer is on no network."));
    } catch (const Error &error) {
        printError(programName, error.message());
        return false;
    }
    print(cabinet.room.url() + u'\n');
    std::fflush(stdout);
    cabinet.window.gather(launch.game, launch.phones);
    return true;
}

/// Read before any display is opened, so that help and errors work without one.
/// Nothing, if the command line has been answered already.
std::optional<Launch> readLaunch(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    Language language;
    const Arguments arguments(QCoreApplication::arguments(), {"game", "seed", "phones", "listen"},
                              {}, language);
    if (arguments.has("help")) {
        print(
            Launch::tr(
                "Usage: sobremesa [OPTIONS] [RECORD]\n\n"
                "Opens the games, or the match in the file RECORD.\n\n"
                "Options:\n"
                "  --game NAME      open that game’s tab: %1\n"
                "  --seed N         make the next match repeatable\n"
                "  --phones N       open the game’s room, print its address, and start with N phones\n"
                "  --listen ADDRESS:PORT  where the room listens; port 0 is any free one\n")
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
    Launch launch{arguments.dataFolder(), language.code(),
                  arguments.has("game") ? arguments.oneOf("game", allGameIds()) : QString(),
                  arguments.seed(), files.value(0)};
    if (arguments.has("phones"))
        launch.phones = readPhones(arguments, launch.game);
    if (arguments.has("listen"))
        launch.listen = readListen(arguments.text("listen"));
    return launch;
}

int showWindow(const Launch &launch, char **argv)
{
    int argc = 1;
    const QApplication application(argc, argv);
    QApplication::setApplicationName(programName);
    QApplication::setApplicationVersion(Arguments::version());
    QApplication::setDesktopFileName("sobremesa");
    // Reading the system's fonts and reaching its accessibility bus take as long as each other.
    QThreadPool::globalInstance()->start([] { QFontDatabase::families(); });
    QAccessible::isActive();
    Language language;
    language.setCode(launch.language);
    applyTheme();
    PictureCache::setFolder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                            "/sobremesa-covers");
    const HeldKeys heldKeys(QApplication::platformName() == "xcb");

    Cabinet cabinet(launch.folder, language,
                    QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                        "/sobremesa-waiting");
    const Endings endings(cabinet);
    if (launch.seed)
        cabinet.window.setNextSeed(*launch.seed);
    if (!launch.game.isEmpty())
        cabinet.window.showGame(launch.game);
    if (launch.listen)
        cabinet.room.setListening(launch.listen->first, launch.listen->second);
    cabinet.window.show();
    if (launch.phones > 0 && !openRoom(cabinet, launch)) {
        cabinet.putAway();
        return badInputStatus;
    }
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
