#pragma once

#include <QIcon>
#include <QPainter>
#include <QPainterPath>
#include <QWidget>

#include <functional>

namespace sobremesa {

using PaintFunction = std::function<void(QPainter &, const QRectF &)>;

/// Absolute SVG path data (M, L, Q, C, Z), and two shorthands: "O x y r" is a circle, and
/// "R x y w h r" a rounded rectangle. Qt's SVG module is not available on every platform.
QPainterPath shape(const char *data);

/// While it lives, the painter draws smoothly in units that fit `size` into the middle of `rect`.
class Sketch
{
public:
    Sketch(QPainter &painter, const QRectF &rect, QSizeF size = {100, 100});
    ~Sketch();
    Q_DISABLE_COPY_MOVE(Sketch)

    void fill(const char *data, const QBrush &brush) const;
    void line(const char *data, const QColor &colour, qreal width) const;

private:
    QPainter &m_painter;
};

QRectF squareAround(QPointF centre, qreal side);

/// As large as the widget, pixel for pixel, to keep what is slow to paint.
QPixmap canvasFor(const QWidget &widget, const QColor &ground);

/// A rounded rectangle whose edge stays inside `rect`.
void drawPanel(QPainter &painter, const QRectF &rect, qreal radius, const QBrush &fill,
               const QPen &edge = Qt::NoPen);

struct Type {
    qreal pixels = 14;
    QColor colour;
    bool bold = false;
    Qt::Alignment alignment = Qt::AlignCenter;
};

/// One line. If it is too long it shrinks by up to a quarter, and then it is elided.
void drawLine(QPainter &painter, const QRectF &rect, const QString &text, const Type &type);

/// Cuts the name short to fit that width, where drawLine() would cut the end off the sentence.
QString withNameFitted(QString sentence, const QString &name, const QFont &font, qreal width);

QColor blend(const QColor &from, const QColor &to, qreal amount);

/// Painted when needed, so it is sharp at every size and scale.
QIcon drawnIcon(PaintFunction paint);

/// A tooltip that shows this text as it is, whatever markup it holds.
QString plainToolTip(const QString &text);
/// The same text is its description, or a screen reader would read the tooltip's markup out.
void setPlainToolTip(QWidget &widget, const QString &text);

} // namespace sobremesa
