#include "ui/viuda/pictures.h"

#include "core/viuda/evaluator.h"
#include "ui/common/theme.h"
#include "ui/viuda/court_art.h"
#include "ui/viuda/table_art.h"
#include "ui/viuda/wording.h"

namespace sobremesa::viuda {
namespace {

/// Held in a hand whose thumb is at `pivot`.
void paintFan(QPainter &painter, QPointF pivot, qreal width, const QList<Face> &faces, qreal spread)
{
    const QRectF card(-width / 2, -width * 2.05, width, width * cardAspect);
    painter.save();
    painter.translate(pivot);
    painter.rotate(-spread * static_cast<qreal>(faces.size() - 1) / 2);
    for (const Face face : faces) {
        drawPanel(painter, card.translated(-width / 60, width / 40), width * 0.08,
                  QColor(0, 0, 0, 70));
        paintCard(painter, card, face, {});
        painter.rotate(spread);
    }
    painter.restore();
}

QList<Face> facesOf(const QString &text)
{
    QList<Face> faces;
    for (const QString &word : text.split(u' '))
        faces.append(parseCard(word));
    return faces;
}

/// The widow in a medallion with a border of marigold petals.
void paintCameo(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    painter.save();
    painter.translate(50, 50);
    for (int petal = 0; petal < 28; ++petal) {
        sketch.fill("M0 -50 Q7 -45 3 -39 L-3 -39 Q-7 -45 0 -50 Z",
                    petal % 2 == 0 ? paint::gold : QColor(0xE8, 0x84, 0x1C));
        painter.rotate(360.0 / 28);
    }
    painter.restore();
    sketch.fill("O50 50 41", paint::sand);
    painter.save();
    painter.setClipPath(shape("O50 50 41"));
    painter.translate(50, 2);
    painter.scale(1.25, 1.25);
    painter.translate(-50, 0);
    paintWidow(painter);
    painter.restore();
    sketch.line("O50 50 41", paint::wood.darker(130), 2);
}

void paintStack(QPainter &painter, QPointF centre, qreal side)
{
    for (const QPointF offset : {QPointF(-0.55, 0.2), QPointF(0.5, 0.35), QPointF(0, -0.4)})
        paintChip(painter, {centre + (offset - QPointF(0.5, 0.5)) * side, QSizeF(side, side)});
}

/// Cards side by side; "-" is one face down.
void paintRow(QPainter &painter, QPointF corner, qreal width, qreal step, const QString &cards,
              Wild wild = {})
{
    for (const Face face : facesOf(cards)) {
        paintCard(painter, {corner, QSizeF(width, width * cardAspect)}, face, {wild});
        corner.rx() += step;
    }
}

void paintExchange(const Sketch &sketch)
{
    sketch.line(
        "M296 84 L344 84 M332 73 L344 84 L332 95 M344 116 L296 116 M308 105 L296 116 L308 127",
        paint::gold, 5);
}

void paintNamedHand(QPainter &painter, QPointF corner, const QString &cards, Wild wild = {})
{
    paintRow(painter, corner, 84, 44, cards, wild);
    drawLine(painter, {corner + QPointF(-10, 124), QSizeF(280, 26)},
             Wording::hand(strengthOf(parseHand(cards), wild)), {16, paint::paper, true});
}

} // namespace

void paintIcon(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    paintFan(painter, {50, 128}, 56, {Face(), Face()}, 26);
    painter.translate(50, 128);
    painter.rotate(13);
    drawPanel(painter, {-28, -115, 56, 78.5}, 5, paint::paper, QPen(paint::ink, 2.5));
    paintSuit(painter, {-19, -95, 38, 38}, Suit::Hearts, paint::red);
}

void paintCover(QPainter &painter, const QRectF &rect)
{
    QRadialGradient lamp(rect.center(), std::max(rect.width(), rect.height()) * 0.7);
    lamp.setStops({{0, paint::felt.lighter(140)}, {1, paint::felt.darker(150)}});
    painter.fillRect(rect, lamp);
    const qreal pitch = std::max(rect.width(), rect.height()) / 9;
    for (int row = 0; row * pitch < rect.height(); ++row) {
        for (int column = 0; column * pitch < rect.width(); ++column) {
            const QPointF corner =
                rect.topLeft() + QPointF(column + 0.05 + row % 2 * 0.5, row + 0.3) * pitch;
            paintSuit(painter, {corner, QSizeF(pitch, pitch) * 0.36},
                      static_cast<Suit>((column + row * 2) % suitCount), QColor(255, 255, 255, 14));
        }
    }
    const QList<Face> royal = facesOf("Th Jh Qh Kh Ah");
    if (rect.width() > rect.height() * 1.15) {
        const Sketch sketch(painter, rect, {242, 106});
        paintCameo(painter, {6, 5, 94, 94});
        paintFan(painter, {164, 122}, 52, royal, 12);
        paintStack(painter, {108, 86}, 15);
        return;
    }
    const Sketch sketch(painter, rect, {130, 188});
    paintCameo(painter, {15, 6, 100, 100});
    paintFan(painter, {65, 198}, 46, royal, 11);
    paintStack(painter, {110, 171}, 13);
}

void paintFigure(const QString &name, QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect, {640, 200});
    paintFelt(painter, {0, 0, 640, 200}, 0.7);
    if (name == "widow") {
        paintNamedHand(painter, {24, 28}, "Js 9d 6c 4h 3s");
        paintExchange(sketch);
        paintRow(painter, {356, 28}, 84, 44, "- - - - -");
    } else if (name == "swap") {
        paintNamedHand(painter, {24, 28}, "Qs Qd 9c 6h 3s");
        paintExchange(sketch);
        paintNamedHand(painter, {356, 28}, "Qs Qd 9c 6h Qh");
    } else if (name == "wild") {
        paintNamedHand(painter, {36, 28}, "9h 9d 2c 4s 4c", Rank::Two);
        paintNamedHand(painter, {344, 28}, "Ah Kh 2c 9h 4h", Rank::Two);
    } else if (name == "knock") {
        paintNamedHand(painter, {24, 28}, "9s 8d 7c 6h 5s");
        sketch.line("M296 100 L344 100 M332 89 L344 100 L332 111", paint::gold, 5);
        paintNamedHand(painter, {356, 28}, "9s 8d 7c 6h Kd");
    } else {
        paintNamedHand(painter, {36, 28}, "Ks Kd Jc 8h 4s");
        paintNamedHand(painter, {344, 28}, "Kh Kc Td 8s 4d");
    }
}

} // namespace sobremesa::viuda
