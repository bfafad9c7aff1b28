#pragma once

#include "ui/common/drawing.h"

#include <QWidget>

namespace sobremesa {

/// An illustration that fills its widget, with round corners. It is drawn again only when its
/// painter, size, language or theme changes.
class Picture : public QWidget
{
public:
    using QWidget::QWidget;

    void setPainter(PaintFunction paint);

protected:
    void changeEvent(QEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QImage rendered() const;

    PaintFunction m_paint;
    QImage m_image; ///< Kept while in sight, since a cover takes milliseconds to draw.
};

} // namespace sobremesa
