#pragma once

#include "core/minesquad/game.h"

#include <QLabel>

namespace sobremesa::minesquad {

/// The whole field at a glance: the fog, the beacons, and the numbers that still lack a marked
/// mine. Piper's also shows enemies and pick-ups.
class Minimap : public QLabel
{
    Q_OBJECT

public:
    enum class Sign : std::uint8_t {
        Fog,
        Clear,
        Scenery,
        Obstacle,
        OpenNumber,
        Beacon,
        WrongBeacon,
        Crater,
        Mine,
        PickUp,
        Enemy,
    };

    explicit Minimap(QWidget *parent = nullptr);

    /// Covered, it shows only the terrain. Only the cells that change are repainted.
    void follow(const SeatView &view, bool covered);
    /// For another match.
    void forget() { m_tiles.reset(); }

    [[nodiscard]] Sign signAt(Cell cell) const { return m_signs[cell]; }

signals:
    /// With a button down, in cells.
    void pointedAt(QPointF place);

protected:
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] int cellPixels() const;
    [[nodiscard]] QRectF mapRect() const;
    void updateAround(Cell cell, int reach);
    void paintCells(QPainter &painter, const QRect &cells) const;

    std::optional<Grid<Tile>> m_tiles; ///< What m_ground was made from.
    Grid<Sign> m_ground;
    Grid<Sign> m_signs;
    std::optional<Cell> m_sapper;
};

} // namespace sobremesa::minesquad
