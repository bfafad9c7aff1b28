#pragma once

#include "core/lists/list_reading.h"
#include "core/storage/enrolment.h"

#include <QAbstractTableModel>

namespace sobremesa {

/// A class list's table as it was read, with each row's name and fate before its cells.
class PreviewModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Line, Name, Fate, FirstCell };

    using QAbstractTableModel::QAbstractTableModel;

    /// The plan has an entry for each row that is taken. The sheet must outlast its showing.
    void show(const Worksheet *sheet, std::optional<ListReading> reading,
              const QList<Enrolment> &plan);

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void rowChosen(int row, bool isTaken);

private:
    static QString fateOf(const Enrolment &enrolment);
    [[nodiscard]] QString textAt(int row, int column) const;

    const Worksheet *m_sheet = nullptr;
    std::optional<ListReading> m_reading;
    QStringList m_fates;
};

} // namespace sobremesa
