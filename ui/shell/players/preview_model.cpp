#include "ui/shell/players/preview_model.h"

#include "core/text/error.h"
#include "core/text/names.h"
#include "ui/common/drawing.h"

namespace sobremesa {

QString PreviewModel::fateOf(const Enrolment &enrolment)
{
    switch (enrolment.kind) {
    case Enrolment::Kind::New:
        return tr("New");
    case Enrolment::Kind::Namesake:
        return tr("New, not the one in %1").arg(enrolment.before.groups.join(", "));
    case Enrolment::Kind::Joins:
        return enrolment.before.isArchived ? tr("Comes out of the archive")
                                           : tr("Here already; joins the group");
    case Enrolment::Kind::There:
        break;
    }
    return tr("Here already");
}

void PreviewModel::show(const Worksheet *sheet, std::optional<ListReading> reading,
                        const QList<Enrolment> &plan)
{
    // The same table keeps its place and its focus.
    const bool isSame = sheet != nullptr && sheet == m_sheet && reading && m_reading &&
                        reading->width() == m_reading->width();
    if (!isSame)
        beginResetModel();
    m_sheet = sheet;
    m_reading = std::move(reading);
    m_fates.clear();
    qsizetype taken = 0;
    for (const ListReading::Row &row : m_reading ? m_reading->rows : QList<ListReading::Row>())
        m_fates << (row.fate == ListReading::Fate::Taken ? fateOf(plan[taken++])
                                                         : ListReading::whySkipped(row));
    if (isSame)
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    else
        endResetModel();
}

int PreviewModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_fates.size());
}

int PreviewModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() || !m_reading ? 0 : FirstCell + m_reading->width();
}

QString PreviewModel::textAt(int row, int column) const
{
    const bool isTaken = m_reading->rows[row].fate == ListReading::Fate::Taken;
    if (column == Line)
        return QString::number(m_sheet->rows[row].line);
    if (column == Name)
        return isTaken ? isolated(m_reading->rows[row].name) : QString();
    return column == Fate ? m_fates[row] : excerpt(m_sheet->rows[row].cell(column - FirstCell));
}

QVariant PreviewModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ListReading::Fate fate = m_reading->rows[index.row()].fate;
    const bool isTaken = fate == ListReading::Fate::Taken;
    const QPalette palette;
    if (role == Qt::DisplayRole)
        return textAt(index.row(), index.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(textAt(index.row(), index.column()));
    if (role == Qt::CheckStateRole && index.column() == Line)
        return isTaken ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::ForegroundRole && !isTaken)
        return fate == ListReading::Fate::Faulty ? palette.highlight() : palette.placeholderText();
    if (role == Qt::BackgroundRole && m_reading->columns.contains(index.column() - FirstCell))
        return blend(palette.base().color(), palette.link().color(), 0.14);
    return {};
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Line"), tr("Name"), tr("What happens")}.value(
        section, QString::number(section - FirstCell + 1));
}

Qt::ItemFlags PreviewModel::flags(const QModelIndex &index) const
{
    const bool canBeTaken =
        index.isValid() && index.column() == Line && !m_reading->rows[index.row()].name.isEmpty();
    return Qt::ItemIsEnabled | (canBeTaken ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool PreviewModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role == Qt::CheckStateRole)
        emit rowChosen(index.row(), value.toInt() == Qt::Checked);
    return role == Qt::CheckStateRole;
}

} // namespace sobremesa
