#pragma once

#include "ui/common/motion.h"
#include "ui/viuda/swap_choice.h"
#include "ui/viuda/table_layout.h"

namespace sobremesa::viuda {

/// Paints a table's scene, and the way there from the scene before.
class TablePainter
{
public:
    /// What the player is doing with the cards.
    struct Handling {
        SwapChoice choice;
        std::optional<Spot> pointedAt;
        std::optional<Spot> focused; ///< Only while the keyboard is in use.
        std::optional<Hand> wouldBe;
    };

    /// The scene and its layout are the table's, and change under it.
    TablePainter(QWidget &table, const Scene &scene, const TableLayout &layout);

    /// The scene has just changed. A card that was dropped flies on from where it was let go.
    void moveFrom(Scene before, std::optional<SwapChoice::Drag> drop, int milliseconds);
    void setFourColours(bool fourColours);
    void setJumbo(bool isJumbo);
    void forgetSizes() { m_sprites.clear(); }

    void paint(const Handling &handling);

private:
    [[nodiscard]] QRectF restingRect(Spot spot) const;
    void paintCards(QPainter &painter, const TableLayout &before);
    void paintResting(QPainter &painter, Spot spot);
    void paintMoving(QPainter &painter, Spot spot, const TableLayout &before);

    QWidget &m_table;
    const Scene &m_scene;
    const TableLayout &m_layout;
    Scene m_before;
    Handling m_handling;
    std::optional<SwapChoice::Drag> m_lastDrop;
    Motion m_motion;
    CardSprites m_sprites;
    QPixmap m_felt;
    QColor m_cloth; ///< That the felt was painted on.
    bool m_fourColours = false;
    bool m_isJumbo = false;
};

} // namespace sobremesa::viuda
