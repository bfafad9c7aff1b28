#include "ui/common/drawing.h"

#include "ui/common/legibility.h"

#include <QIconEngine>

#include <charconv>
#include <cmath>

namespace sobremesa {
namespace {

class DrawnIcon : public QIconEngine
{
public:
    explicit DrawnIcon(PaintFunction paint) : m_paint(std::move(paint)) {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
        m_paint(*painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        return drawn;
    }

    [[nodiscard]] QIconEngine *clone() const override { return new DrawnIcon(m_paint); }

private:
    PaintFunction m_paint;
};

} // namespace

QPainterPath shape(const char *data)
{
    std::string_view rest(data);
    const auto skipSpaces = [&] {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \n"), rest.size()));
    };
    const auto number = [&] {
        skipSpaces();
        qreal value = 0;
        rest.remove_prefix(std::from_chars(rest.data(), rest.data() + rest.size(), value).ptr -
                           rest.data());
        return value;
    };
    const auto point = [&] { return QPointF{number(), number()}; };
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (skipSpaces(); !rest.empty(); skipSpaces()) {
        const char letter = rest.front();
        rest.remove_prefix(1);
        if (letter == 'Z') {
            path.closeSubpath();
            continue;
        }
        const QPointF first = point();
        if (letter == 'M') {
            path.moveTo(first);
        } else if (letter == 'L') {
            path.lineTo(first);
        } else if (letter == 'Q') {
            path.quadTo(first, point());
        } else if (letter == 'C') {
            const QPointF second = point();
            path.cubicTo(first, second, point());
        } else if (letter == 'O') {
            const qreal radius = number();
            path.addEllipse(first, radius, radius);
        } else {
            Q_ASSERT(letter == 'R');
            const QRectF rect(first, QSizeF{number(), number()});
            const qreal radius = number();
            path.addRoundedRect(rect, radius, radius);
        }
    }
    return path;
}

Sketch::Sketch(QPainter &painter, const QRectF &rect, QSizeF size) : m_painter(painter)
{
    const qreal scale = std::min(rect.width() / size.width(), rect.height() / size.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.scale(scale, scale);
    painter.translate(-size.width() / 2, -size.height() / 2);
}

Sketch::~Sketch()
{
    m_painter.restore();
}

void Sketch::fill(const char *data, const QBrush &brush) const
{
    m_painter.fillPath(shape(data), brush);
}

void Sketch::line(const char *data, const QColor &colour, qreal width) const
{
    m_painter.strokePath(shape(data),
                         QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QRectF squareAround(QPointF centre, qreal side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

QPixmap canvasFor(const QWidget &widget, const QColor &ground)
{
    QPixmap canvas(widget.size() * widget.devicePixelRatio());
    canvas.setDevicePixelRatio(widget.devicePixelRatio());
    canvas.fill(ground);
    return canvas;
}

void drawPanel(QPainter &painter, const QRectF &rect, qreal radius, const QBrush &fill,
               const QPen &edge)
{
    const qreal inset = edge.style() == Qt::NoPen ? 0 : edge.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawLine(QPainter &painter, const QRectF &rect, const QString &text, const Type &type)
{
    QFont font = painter.font();
    font.setBold(type.bold);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    const auto setSize = [&](qreal pixels) {
        font.setPixelSize(std::max(1, static_cast<int>(pixels)));
    };
    setSize(type.pixels);
    const qreal width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > rect.width())
        setSize(font.pixelSize() * std::max(0.75, rect.width() / width));
    painter.save();
    painter.setFont(font);
    painter.setPen(type.colour);
    const QString shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width() + 1);
    if (shown != text)
        qCDebug(legibilityLog) << "Cut:" << text;
    drawLegibly(painter, rect,
                static_cast<int>(type.alignment) | Qt::TextDontClip | Qt::TextSingleLine, shown);
    painter.restore();
}

QString withNameFitted(QString sentence, const QString &name, const QFont &font, qreal width)
{
    const QFontMetricsF metrics(font);
    const qreal excess = metrics.horizontalAdvance(sentence) - width;
    // A short name is left alone: it would gain little, and may be part of another word.
    const qreal room = std::max(metrics.horizontalAdvance(name) - excess, 3 * metrics.height());
    return sentence.replace(name, metrics.elidedText(name, Qt::ElideRight, room));
}

QColor blend(const QColor &from, const QColor &to, qreal amount)
{
    const auto mixed = [amount](int a, int b) { return qRound(std::lerp(a, b, amount)); };
    return {mixed(from.red(), to.red()), mixed(from.green(), to.green()),
            mixed(from.blue(), to.blue())};
}

QIcon drawnIcon(PaintFunction paint)
{
    return QIcon(new DrawnIcon(std::move(paint)));
}

void setPlainToolTip(QWidget &widget, const QString &text)
{
    if (widget.accessibleDescription() == text)
        return;
    widget.setToolTip(plainToolTip(text));
    widget.setAccessibleDescription(text);
}

QString plainToolTip(const QString &text)
{
    return "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

} // namespace sobremesa
