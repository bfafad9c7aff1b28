#pragma once

#include "core/minesquad/events.h"
#include "ui/minesquad/canvas.h"

namespace sobremesa::minesquad {

/// The longest that any of them lasts.
constexpr int effectTicks = 54;

/// What comes and goes over the field: blasts, puffs, floating figures and a record's stars.
class Effects
{
public:
    /// Starts the event's effect, if it has one.
    void add(const Event &event, const View &view);
    void celebrate(const View &view);

    void paint(Canvas &canvas) const;

private:
    enum class Kind : std::uint8_t { Blast, Hit, Puff, Figure, Stars };

    struct Effect {
        Kind kind;
        QPointF place;
        int since = 0;
        int figure = 0;
    };

    std::vector<Effect> m_effects;
};

} // namespace sobremesa::minesquad
