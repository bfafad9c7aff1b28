#include "ui/common/progress_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>

namespace sobremesa {

ProgressDialog::ProgressDialog(QWidget *parent, const QString &doing)
    : QDialog(parent), m_bar(new QProgressBar)
{
    setWindowTitle("Sobremesa");
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(doing);
    m_bar->setAccessibleName(doing);
    m_bar->setTextVisible(false);
    m_bar->setMinimumWidth(22 * fontMetrics().height());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *column = new QVBoxLayout(this);
    column->addWidget(label);
    column->addWidget(m_bar);
    column->addWidget(buttons);
    setFraction(std::nullopt);
}

void ProgressDialog::setFraction(std::optional<double> fraction)
{
    constexpr int steps = 100;
    m_bar->setMaximum(fraction ? steps : 0);
    m_bar->setValue(qRound(fraction.value_or(0) * steps));
}

} // namespace sobremesa
