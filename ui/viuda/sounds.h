#pragma once

#include "core/viuda/view.h"
#include "ui/common/cue.h"

#include <QList>

namespace sobremesa::viuda::sounds {

/// None for what needs no sound of its own.
std::optional<Cue> of(const Event &event, const QList<Participant> &seats);

} // namespace sobremesa::viuda::sounds
