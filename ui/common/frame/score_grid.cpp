#include "ui/common/frame/score_grid.h"

#include "ui/common/theme.h"

namespace sobremesa {

void ScoreGrid::setGrid(int rows, int columns)
{
    m_rows = rows;
    m_columns = columns;
}

void ScoreGrid::setEntries(const QList<Entry> &entries)
{
    m_entries = entries;
    QStringList lines;
    for (const Entry &entry : entries)
        lines << entry.inWords;
    setAccessibleName(lines.join(u'\n'));
    setPlainToolTip(*this, accessibleName());
    updateGeometry();
    update();
}

int ScoreGrid::rowsUsed() const
{
    return std::clamp((static_cast<int>(m_entries.size()) + m_columns - 1) / m_columns, 1, m_rows);
}

QSize ScoreGrid::sizeHint() const
{
    const int line = fontMetrics().height();
    return {8 * line, rowsUsed() * line * 8 / 5};
}

void ScoreGrid::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int count = static_cast<int>(m_entries.size());
    const int cells = std::min(count, m_rows * m_columns);
    const qreal gap = fontMetrics().height() / 3.0;
    const int across = std::clamp(cells, 1, m_columns);
    const QSizeF size(std::min((width() + gap) / across, 12.0 * fontMetrics().height()),
                      static_cast<qreal>(height()) / rowsUsed());
    for (int index = 0; index < cells; ++index) {
        const auto [row, column] = std::div(index, m_columns);
        const QRectF cell(column * size.width(), row * size.height() + gap / 4, size.width() - gap,
                          size.height() - gap / 2);
        if (index < cells - 1 || cells == count) {
            paintEntry(painter, cell, m_entries[index]);
        } else {
            drawLine(
                painter, cell, tr("and %Ln more", nullptr, count - index),
                {static_cast<qreal>(fontInfo().pixelSize()), palette().placeholderText().color()});
        }
    }
}

void ScoreGrid::paintEntry(QPainter &painter, const QRectF &cell, const Entry &entry) const
{
    const bool leads = entry.points > 0 && entry.points == m_entries.first().points;
    const qreal side = std::min(cell.height(), 1.6 * fontMetrics().height());
    const QRectF chip(cell.left(), cell.center().y() - side / 2, cell.width(), side);
    drawPanel(painter, chip, side / 2, leads ? QBrush(paint::gold) : palette().window());
    entry.avatar.paint(painter,
                       squareAround({chip.left() + side / 2, chip.center().y()}, side - 3));
    const QColor ink = leads ? paint::ink : palette().text().color();
    const qreal pixels = fontInfo().pixelSize();
    const QString points = QLocale().toString(entry.points);
    const qreal pointsWidth = fontMetrics().horizontalAdvance(points) * 1.2 + side / 2;
    drawLine(painter, chip.adjusted(side * 1.15, 0, -pointsWidth, 0), entry.avatar.name(),
             {pixels, ink, false, Qt::AlignLeft | Qt::AlignVCenter});
    drawLine(painter, chip.adjusted(0, 0, -side / 3, 0), points,
             {pixels, ink, true, Qt::AlignRight | Qt::AlignVCenter});
}

} // namespace sobremesa
