#pragma once

#include "ui/minesquad/art.h"

namespace sobremesa::minesquad {

/// All of the field that stands still: terrain, fog, footprints, craters and numbers.
///
/// It is baked, already scaled, into one opaque image a cell larger than the sight. The image
/// wraps round at its edges, so a frame is at most four plain copies, and scrolling bakes only the
/// cells that come into sight.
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

    struct Slot {
        Cell cell{-1, -1};
        Look look;
    };

    using Pixels = std::array<QRgb, artPixels * artPixels>;

    static Look lookOf(const View &view, Cell cell);
    [[nodiscard]] Pixels compose(Cell cell) const;
    void bake(Cell cell, QPoint slot);
    void fit(const Camera &camera);

    Map m_map;
    QImage m_tileset;
    QRgb m_fogTint;
    QImage m_numbers = sheetNamed("numbers");
    QImage m_footprints = sheetNamed("footprints");
    QImage m_crater = sheetNamed("crater");
    std::optional<Grid<Tile>> m_followed;
    Grid<Look> m_looks;

    QImage m_baked;
    int m_scale = 0;
    QSize m_slotCount;
    std::vector<Slot> m_slots;
};

} // namespace sobremesa::minesquad
