#pragma once

#include "core/viuda/view.h"

#include <QJsonObject>

namespace sobremesa {
struct Record;
}

namespace sobremesa::viuda {

/// "take", "pass", "swap 2c Ah", "swap all", "knock", "deal"; a swap may end in " knock".
QString notation(const Command &command);
std::optional<Command> parseCommand(const QString &text);

/// A house rule that is on or off, and its name in records and settings. With dashes, it is a flag
/// of the command line.
struct Switch {
    const char *key;
    bool Options::*field;

    [[nodiscard]] bool isOn(const Options &setup) const { return setup.*field != Options{}.*field; }
    void set(Options &setup, bool on) const { setup.*field = on != Options{}.*field; }
};
inline constexpr std::array<Switch, 8> switches{{{"no_wilds", &Options::wilds},
                                                 {"knock_after_swap", &Options::knockAfterSwap},
                                                 {"whole_hand_swap", &Options::wholeHandSwap},
                                                 {"jokers", &Options::jokers},
                                                 {"wild_by_pot", &Options::wildByPot},
                                                 {"life", &Options::life},
                                                 {"free_last_turn", &Options::freeLastTurn},
                                                 {"knock_face_down", &Options::knockFaceDown}}};

/// 1 for a table that the first version of the rules knew, so that its record opens there too.
int rulesVersionOf(const Record &record);

/// It has the keys of version 2 only where they are used.
QJsonObject toJson(const Options &setup);

/// Throws Error.
Options readSetup(const QJsonObject &json, int seats);

} // namespace sobremesa::viuda
