#pragma once

#include "ui/common/table.h"
#include "ui/monopolio/laboratory/run.h"

namespace sobremesa::monopolio {

/// A run's figures in numbers, beside the exact ones and those of a kept run.
class FigureTable : public Table
{
    Q_DECLARE_TR_FUNCTIONS(FigureTable)

public:
    explicit FigureTable(QWidget *parent = nullptr);

    /// Also to be called after a change of language.
    void setRuns(const Run &run, const Run &kept);

private:
    struct Row {
        QString title;
        QString value;
        QString interval;
        QString exact;
    };

    static QList<Row> rowsOf(const Run &run);

    TableModel m_model;
};

} // namespace sobremesa::monopolio
