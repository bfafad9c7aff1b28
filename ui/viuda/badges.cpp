#include "ui/viuda/badges.h"

#include "ui/common/theme.h"
#include "ui/viuda/joker_art.h"
#include "ui/viuda/table_art.h"
#include "ui/viuda/wording.h"

namespace sobremesa::viuda {
namespace {

/// A badge is drawn 54 units high, whatever its size.
class Badge
{
public:
    Badge(QPainter &painter, const QRectF &rect)
        : m_painter(painter), m_rect(rect), m_unit(rect.height() / 54)
    {
        drawPanel(painter, rect, 10 * m_unit, veiled);
    }

    [[nodiscard]] QRectF box(qreal x, qreal y, qreal width, qreal height) const
    {
        return {m_rect.topLeft() + QPointF(x, y) * m_unit, QSizeF(width, height) * m_unit};
    }

    /// From that far in, or with no indent, in the middle.
    void write(qreal indent, qreal middle, const QString &text, Type type) const
    {
        QRectF line = box(indent + 4, middle - 12, 0, 24);
        line.setRight(m_rect.right() - 4 * m_unit);
        type.pixels *= m_unit;
        type.alignment = indent > 0 ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter;
        drawLine(m_painter, line, text, type);
    }

private:
    QPainter &m_painter;
    QRectF m_rect;
    qreal m_unit;
};

} // namespace

QString Badges::lapText(const Table &table)
{
    return table.phase == Phase::FaceUp && !table.knocker
               ? tr("Lap %L1 of %L2").arg(table.lap()).arg(lastLap)
               : QString();
}

QString Badges::wildText(const Table &table)
{
    const Wild wild = table.wild();
    if (!wild)
        return table.setup.jokers ? tr("Wild: only the jokers") : tr("No wilds");
    return (table.setup.jokers ? tr("Wild: %1 and jokers") : tr("Wild: %1"))
        .arg(Wording::ranks(*wild));
}

QString Badges::potText(const Table &table)
{
    if (!hasPot(table.setup))
        return {};
    QString pot = tr("Pot: %1").arg(table.pot());
    if (!table.setup.life)
        return pot;
    return pot + ". " + (table.isLifeSpent ? tr("The Life is spent") : tr("The Life is in play"));
}

QString Badges::text(const Table &table)
{
    QStringList parts{tr("Round %L1").arg(table.round), wildText(table), potText(table),
                      lapText(table)};
    parts.removeAll(QString());
    return parts.join(". ");
}

void Badges::paint(QPainter &painter, const TableLayout &layout, const Table &table)
{
    paintWild(painter, layout.wild, table);
    if (!layout.pot.isEmpty())
        paintPot(painter, layout.pot, table);
    if (layout.round.isEmpty())
        return;
    const Badge badge(painter, layout.round);
    const QString lap = lapText(table);
    badge.write(0, lap.isEmpty() ? 27 : 17, tr("Round %L1").arg(table.round),
                {17, paint::paper, true});
    badge.write(0, 38, lap, {14, paint::sand});
}

void Badges::paintWild(QPainter &painter, const QRectF &rect, const Table &table)
{
    const Badge badge(painter, rect);
    const Wild wild = table.wild();
    if (!wild && !table.setup.jokers) {
        badge.write(0, 27, wildText(table), {15, paint::paper, true});
        return;
    }
    drawPanel(painter, badge.box(7, 5, 33, 44), rect.height() / 13, wildPaper,
              QPen(paint::gold, rect.height() / 36));
    if (wild)
        paintRank(painter, badge.box(12, 11, 23, 15), *wild, paint::ink);
    else
        paintJesterHat(painter, badge.box(10, 8, 27, 21), Card(deckSize));
    paintWildStar(painter, badge.box(7, 30, 33, 15));
    badge.write(43, 16, tr("Wild"), {14, paint::sand});
    badge.write(43, 36, wild ? Wording::capitalised(Wording::ranks(*wild)) : tr("Jokers"),
                {18, paint::gold, true});
}

void Badges::paintPot(QPainter &painter, const QRectF &rect, const Table &table)
{
    const Badge badge(painter, rect);
    const qreal middle = table.setup.life ? 16 : 27;
    paintChip(painter, badge.box(8, middle - 10, 20, 20));
    badge.write(29, middle, tr("Pot: %1").arg(table.pot()), {17, paint::paper, true});
    if (!table.setup.life)
        return;
    paintSuit(painter, badge.box(9, 30, 18, 18), Suit::Hearts,
              table.isLifeSpent ? paint::felt.lighter(150) : QColor(0xFF, 0x6B, 0x81));
    badge.write(29, 39, table.isLifeSpent ? tr("Life spent") : tr("Life in play"),
                {14, paint::sand});
}

} // namespace sobremesa::viuda
