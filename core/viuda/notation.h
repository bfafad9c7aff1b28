#pragma once

#include "core/viuda/view.h"

#include <QJsonObject>

namespace sobremesa::viuda {

/// "take", "pass", "swap 2c Ah", "swap all", "knock", "deal"; a swap may end in " knock".
QString notation(const Command &command);
std::optional<Command> parseCommand(const QString &text);

QJsonObject toJson(const Options &setup);

/// Throws Error.
Options readSetup(const QJsonObject &json, int seats);

} // namespace sobremesa::viuda
