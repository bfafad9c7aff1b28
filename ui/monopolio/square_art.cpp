#include "ui/monopolio/square_art.h"

#include "core/monopolio/wording.h"
#include "ui/common/theme.h"
#include "ui/monopolio/art.h"

namespace sobremesa::monopolio {
namespace {

/// A band across the top, a line at the foot, and a picture between them.
struct Face {
    explicit Face(const QRectF &whole)
        : rect(whole),
          unit(std::min(rect.width(), rect.height())),
          band(rect.topLeft(), QSizeF(rect.width(), 0.24 * unit)),
          foot(rect.left() + 1, rect.bottom() - 0.22 * unit, rect.width() - 2, 0.2 * unit)
    {}

    void paintGround(QPainter &painter, Square square, const QColor &ground) const
    {
        drawPanel(painter, rect, 0.09 * unit, ground);
        art::place(painter,
                   QRectF(band.bottomLeft(), foot.topRight()).adjusted(0, 0.035 * unit, 0, 0),
                   square);
    }

    void paintBand(QPainter &painter, const QColor &colour) const
    {
        drawPanel(painter, band, 0.09 * unit, colour);
        painter.fillRect(band.adjusted(0, band.height() / 2, 0, 0), colour);
    }

    /// The emblem ends at `between`, and the number begins there.
    void paintOwner(QPainter &painter, Square square, Seat owner, qreal between) const
    {
        paintBand(painter, art::colourOf(owner));
        art::emblem(painter, {between - band.height(), band.top(), band.height(), band.height()},
                    owner, paint::paper);
        drawLine(painter, {QPointF(between + 0.01 * unit, band.top()), band.bottomRight()},
                 QString::number(square.number),
                 {0.17 * unit, paint::paper, true, Qt::AlignLeft | Qt::AlignVCenter});
    }

    [[nodiscard]] qreal middleFor(Square square) const
    {
        return band.center().x() + (square.number > 9 ? -0.02 : 0.05) * unit;
    }

    void paintNumber(QPainter &painter, Square square, const QColor &colour) const
    {
        drawLine(painter, band, QString::number(square.number), {0.17 * unit, colour, true});
    }

    void paintName(QPainter &painter, Square square, const QColor &colour) const
    {
        drawLine(painter, foot, Wording::place(square), {0.158 * unit, colour});
    }

    QRectF rect;
    qreal unit;
    QRectF band;
    QRectF foot;
};

} // namespace

void paintSquare(QPainter &painter, const QRectF &rect, Square square)
{
    const Face face(rect);
    const QColor lettering = square.isStart() ? paint::paper : paint::ink;
    if (square.isProperty()) {
        face.paintGround(painter, square, paint::paper);
        face.paintOwner(painter, square, square.owner(), face.middleFor(square));
    } else {
        face.paintGround(painter, square, square.isStart() ? paint::teal : paint::gold);
        face.paintNumber(painter, square, lettering);
    }
    face.paintName(painter, square, lettering);
}

void paintSquare(QPainter &painter, const QRectF &rect, Square square, Deed deed, Money rent)
{
    if (!square.isProperty()) {
        paintSquare(painter, rect, square);
        return;
    }
    const Face face(rect);
    const qreal unit = face.unit;
    const auto owner = deed.owner();
    if (!owner) {
        face.paintGround(painter, square, paint::paper);
        face.paintBand(painter, paint::sand);
        face.paintNumber(painter, square, paint::ink);
        face.paintName(painter, square, paint::ink);
        return;
    }
    face.paintGround(painter, square, blend(paint::paper, art::colourOf(*owner), 0.2));
    face.paintOwner(painter, square, *owner,
                    deed.houses == 0 ? face.middleFor(square) : rect.left() + 0.24 * unit);
    const qreal side = std::min(0.2 * unit, (rect.width() - 0.52 * unit) / 3);
    for (int house = 0; house < deed.houses; ++house) {
        const QPointF centre(rect.right() - 0.03 * unit - (house + 0.5) * side,
                             face.band.center().y());
        art::house(painter, squareAround(centre, side), paint::gold.lighter(125));
    }

    const QString text = Wording::money(rent) + QStringLiteral(" ×");
    const qreal die = 0.17 * unit;
    const qreal wide =
        std::min(0.115 * unit * static_cast<qreal>(text.size()), face.foot.width() - 1.5 * die);
    const qreal left = face.foot.center().x() - (wide + 1.2 * die) / 2;
    drawLine(painter, {left, face.foot.top(), wide, face.foot.height()}, text,
             {0.18 * unit, paint::ink, true, Qt::AlignRight | Qt::AlignVCenter});
    art::die(painter, squareAround({left + wide + 0.7 * die, face.foot.center().y()}, die), 3,
             art::DieKind::Rent);
}

void paintMark(QPainter &painter, const QRectF &rect, const Mark &mark)
{
    constexpr std::array tones{paint::ink, paint::leaf, paint::red};
    const qreal unit = std::min(rect.width(), rect.height());
    const QColor edge = mark.isChosen ? paint::gold.lighter(115) : QColor(Qt::white);
    const qreal thick = (mark.isChosen ? 0.085 : 0.05) * unit;
    // It stays within the gap between squares, since the next one may be marked too.
    const QRectF frame = rect + QMarginsF(1, 1, 1, 1) * (mark.isChosen ? 0.04 : 0.015) * unit;
    drawPanel(painter, frame, 0.13 * unit, Qt::NoBrush, QPen(paint::ink, thick + 0.025 * unit));
    drawPanel(painter, frame, 0.13 * unit, Qt::NoBrush, QPen(edge, thick));

    const QRectF pill(rect.left() + 0.02 * unit, rect.bottom() - 0.3 * unit,
                      rect.width() - 0.04 * unit, 0.32 * unit);
    drawPanel(painter, pill, 0.16 * unit, tones[static_cast<int>(mark.tone)],
              QPen(edge, 0.03 * unit));
    drawLine(painter, pill.adjusted(0.07 * unit, 0, -0.07 * unit, 0), mark.text,
             {0.2 * unit, Qt::white, true});
}

} // namespace sobremesa::monopolio
