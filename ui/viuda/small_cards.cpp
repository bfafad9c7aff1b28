#include "ui/viuda/small_cards.h"

#include "ui/common/theme.h"
#include "ui/viuda/joker_art.h"

namespace sobremesa::viuda {
namespace {

void paintSigns(QPainter &painter, const QRectF &rect, Card card, const DeckStyle &style,
                const QRectF &rank, const QRectF &suit)
{
    const bool isWild = card.isWild(style.wild);
    const qreal side = std::min(rect.width(), rect.height());
    drawPanel(painter, rect, side / 8, isWild ? wildPaper : paint::paper,
              QPen(isWild ? wildEdge : cardEdge, isWild ? side / 14 : 1));
    if (card.isJoker()) {
        paintWildStar(painter, suit);
        paintJesterHat(painter, rank, card);
        return;
    }
    const QColor colour = suitColour(card.suit(), style.fourColours);
    paintRank(painter, rank, card.rank(), colour);
    paintSuit(painter, suit, card.suit(), colour);
}

} // namespace

void paintSmallCard(QPainter &painter, const QRectF &rect, Card card, const DeckStyle &style)
{
    const qreal unit = rect.width() / 100;
    const QRectF rank(rect.topLeft() + QPointF(8, 14) * unit, QSizeF(50, 48) * unit);
    paintSigns(painter, rect, card, style, rank, rank.translated(0, 64 * unit));
    if (!card.isJoker() && card.isWild(style.wild))
        paintWildStar(painter, squareAround(rect.topRight() + QPointF(-22, 24) * unit, 32 * unit));
}

void paintInlineCard(QPainter &painter, const QRectF &rect, Card card, const DeckStyle &style)
{
    const qreal unit = rect.height();
    const QRectF rank(rect.topLeft() + QPointF(0.11, 0.21) * unit, QSizeF(0.68, 0.58) * unit);
    paintSigns(painter, rect, card, style, rank,
               squareAround(rank.center() + QPointF(0.67 * unit, 0), 0.66 * unit));
}

} // namespace sobremesa::viuda
