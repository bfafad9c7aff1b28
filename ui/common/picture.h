#pragma once

#include "ui/common/drawing.h"

#include <QWidget>

namespace sobremesa {

/// An illustration that fills its widget, with round corners.
class Picture : public QWidget
{
public:
    using QWidget::QWidget;

    void setPainter(PaintFunction paint);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    PaintFunction m_paint;
};

} // namespace sobremesa
