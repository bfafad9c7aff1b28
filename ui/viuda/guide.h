#pragma once

#include "ui/viuda/prompt.h"

namespace sobremesa::viuda {

/// Someone who leads the person through a round. The page asks it what to say and what to allow.
class Guide
{
public:
    Guide() = default;
    virtual ~Guide() = default;
    Q_DISABLE_COPY_MOVE(Guide)

    [[nodiscard]] virtual Prompt prompt() const = 0;
    /// Why the move does not suit this step, or nothing.
    [[nodiscard]] virtual QString objection(const Command &command) const = 0;
    /// The button after a showdown, and what it does in place of dealing.
    [[nodiscard]] virtual QString nextText() const = 0;
    virtual void goOn() = 0;
};

} // namespace sobremesa::viuda
