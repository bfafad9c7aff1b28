#pragma once

#include "core/minesquad/view.h"

#include <QPainter>

#include <cstring>
#include <string_view>

namespace sobremesa::minesquad {

constexpr int artPixels = 16; ///< The side of a cell in the art.

/// One frame of a sheet in resources/minesquad/sprites.
struct Sprite {
    std::string_view sheet;
    int column = 0;
    int row = 0;
    int side = artPixels;
};

Sprite spriteOf(Sapper sapper, Direction facing = Direction::Down, int frame = 0);
Sprite spriteOf(Front front, Gait gait, Direction facing = Direction::Down, int frame = 0);
Sprite spriteOf(Prize prize, int frame = 0);
Sprite portraitOf(Sapper sapper);

/// Both in premultiplied ARGB.
QImage sheetNamed(std::string_view name);
QImage tilesetOf(Front front);

/// While it lives, the painter draws in whole device pixels from the corner of `rect`, which keeps
/// pixel art crisp at any display scale.
class DevicePixels
{
public:
    DevicePixels(QPainter &painter, const QRectF &rect);
    ~DevicePixels() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(DevicePixels)

    [[nodiscard]] QSize size() const { return m_size; }

private:
    QPainter &m_painter;
    QSize m_size;
};

/// At the largest whole scale that fits, in the middle of `rect` or standing on its bottom edge.
void paintSprite(QPainter &painter, const QRectF &rect, const Sprite &sprite,
                 Qt::AlignmentFlag height = Qt::AlignVCenter);

/// The part of the field in sight, in device pixels.
struct Camera {
    QSize size;
    int scale = 1; ///< Device pixels to one of the art's.
    QPoint origin; ///< Of the sight, on the whole field at this scale.

    /// The largest whole scale that shows at least so many cells, unless it takes a larger one for
    /// the field to fill the sight.
    static Camera showing(QSize size, QSizeF cells);

    /// As near to that place, in cells, as the field's edges allow.
    void centreOn(QPointF place);

    [[nodiscard]] int cellSide() const { return scale * artPixels; }
    /// Of the top left corner of a cell, which may lie between whole ones.
    [[nodiscard]] QPoint pointOf(QPointF place) const
    {
        return (place * cellSide()).toPoint() - origin;
    }
    [[nodiscard]] Cell cellAt(QPoint point) const;
};

/// Far quicker than comparing cell by cell, for what is asked at every frame.
template <typename T>
bool isSame(const Grid<T> &one, const Grid<T> &other)
{
    static_assert(std::has_unique_object_representations_v<T>);
    // NOLINTNEXTLINE(bugprone-raw-memory-call-on-non-trivial-type)
    return std::memcmp(&one, &other, sizeof(one)) == 0;
}

inline QPointF placeOf(Cell cell)
{
    return {static_cast<qreal>(cell.x), static_cast<qreal>(cell.y)};
}

/// A fraction of a tick from now. A step is never broken off, so this is exact.
QPointF placeOf(const Walker &walker, qreal fraction);

} // namespace sobremesa::minesquad
