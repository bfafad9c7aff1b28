#pragma once

#include "core/storage/marks.h"
#include "ui/common/table.h"
#include "ui/shell/records/reading.h"
#include "ui/shell/window/services.h"

namespace Ui {
class ClassSheet;
}

namespace sobremesa {

class ScopeBar;

/// A row for each pupil of the current group: what they played and how well, or that they did not.
class ClassSheet : public QWidget
{
    Q_OBJECT

public:
    ClassSheet(const Services &services, QWidget *parent);
    ~ClassSheet() override;
    Q_DISABLE_COPY_MOVE(ClassSheet)

    /// Reads and words everything anew.
    void refresh();

signals:
    void playerChosen(sobremesa::PlayerId player);

private:
    /// One column, for the screen and for a spreadsheet alike.
    struct Field {
        QString title;
        std::function<QVariant(const marks::Pupil &)> value;
        QString (*format)(qint64) = nullptr;
    };

    [[nodiscard]] QList<Field> fields(const matches::Scope &scope) const;
    static QList<Field> fieldsOf(const RankedFigure &figure);
    void showPupils(const QList<marks::Pupil> &pupils, const matches::Scope &scope);
    void exportSheet();

    Services m_services;
    std::unique_ptr<Ui::ClassSheet> m_ui;
    ScopeBar *m_scope;
    TableModel m_table;
    QList<marks::Pupil> m_pupils;
    Reading m_reading;
};

} // namespace sobremesa
