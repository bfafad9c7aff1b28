#pragma once

#include "core/monopolio/checker/report.h"
#include "ui/common/page.h"
#include "ui/common/table.h"

namespace Ui {
class ExhibitView;
}

namespace sobremesa::monopolio {

/// A ledger's first wrong turn on the board, as it should have been, beside what the ledger says.
class ExhibitView : public Page
{
    Q_OBJECT

public:
    explicit ExhibitView(QWidget *parent = nullptr);
    ~ExhibitView() override;

    static QIcon iconOf(const checker::Report &report);

    /// It is that row of so many. Also to be called after a change of language.
    void setReport(const checker::Report &report, const QString &name, int row, qsizetype rows);

signals:
    void closeChosen();
    void stepChosen(int rows);

protected:
    void retranslate() override;

private:
    void showBoard(const checker::Report &report);
    void showCells(const checker::Exhibit &exhibit);

    std::unique_ptr<Ui::ExhibitView> m_ui;
    TableModel m_cells;
};

} // namespace sobremesa::monopolio
