#pragma once

#include "core/monopolio/checker/report.h"
#include "ui/common/frame/annex.h"
#include "ui/common/preferences.h"
#include "ui/common/table.h"

namespace Ui {
class CheckerPage;
}

namespace sobremesa::monopolio {

/// Checks a class's ledgers, and lists a verdict for each.
class CheckerPage : public Annex
{
    Q_OBJECT

public:
    explicit CheckerPage(Preferences &preferences);
    ~CheckerPage() override;

    void takeFocus() override;

protected:
    void retranslate() override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] std::optional<checker::Assignment> assignment() const;
    [[nodiscard]] int currentRow() const;
    [[nodiscard]] QString summary() const;
    /// With those that were there. All are read anew, since a pupil may have mended one.
    void check(const QStringList &more = {});
    void followRules();
    void showReports();
    void showCurrent();
    void showExhibit(bool shown);
    void step(int rows);
    void exportTable();

    Preferences &m_preferences;
    std::unique_ptr<Ui::CheckerPage> m_ui;
    TableModel m_table;
    QStringList m_paths;
    QList<checker::Report> m_reports;
    QStringList m_names;
    checker::Assignment m_checkedBy;
};

} // namespace sobremesa::monopolio
