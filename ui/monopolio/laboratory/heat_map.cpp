#include "ui/monopolio/laboratory/heat_map.h"

#include "core/monopolio/wording.h"
#include "ui/common/plot.h"
#include "ui/common/theme.h"
#include "ui/monopolio/art.h"

namespace sobremesa::monopolio {
namespace {

// Ink reads on both.
constexpr QColor coldest{0xFB, 0xF0, 0xD5};
constexpr QColor hottest{0xE8, 0x7B, 0x35};

Ring ringUnderTitle(const QRectF &rect, const QFont &font)
{
    return Ring(rect.adjusted(0, 1.35 * QFontMetricsF(font).height(), 0, 0), 1.7);
}

} // namespace

HeatMap::HeatMap(QWidget *parent) : QWidget(parent)
{
    setMinimumSize(200, 130);
    for (int i = 0; i < squareCount; ++i)
        m_squares[i] = new Spot(QString("heat%1").arg(i + 1), this);
}

void HeatMap::setTally(const Tally &tally)
{
    m_isEmpty = tally.games() == 0;
    setAccessibleName(tr("Where the tokens land"));
    for (int i = 0; i < squareCount; ++i) {
        const Square square{i + 1};
        QString text = tr("Square %1: %2.").arg(square.number).arg(Wording::place(square));
        m_shares[i] = m_isEmpty ? 0 : Share::of(tally.landings(square), tally.turns()).value;
        if (!m_isEmpty) {
            text += u'\n' + tr("Landings: %L1 (%2)")
                                .arg(tally.landings(square))
                                .arg(Wording::percent(m_shares[i], 3));
        }
        m_squares[i]->describe(text);
    }
    update();
}

QByteArray HeatMap::png() const
{
    return paintedPng({800, 500}, [this](QPainter &painter, const QRectF &rect) {
        paint(painter, rect, themePalette(false));
    });
}

void HeatMap::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paint(painter, rect(), palette());
}

void HeatMap::resizeEvent(QResizeEvent * /*event*/)
{
    for (int i = 0; i < squareCount; ++i)
        m_squares[i]->setGeometry(ringUnderTitle(rect(), font()).square({i + 1}).toRect());
}

void HeatMap::paint(QPainter &painter, const QRectF &rect, const QPalette &colours) const
{
    const qreal pixels = QFontInfo(painter.font()).pixelSize();
    drawLine(painter, {rect.left() + 4, rect.top(), rect.width() - 4, 1.5 * pixels},
             accessibleName(),
             {pixels * 1.03, colours.text().color(), true, Qt::AlignLeft | Qt::AlignVCenter});
    const Ring ring = ringUnderTitle(rect, painter.font());
    const qreal unit = ring.unit();
    const auto [least, most] = std::ranges::minmax(m_shares);
    for (int i = 0; i < squareCount; ++i) {
        const QRectF cell = ring.square({i + 1});
        const qreal heat = most > least ? (m_shares[i] - least) / (most - least) : 0;
        drawPanel(painter, cell, 0.1 * unit, blend(coldest, hottest, heat), QPen(colours.mid(), 1));
        const QRectF upper = cell.adjusted(0, 1, 0, m_isEmpty ? 0 : -0.48 * cell.height());
        const QRectF picture = upper.adjusted(cell.width() / 2, 1, -2, m_isEmpty ? -1 : 1);
        if (i == 0) // Inicio's picture is drawn for its own dark ground.
            drawPanel(painter, picture, 0.08 * unit, paint::teal);
        art::place(painter, picture, {i + 1});
        drawLine(painter, upper.adjusted(0, 0, -cell.width() / 2, 0), QString::number(i + 1),
                 {std::min(0.34 * unit, 1.1 * pixels), paint::ink});
        if (!m_isEmpty) {
            drawLine(painter, QRectF(upper.bottomLeft(), cell.bottomRight()),
                     QLocale().toString(100 * m_shares[i], 'f', 2),
                     {std::min(0.38 * unit, 1.3 * pixels), paint::ink, true});
        }
    }
    paintLegend(painter, ring.middle().adjusted(unit / 2, 0, -unit / 2, 0),
                {0.88 * pixels, colours.placeholderText().color()});
}

void HeatMap::paintLegend(QPainter &painter, const QRectF &rect, const Type &type) const
{
    const qreal line = 1.5 * type.pixels;
    const QRectF bar(rect.left(), rect.center().y() - line / 3, rect.width(), 2 * line / 3);
    const QRectF under(bar.bottomLeft(), QSizeF(bar.width(), line));
    drawLine(painter, under.translated(0, -line - bar.height()), tr("Share of all turns (%)"),
             type);
    QLinearGradient scale(bar.topLeft(), bar.topRight());
    scale.setColorAt(0, coldest);
    scale.setColorAt(1, hottest);
    drawPanel(painter, bar, 3, scale, QPen(type.colour, 0.5));
    if (m_isEmpty)
        return;
    const auto [least, most] = std::ranges::minmax(m_shares);
    drawLine(painter, under, Wording::percent(least, 2),
             {type.pixels, type.colour, false, Qt::AlignLeft | Qt::AlignVCenter});
    drawLine(painter, under, Wording::percent(most, 2),
             {type.pixels, type.colour, false, Qt::AlignRight | Qt::AlignVCenter});
}

} // namespace sobremesa::monopolio
