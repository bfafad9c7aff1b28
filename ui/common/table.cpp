#include "ui/common/table.h"

#include "ui/common/drawing.h"

#include <QHeaderView>

namespace sobremesa {
namespace {

QVariant alignmentOf(const TableModel::Column &column)
{
    return static_cast<int>((column.isNumber ? Qt::AlignHCenter : Qt::AlignLeft) |
                            Qt::AlignVCenter);
}

} // namespace

void TableModel::setTable(int rows, QList<Column> columns)
{
    beginResetModel();
    m_rows = rows;
    m_columns = std::move(columns);
    endResetModel();
}

void TableModel::addRows(int count)
{
    if (count == 0)
        return;
    beginInsertRows({}, m_rows, m_rows + count - 1);
    m_rows += count;
    endInsertRows();
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Column &column = m_columns[index.column()];
    if (role == Qt::DisplayRole)
        return column.text(index.row());
    if (role == Qt::ToolTipRole && !column.isNumber)
        return plainToolTip(column.text(index.row()));
    if (role == Qt::DecorationRole && column.icon)
        return column.icon(index.row());
    return role == Qt::TextAlignmentRole ? alignmentOf(column) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section >= m_columns.size())
        return {};
    if (role == Qt::DisplayRole)
        return m_columns[section].title;
    return role == Qt::TextAlignmentRole ? alignmentOf(m_columns[section]) : QVariant();
}

Table::Table(QWidget *parent) : QTableView(parent)
{
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setResizeContentsPrecision(40);
    horizontalHeader()->setProperty("role", "strong");
}

void Table::setAdvice(const QString &text)
{
    m_advice = text;
    viewport()->update();
}

void Table::reset()
{
    QTableView::reset();
    fitColumns();
}

void Table::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

/// Each column gets what it needs, and a share of the rest. A long name is cut only for lack of
/// room.
void Table::fitColumns()
{
    const int columns = model() == nullptr ? 0 : model()->columnCount();
    const int line = fontMetrics().height();
    verticalHeader()->setDefaultSectionSize(2 * line);
    horizontalHeader()->ensurePolished();
    QList<int> widths;
    int spare = viewport()->width();
    for (int column = 0; column < columns; ++column)
        spare -= widths.emplace_back(
            std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + 8);
    // The widest give way, since those are the ones with names in them. If it must scroll even so,
    // they stay whole.
    const QList<int> whole = widths;
    const int narrowest = (columns > 7 ? 12 : 7) * line;
    for (auto widest = std::ranges::max_element(widths);
         spare < 0 && widest != widths.end() && *widest > narrowest;
         widest = std::ranges::max_element(widths)) {
        const int cut = std::min(-spare, line);
        *widest -= cut;
        spare += cut;
    }
    for (int column = 0; column < columns; ++column)
        setColumnWidth(column, spare < 0 ? std::min(whole[column], 24 * line)
                                         : widths[column] + spare / columns);
}

void Table::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (model() != nullptr && model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_advice);
}

} // namespace sobremesa
