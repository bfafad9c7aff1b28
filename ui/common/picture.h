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
    /// For the first screen. Its first picture comes from the PictureCache under that name, or
    /// else is drawn just after the window has gone up, and is kept there.
    void setCacheName(const QString &name) { m_cacheName = name; }

protected:
    void changeEvent(QEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QImage rendered() const;
    void fetchFirst();

    PaintFunction m_paint;
    QString m_cacheName; ///< Until it has been used.
    bool m_isAwaited = false;
    QImage m_image; ///< Kept while in sight, since a cover takes milliseconds to draw.
};

} // namespace sobremesa
