#pragma once

#include "core/minesquad/events.h"
#include "core/minesquad/hint.h"
#include "ui/minesquad/art.h"

#include <map>

namespace sobremesa::minesquad {

/// A shield warns, by sight and by sound, for this long before it ends.
constexpr int shieldWarningTicks = 5 * ticksPerSecond;
/// The longest that an explosion or a floating figure lasts.
constexpr int effectTicks = 54;

/// All that is drawn over the ground: whoever walks, pick-ups, beacons, effects and the hint.
class Actors
{
public:
    /// `time` is in ticks. It runs on after the view's last one, so that effects can end.
    struct Frame {
        const View &view;
        Camera camera;
        qreal time = 0;
        bool reducedMotion = false;
    };

    /// Starts the event's effect, if it has one.
    void add(const Event &event, const View &view);
    void setHint(std::optional<Hint> hint) { m_hint = std::move(hint); }
    void setRevealedMines(std::vector<Cell> mines) { m_revealed = std::move(mines); }

    /// The painter must be in device pixels.
    void paint(QPainter &painter, const Frame &frame);

private:
    /// An animation, or with no sheet, a floating figure.
    struct Effect {
        QPointF place;
        int since = 0;
        std::string_view sheet;
        int frames = 0;
        int figure = 0;
    };

    class Canvas;

    void paintMarks(Canvas &canvas) const;
    void paintHint(Canvas &canvas) const;
    void paintProof(Canvas &canvas) const;
    void paintEffects(Canvas &canvas) const;
    static void paintEnemies(Canvas &canvas);
    static void paintSapper(Canvas &canvas);

    std::vector<Effect> m_effects;
    std::optional<Hint> m_hint;
    std::vector<Cell> m_revealed;
    int m_scale = 0;
    std::map<std::string_view, QImage> m_scaledSheets;
};

} // namespace sobremesa::minesquad
