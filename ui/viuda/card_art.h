#pragma once

#include "core/viuda/card.h"
#include "ui/common/drawing.h"

#include <QHash>

namespace sobremesa::viuda {

/// The units in which a card is drawn.
constexpr QSizeF cardUnits{100, 140};
constexpr qreal cardAspect = cardUnits.height() / cardUnits.width();

/// A card's face, or nothing for one that lies face down.
using Face = std::optional<Card>;

struct DeckStyle {
    Wild wild;
    bool fourColours = false;
    bool isJumbo = false;

    bool operator==(const DeckStyle &) const = default;
};

constexpr QColor cardEdge{0xA8, 0x98, 0x80};
constexpr QColor wildEdge{0xD9, 0x95, 0x10};
constexpr QColor wildPaper{0xFF, 0xF1, 0xC4};

QColor suitColour(Suit suit, bool fourColours);
/// As a card's corner shows it: "10", "Q".
QString rankSign(Rank rank);

/// Its capital fills the height, and is narrowed if it would be too wide.
void paintRank(QPainter &painter, const QRectF &rect, Rank rank, const QColor &colour);
void paintSuit(QPainter &painter, const QRectF &rect, Suit suit, const QColor &colour);
void paintWildStar(QPainter &painter, const QRectF &rect);
void paintCard(QPainter &painter, const QRectF &rect, Face face, const DeckStyle &style);

/// Paints each card once for each size in pixels, so that a frame only copies.
class CardSprites
{
public:
    void setStyle(const DeckStyle &style);
    void clear() { m_sprites.clear(); }

    /// A card on its way is scaled from the sprite of the size at which it will rest.
    void draw(QPainter &painter, const QRectF &rect, Face face, QSizeF restingSize);
    void draw(QPainter &painter, const QRectF &rect, Face face)
    {
        draw(painter, rect, face, rect.size());
    }

private:
    DeckStyle m_style;
    QHash<std::pair<int, int>, QPixmap> m_sprites;
};

} // namespace sobremesa::viuda
