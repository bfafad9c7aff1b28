#pragma once

#include "core/minesquad/grid.h"

#include <QEvent>

#include <optional>

namespace sobremesa::minesquad {

/// As on an Xbox pad, and up to the cross in SDL's order. The settings keep these numbers.
enum class PadInput : std::uint8_t {
    A,
    B,
    X,
    Y,
    Back,
    Guide,
    Start,
    LeftStick,
    RightStick,
    LeftShoulder,
    RightShoulder,
    CrossUp,
    CrossDown,
    CrossLeft,
    CrossRight,
    LeftTrigger,
    RightTrigger,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
};

/// Of the cross and the left stick.
constexpr std::optional<Direction> directionOf(PadInput input)
{
    constexpr std::array order{Direction::Up, Direction::Down, Direction::Left, Direction::Right};
    for (const PadInput up : {PadInput::CrossUp, PadInput::StickUp}) {
        const int index = static_cast<int>(input) - static_cast<int>(up);
        if (index >= 0 && index < std::ssize(order))
            return order[index];
    }
    return std::nullopt;
}

/// Goes to the widget that has the focus, and then to its parents until one accepts it.
class PadEvent : public QEvent
{
public:
    PadEvent(PadInput input, bool isPress) : QEvent(ownType()), input(input), isPress(isPress)
    {
        ignore();
    }

    /// Null for any other event.
    static PadEvent *from(QEvent *event)
    {
        return event->type() == ownType() ? static_cast<PadEvent *>(event) : nullptr;
    }

    PadInput input;
    bool isPress;

private:
    static Type ownType()
    {
        static const auto type = static_cast<Type>(registerEventType());
        return type;
    }
};

} // namespace sobremesa::minesquad
