#pragma once

#include "ui/shell/window/services.h"

#include <QComboBox>

namespace sobremesa {

/// Chooses the current group. It is hidden until there is one to choose.
class GroupChooser : public QComboBox
{
    Q_OBJECT

public:
    GroupChooser(const Services &services, QWidget *parent);

signals:
    void resized();

protected:
    void changeEvent(QEvent *event) override;

private:
    void refill();

    Services m_services;
};

} // namespace sobremesa
