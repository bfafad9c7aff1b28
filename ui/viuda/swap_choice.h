#pragma once

#include "ui/viuda/scene.h"

namespace sobremesa::viuda {

/// The swap that the near seat is putting together, by clicks, keys or a drag.
struct SwapChoice {
    struct Drag {
        Spot from;
        QPointF position;
    };

    Face give;
    Face take;
    std::optional<Drag> drag;

    static bool isChoosable(const Scene &scene, int row);

    /// Once a card of the hand and one of the middle have been chosen.
    [[nodiscard]] std::optional<Swap> swap() const;
    /// That swap, or the one that a click or a drop on the attended card would choose.
    [[nodiscard]] std::optional<Swap> swapInView(const Scene &scene,
                                                 std::optional<Spot> attended) const;
    [[nodiscard]] bool has(Face face) const { return face && (face == give || face == take); }

    /// A choice made ahead of one's turn lasts as long as its cards stay where they were.
    void carryOver(const Scene &before, const Scene &now);
};

} // namespace sobremesa::viuda
