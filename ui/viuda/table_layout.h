#pragma once

#include "ui/viuda/scene.h"

namespace sobremesa::viuda {

/// Where everything of a scene lies on a table of some size, in the widget's coordinates.
struct TableLayout {
    TableLayout() = default;
    TableLayout(QSizeF size, const Scene &scene);

    /// One pixel of the smallest table.
    static qreal unitFor(QSizeF size);

    [[nodiscard]] QRectF card(Spot spot) const { return cards[spot.index()]; }
    [[nodiscard]] QRectF row(int row) const { return card({row, 0}) | card({row, handSize - 1}); }

    qreal unit = 1;
    bool isCrowded = false; ///< The seats are drawn small.
    std::array<QRectF, spotCount> cards{};
    PerSeat<QRectF> plates{}; ///< Empty for a seat that is not shown.
    PerSeat<QRectF> notes{};  ///< A seat's latest deed, or its hand's name at the showdown.
    PerSeat<QRectF> strips{}; ///< A seat's whole line of the showdown.
    QRectF wild;
    QRectF pot;   ///< Empty where it decides nothing.
    QRectF round; ///< Empty where the pot has its place.
    QRectF banner;
    QRectF handName;
    QRectF preview;
    QRectF sortButton;
    QRectF curtain;

private:
    [[nodiscard]] QRectF box(qreal x, qreal y, qreal width, qreal height) const;
    void layRow(int row, qreal centre, qreal top, qreal cardWidth, qreal step);
    void layBadges(const Scene &scene);
    void laySeat(int seat, QPointF top);
    void laySmallSeat(int seat, QPointF top, bool isOpen);
    void layPlay(const Scene &scene);
    void layShowdown(const Scene &scene);
    void layStrip(int seat, const QRectF &strip);
    void laySmallStrip(int seat, const QRectF &strip);

    QSizeF m_room; ///< In units.
    QPointF m_corner;
};

} // namespace sobremesa::viuda
