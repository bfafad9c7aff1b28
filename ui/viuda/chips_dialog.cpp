#include "ui/viuda/chips_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace sobremesa::viuda {

ChipsDialog::ChipsDialog(QWidget *parent, const QStringList &names, const Options &rules)
    : QDialog(parent), m_rules(rules)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Chips by seat"));
    auto *form = new QFormLayout(this);
    form->addRow(new QLabel(tr("A child or a beginner can start with more.")));
    for (int seat = 0; seat < names.size(); ++seat) {
        auto *box = m_boxes.emplace_back(new QSpinBox);
        box->setObjectName(QString("chips%1").arg(seat + 1));
        box->setAccessibleName(names[seat]);
        box->setRange(1, mostChips);
        box->setValue(rules.chipsOf({seat}));
        auto *name = new QLabel(names[seat]);
        name->setTextFormat(Qt::PlainText);
        form->addRow(name, box);
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

Options ChipsDialog::rules() const
{
    Options chosen = m_rules;
    for (int seat = 0; seat < m_boxes.size(); ++seat) {
        m_boxes[seat]->interpretText();
        chosen.seatChips[seat] = m_boxes[seat]->value();
    }
    return chosen;
}

} // namespace sobremesa::viuda
