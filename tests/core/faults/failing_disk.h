#pragma once

#include <QString>

namespace sobremesa::test {

/// While one lives, it counts the calls that this program makes on the files of a folder, whether
/// from our code, Qt's or SQLite's, and makes the chosen ones fail. Syncs are not really done.
class FailingDisk
{
public:
    enum Call : std::uint8_t { Open = 1, Write = 2, Sync = 4, Rename = 8, Remove = 16, Read = 32 };
    enum class Lasting : std::uint8_t {
        Once,
        ThatKind,   ///< From then on, as with a full disk.
        Everything, ///< From then on, as with a disk that has gone.
    };
    struct Fault {
        int calls = 0; ///< Those that are counted.
        int at = -1;   ///< From 0.
        Lasting lasting = Lasting::Once;
    };

    FailingDisk(const QString &folder, Fault fault);
    ~FailingDisk();
    Q_DISABLE_COPY_MOVE(FailingDisk)

    /// For the test's own use of the files.
    static void pause(bool paused);

    static int count(int calls);
    /// The call that failed first, and its file; or nothing.
    static QString firstFailure();
};

} // namespace sobremesa::test
