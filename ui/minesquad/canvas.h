#pragma once

#include "ui/minesquad/art.h"

#include <map>

namespace sobremesa::minesquad {

/// `time` is in ticks. It runs on after the view's last one, so that effects can end.
struct Frame {
    const View &view;
    Camera camera;
    qreal time = 0;
    bool reducedMotion = false;
};

enum class Outline : std::uint8_t { Faced, Safe, Mine, Proving, ProvingEarlier, Goal, Tick };

/// One frame's painter, which knows the camera and has the sheets at its scale.
class Canvas
{
public:
    /// Kept from frame to frame.
    struct Sheets {
        int scale = 0;
        std::map<std::string_view, QImage> images;
    };

    /// The painter must be in device pixels.
    Canvas(QPainter &painter, const Frame &frame, Sheets &sheets);

    /// Centred on the cell at that place.
    void draw(const Sprite &sprite, QPointF place, qreal opacity = 1);
    void outline(Outline outline, Cell cell);
    /// A square of so many of the art's pixels.
    void dot(QPointF place, int side, QRgb colour);
    /// Repeats in a corner the number that something stands on.
    void tag(Cell cell);

    /// Those of which any part is in sight.
    [[nodiscard]] QRect cells() const;
    [[nodiscard]] int beat(int ticks, int frames) const;
    [[nodiscard]] qreal fraction() const;

    const Frame &frame;
    const View &view;

private:
    QPainter &m_painter;
    Sheets &m_sheets;
};

} // namespace sobremesa::minesquad
