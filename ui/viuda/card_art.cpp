#include "ui/viuda/card_art.h"

#include "ui/common/theme.h"
#include "ui/viuda/court_art.h"
#include "ui/viuda/joker_art.h"
#include "ui/viuda/small_cards.h"

namespace sobremesa::viuda {
namespace {

constexpr std::array<const char *, suitCount> suitShapes{
    "O50 26 22 O26 59 22 O74 59 22 O50 50 12 M54 55 Q54 86 67 96 L33 96 Q46 86 46 55 Z",
    "M50 1 Q66 29 89 50 Q66 71 50 99 Q34 71 11 50 Q34 29 50 1 Z",
    "M50 95 C34 72 5 56 5 32 C5 4 43 1 50 28 C57 1 95 4 95 32 C95 56 66 72 50 95 Z",
    "M50 2 C64 26 93 38 93 60 C93 80 64 86 54 68 Q55 86 67 97 L33 97 Q45 86 46 68 C36 86 7 80 7 60 "
    "C7 38 36 26 50 2 Z"};

constexpr QColor wine{0x6E, 0x1A, 0x33};
constexpr QPointF cardCentre{50, 70};

/// The upper half and the middle row of a number card's pips. The lower half mirrors the upper.
QList<QPointF> pipPlaces(int number)
{
    constexpr qreal left = 34.5;
    constexpr qreal right = 65.5;
    constexpr qreal top = 27;
    if (number < 4)
        return number == 2 ? QList<QPointF>{{50, top}} : QList<QPointF>{{50, top}, cardCentre};
    QList<QPointF> places{{left, top}, {right, top}};
    if (number == 5 || number == 9)
        places += cardCentre;
    if (number >= 6)
        places += {{left, number >= 9 ? 55.5 : 70}, {right, number >= 9 ? 55.5 : 70}};
    if (number == 7 || number == 8 || number == 10)
        places += {50, number == 10 ? 41.0 : 48.5};
    return places;
}

void turnAround(QPainter &painter)
{
    painter.translate(cardUnits.width(), cardUnits.height());
    painter.rotate(180);
}

void paintPips(QPainter &painter, Card card, const QColor &colour, bool lowerHalf)
{
    const int number = static_cast<int>(card.rank()) + 2;
    for (const QPointF place : pipPlaces(number)) {
        const bool isSingle = place.y() == cardCentre.y() || (number == 7 && place.x() == 50);
        if (!lowerHalf || !isSingle)
            paintSuit(painter, squareAround(place, number > 8 ? 18.5 : 22.5), card.suit(), colour);
    }
}

void paintPetals(QPainter &painter, int count, const char *petal, const QColor &colour)
{
    const QPainterPath path = shape(petal);
    painter.save();
    painter.translate(cardCentre);
    for (int turn = 0; turn < count; ++turn) {
        painter.fillPath(path, colour);
        painter.rotate(360.0 / count);
    }
    painter.restore();
}

void paintAce(QPainter &painter, Suit suit, const QColor &colour)
{
    paintPetals(painter, 16, "M0 -38 Q4 -33 0 -29 Q-4 -33 0 -38 Z",
                blend(colour, paint::paper, 0.45));
    paintPetals(painter, 16, "O6.2 -31 1.1", paint::gold.darker(115));
    paintSuit(painter, squareAround(cardCentre, 44), suit, colour);
}

void paintCorner(QPainter &painter, Card card, const QColor &colour)
{
    const qreal width = card.rank() == Rank::Ten ? 19 : 16;
    paintRank(painter, {13.5 - width / 2, 7, width, 17}, card.rank(), colour);
    paintSuit(painter, squareAround({13.5, 35}, 15), card.suit(), colour);
}

/// A talavera rosette on a lattice.
void paintBack(QPainter &painter, const Sketch &sketch)
{
    sketch.fill("R5 5 90 130 5", wine);
    const QPainterPath lozenge = shape("M0 -5 Q1 -1 5 0 Q1 1 0 5 Q-1 1 -5 0 Q-1 -1 0 -5 Z");
    for (int row = 0; row <= 16; ++row) {
        for (int x = 15 + row % 2 * 7; x <= 85; x += 14)
            painter.fillPath(lozenge.translated(x, 14 + row * 7), blend(wine, paint::rose, 0.6));
    }
    sketch.line("R8.5 8.5 83 123 3", paint::gold, 1.1);
    sketch.fill("O50 70 31", wine);
    sketch.line("O50 70 30", paint::gold, 1.1);
    paintPetals(painter, 8, "M0 -27 Q11 -16 0 -6 Q-11 -16 0 -27 Z", paint::sand);
    paintPetals(painter, 8, "M0 -21 Q4.5 -15 0 -9 Q-4.5 -15 0 -21 Z", paint::teal);
    paintPetals(painter, 8, "O9.2 -22.2 2", paint::gold);
    paintPetals(painter, 2, "M0 -52 Q8 -42 0 -34 Q-8 -42 0 -52 Z O-9 -37 2 O9 -37 2", paint::gold);
    sketch.fill("O50 70 6.5", paint::gold);
    sketch.fill("O50 70 2.8", wine);
}

void paintJoker(QPainter &painter, Card joker)
{
    paintJester(painter, joker);
    for (int corner = 0; corner < 2; ++corner) {
        paintWildStar(painter, squareAround({15, 15}, 21));
        turnAround(painter);
    }
}

/// At the left, which is what shows of a card that another overlaps.
void paintJumbo(QPainter &painter, Card card, const QColor &colour, bool isWild)
{
    paintRank(painter, {7, 10, card.rank() == Rank::Ten ? 64.0 : 54.0, 56}, card.rank(), colour);
    paintSuit(painter, squareAround({36, 103}, 54), card.suit(), colour);
    if (isWild)
        paintWildStar(painter, squareAround({81, 120}, 30));
}

void paintFront(QPainter &painter, Card card, const DeckStyle &style)
{
    const QColor colour = suitColour(card.suit(), style.fourColours);
    if (style.isJumbo) {
        paintJumbo(painter, card, colour, card.rank() == style.wild);
        return;
    }
    if (card.rank() == Rank::Ace)
        paintAce(painter, card.suit(), colour);
    else if (card.rank() >= Rank::Jack)
        paintCourt(painter, card, colour);
    for (const bool lowerHalf : {false, true}) {
        if (card.rank() <= Rank::Ten)
            paintPips(painter, card, colour, lowerHalf);
        paintCorner(painter, card, colour);
        if (card.rank() == style.wild)
            paintWildStar(painter, squareAround({86, 14}, 21));
        turnAround(painter);
    }
}

} // namespace

QColor suitColour(Suit suit, bool fourColours)
{
    if (fourColours && suit == Suit::Clubs)
        return {0x17, 0x6B, 0x2C};
    if (fourColours && suit == Suit::Diamonds)
        return paint::blue;
    return suit == Suit::Hearts || suit == Suit::Diamonds ? paint::red : QColor(0x22, 0x1C, 0x22);
}

QString rankSign(Rank rank)
{
    return rank == Rank::Ten ? "10" : Card(rank, Suit::Clubs).text().left(1);
}

void paintRank(QPainter &painter, const QRectF &rect, Rank rank, const QColor &colour)
{
    QFont font = displayFont(QFont(), 1);
    font.setPixelSize(100);
    // Georgia's numerals hang below the line, so cards take a face with lining ones.
    font.setFamilies({"DejaVu Serif", "Cambria", "Noto Serif"});
    QPainterPath sign;
    sign.addText(0, 0, font, rankSign(rank));
    const QRectF bounds = sign.boundingRect();
    const qreal tall = rect.height() / QFontMetricsF(font).capHeight();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center().x(), rect.bottom());
    painter.scale(std::min(tall, rect.width() / bounds.width()),
                  rank == Rank::Jack || rank == Rank::Queen ? tall * 0.92 : tall);
    painter.translate(-bounds.center().x(), bounds.bottom() > 8 ? -10 : 0);
    painter.fillPath(sign, colour);
    painter.restore();
}

void paintSuit(QPainter &painter, const QRectF &rect, Suit suit, const QColor &colour)
{
    Sketch(painter, rect).fill(suitShapes[static_cast<int>(suit)], colour);
}

void paintWildStar(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill("O50 50 48", paint::plum);
    sketch.fill("M50 11 L60 37 L88 38 L66 56 L74 83 L50 67 L26 83 L34 56 L12 38 L40 37 Z",
                paint::gold);
}

void paintCard(QPainter &painter, const QRectF &rect, Face face, const DeckStyle &style)
{
    const Sketch sketch(painter, rect, cardUnits);
    const bool isWild = face && face->isWild(style.wild);
    sketch.fill("R0 0 100 140 8", isWild ? wildEdge : cardEdge);
    if (isWild)
        sketch.fill("R2.6 2.6 94.8 134.8 5.6", wildPaper);
    else
        sketch.fill("R0.8 0.8 98.4 138.4 7.3", paint::paper);
    if (face && face->isJoker())
        paintJoker(painter, *face);
    else if (face)
        paintFront(painter, *face, style);
    else
        paintBack(painter, sketch);
}

void CardSprites::setStyle(const DeckStyle &style)
{
    if (std::exchange(m_style, style) != style)
        clear();
}

void CardSprites::draw(QPainter &painter, const QRectF &rect, Face face, QSizeF restingSize)
{
    const qreal ratio = painter.device()->devicePixelRatio();
    const QSize pixels = (restingSize * ratio).toSize().expandedTo({1, 1});
    QPixmap &sprite = m_sprites[{face ? face->index() : -1, pixels.width()}];
    if (sprite.isNull()) {
        const int drop = qCeil(pixels.height() / 50.0);
        const QRectF card(QPointF(), pixels);
        sprite = QPixmap(pixels + QSize(drop, drop));
        sprite.fill(Qt::transparent);
        QPainter artist(&sprite);
        drawPanel(artist, card.translated(drop / 2.0, drop), card.width() * 0.08,
                  QColor(0, 0, 0, 70));
        constexpr qreal narrowestWithPips = 42;
        if (face && restingSize.width() < narrowestWithPips)
            paintSmallCard(artist, card, *face, m_style);
        else
            paintCard(artist, card, face, m_style);
    }
    // At rest it falls on whole pixels, and is copied with no blur.
    const QPointF corner = QPointF((rect.topLeft() * ratio).toPoint()) / ratio;
    const QSizeF size(sprite.width() * rect.width() / restingSize.width(),
                      sprite.height() * rect.height() / restingSize.height());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, rect.size() != restingSize);
    painter.drawPixmap(QRectF(corner, size / ratio), sprite, sprite.rect());
}

} // namespace sobremesa::viuda
