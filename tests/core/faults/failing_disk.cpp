#include "tests/core/faults/failing_disk.h"

#include <cstdarg>
#include <dlfcn.h>
#include <fcntl.h>
#include <filesystem>
#include <mutex>

namespace sobremesa::test {
namespace {

using Call = FailingDisk::Call;

struct Plan {
    std::string folder;
    FailingDisk::Fault fault;
    std::vector<Call> seen;
    std::optional<Call> failing;
    std::string firstFailure;
};

std::atomic<bool> isArmed = false;
std::mutex planMutex;
Plan plan;

bool fails(Call call, const std::string &path)
{
    using enum FailingDisk::Lasting;
    const std::scoped_lock lock(planMutex);
    if (!path.starts_with(plan.folder))
        return false;
    bool result = plan.failing && (plan.fault.lasting == Everything ||
                                   (plan.fault.lasting == ThatKind && call == *plan.failing));
    if ((plan.fault.calls & call) != 0) {
        if (std::ssize(plan.seen) == plan.fault.at) {
            result = true;
            plan.failing = call;
            plan.firstFailure = "call " + std::to_string(call) + " on " + path;
        }
        plan.seen.push_back(call);
    }
    if (result)
        errno = call == FailingDisk::Write ? ENOSPC : EIO;
    return result;
}

bool failsOn(Call call, const char *path)
{
    return isArmed && fails(call, path);
}

bool failsOn(Call call, int descriptor)
{
    std::error_code ignored;
    return isArmed && fails(call, std::filesystem::read_symlink(
                                      "/proc/self/fd/" + std::to_string(descriptor), ignored));
}

template <typename Function>
Function *real(const char *name)
{
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, name));
}

} // namespace

FailingDisk::FailingDisk(const QString &folder, Fault fault)
{
    const std::scoped_lock lock(planMutex);
    plan = {.folder = folder.toStdString(), .fault = fault};
    isArmed = true;
}

FailingDisk::~FailingDisk()
{
    isArmed = false;
}

void FailingDisk::pause(bool paused)
{
    isArmed = !paused;
}

int FailingDisk::count(int calls)
{
    const std::scoped_lock lock(planMutex);
    return static_cast<int>(
        std::ranges::count_if(plan.seen, [&](Call call) { return (call & calls) != 0; }));
}

QString FailingDisk::firstFailure()
{
    const std::scoped_lock lock(planMutex);
    return QString::fromStdString(plan.firstFailure);
}

// Each has a name of its own in C++, so that it does not clash with the C library's declaration.
#define STAND_IN(Result, name, parameters, arguments, call, file)                                  \
    Result standInFor_##name parameters asm(#name);                                                \
    Result standInFor_##name parameters                                                            \
    {                                                                                              \
        static auto *const function = real<decltype(standInFor_##name)>(#name);                    \
        return failsOn(FailingDisk::call, file) ? -1 : function arguments;                         \
    }

// clang-format off
STAND_IN(ssize_t, write, (int file, const void *bytes, size_t size), (file, bytes, size), Write, file)
STAND_IN(ssize_t, pwrite64, (int file, const void *bytes, size_t size, off64_t at), (file, bytes, size, at), Write, file)
STAND_IN(int, ftruncate64, (int file, off64_t size), (file, size), Write, file)
STAND_IN(ssize_t, read, (int file, void *bytes, size_t size), (file, bytes, size), Read, file)
STAND_IN(ssize_t, pread64, (int file, void *bytes, size_t size, off64_t at), (file, bytes, size, at), Read, file)
STAND_IN(int, rename, (const char *from, const char *to), (from, to), Rename, to)
STAND_IN(int, renameat2, (int here, const char *from, int there, const char *to, unsigned flags), (here, from, there, to, flags), Rename, to)
STAND_IN(int, linkat, (int here, const char *from, int there, const char *to, int flags), (here, from, there, to, flags), Rename, to)
STAND_IN(int, unlink, (const char *path), (path), Remove, path)
STAND_IN(int, mkdir, (const char *path, mode_t mode), (path, mode), Open, path)
// clang-format on

int standInForSync(int file) asm("fsync");
int standInForSync(int file)
{
    return failsOn(FailingDisk::Sync, file) ? -1 : 0;
}

int standInForDataSync(int file) asm("fdatasync");
int standInForDataSync(int file)
{
    return standInForSync(file);
}

#define STAND_IN_FOR_OPEN(name)                                                                    \
    int standInFor_##name(const char *path, int flags, ...) asm(#name);                            \
    int standInFor_##name(const char *path, int flags, ...)                                        \
    {                                                                                              \
        static auto *const function = real<decltype(standInFor_##name)>(#name);                    \
        va_list rest;                                                                              \
        va_start(rest, flags);                                                                     \
        const bool hasMode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;           \
        const mode_t mode = hasMode ? va_arg(rest, mode_t) : 0;                                    \
        va_end(rest);                                                                              \
        return failsOn(FailingDisk::Open, path) ? -1 : function(path, flags, mode);                \
    }

STAND_IN_FOR_OPEN(open)
STAND_IN_FOR_OPEN(open64)

} // namespace sobremesa::test
