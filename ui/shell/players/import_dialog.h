#pragma once

#include "core/lists/list_file.h"
#include "core/storage/roster.h"
#include "ui/shell/players/preview_model.h"

#include <QDialog>

class QComboBox;

namespace Ui {
class ImportDialog;
}

namespace sobremesa {

/// The preview of a class list. It changes nothing: its owner carries out the plan.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(Roster &roster, QByteArray bytes, ListFile file, const QString &title,
                 QWidget *parent);
    ~ImportDialog() override;
    Q_DISABLE_COPY_MOVE(ImportDialog)

    [[nodiscard]] QList<Enrolment> plan() const { return m_plan; }
    /// As it is or will be stored; or none.
    [[nodiscard]] QString group() const { return m_group; }

private:
    [[nodiscard]] QList<QComboBox *> columnBoxes() const;
    [[nodiscard]] const Worksheet &sheet() const;
    void takeFile(ListFile file);
    void decodeAnew();
    void takeSheet();
    void takeColumns();
    void read();
    void showColumns();
    void showPlan();
    [[nodiscard]] QString question() const;
    [[nodiscard]] QString summary() const;

    Roster &m_roster;
    std::unique_ptr<Ui::ImportDialog> m_ui;
    QByteArray m_bytes;
    ListFile m_file;
    ListChoices m_choices;
    std::optional<ListReading> m_reading;
    QString m_failure; ///< Why there is no reading.
    QList<Enrolment> m_plan;
    QString m_group;
    PreviewModel m_model;
};

} // namespace sobremesa
