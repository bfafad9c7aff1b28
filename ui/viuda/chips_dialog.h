#pragma once

#include "core/viuda/view.h"

#include <QDialog>

class QSpinBox;

namespace sobremesa::viuda {

/// How many chips each seat starts with.
class ChipsDialog : public QDialog
{
    Q_OBJECT

public:
    ChipsDialog(QWidget *parent, const QStringList &names, const Options &rules);

    [[nodiscard]] Options rules() const;

private:
    Options m_rules;
    QList<QSpinBox *> m_boxes;
};

} // namespace sobremesa::viuda
