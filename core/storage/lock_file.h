#pragma once

#include <QLockFile>

namespace sobremesa {

struct LockHolder {
    enum class Kind : std::uint8_t {
        Nobody,        ///< It is ours now, or no lock can be made here at all.
        AnotherWindow, ///< A program that is certainly running.
        Unknown,       ///< An empty lock, or another computer's, which may or may not be in use.
    };

    Kind kind = Kind::Nobody;
    QString computer; ///< Of an unknown holder, if the lock names one.
};

enum class TakeOver : std::uint8_t { No, Yes };

/// Takes a lock that is free, or was left behind by a program on this computer; or else says who
/// has it. It waits for the disk.
LockHolder acquire(QLockFile &lock, TakeOver takeOver = TakeOver::No);

} // namespace sobremesa
