#pragma once

#include "ui/minesquad/art.h"

#include <memory>

namespace sobremesa::minesquad {

/// All of the field that stands still: terrain, fog, footprints, craters and numbers.
///
/// It is baked, already scaled, into one opaque buffer the size of the sight, where the field's
/// pixel (x, y) always lives at (y mod height) × width + x. No two pixels in sight share a place,
/// so scrolling moves nothing and bakes only the strip that it uncovers, and a frame is two plain
/// copies. Their rows follow on with no gap, which memory reads much faster than separate chunks.
class Ground
{
public:
    /// As drawn, with no fog.
    explicit Ground(const Map &map, Front front);
    /// A record's own terrain: plain tiles stand in wherever today's map differs from it.
    explicit Ground(const View &view);

    void follow(const View &view);

    /// The painter must be in device pixels.
    void paint(QPainter &painter, const Camera &camera);

private:
    /// All that decides a cell's pixels, other than its tiles.
    struct Look {
        bool fogged = false;
        std::uint8_t clearSides = 0; ///< A bit for each direction in which the fog ends.
        bool trodden = false;
        bool cratered = false;
        bool satisfied = false;
        std::uint8_t number = 0;

        bool operator==(const Look &) const = default;
    };

    using Pixels = std::array<QRgb, artPixels * artPixels>;

    static Look lookOf(const View &view, Cell cell);
    [[nodiscard]] Pixels compose(Cell cell) const;
    const Pixels &composed(Cell cell);
    /// An area of the field, in device pixels.
    void bake(const QRect &area);
    void bakePart(Cell cell, const QRect &area);

    Map m_map;
    QImage m_tileset;
    QRgb m_fogTint;
    QImage m_numbers = sheetNamed("numbers");
    QImage m_footprints = sheetNamed("footprints");
    QImage m_crater = sheetNamed("crater");
    std::optional<Grid<Tile>> m_followed;
    Grid<Look> m_looks;
    /// Unscaled. A cell that scrolls into sight is asked for in many frames.
    Grid<std::unique_ptr<Pixels>> m_composed;

    std::vector<Cell> m_changed; ///< Since the last frame.
    std::vector<QRgb> m_baked;
    int m_scale = 0;
    QRect m_sight;
};

} // namespace sobremesa::minesquad
