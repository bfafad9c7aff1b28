#pragma once

#include "ui/common/plot_content.h"

#include <QWidget>

namespace sobremesa {

/// Lines and bars with a title, two axes and a legend. The pointer or the arrow keys read values.
class Plot : public QWidget
{
    Q_OBJECT

public:
    using Content = PlotContent;

    explicit Plot(QWidget *parent = nullptr);

    [[nodiscard]] const Content &content() const { return m_content; }
    void setContent(Content content);

    /// As a PNG file of 1600 × 1000 pixels, in the light theme since it is meant for paper.
    [[nodiscard]] QByteArray png() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    [[nodiscard]] QRectF inside() const { return QRectF(rect()).adjusted(4, 2, -4, -2); }
    void read(std::optional<qreal> place);

    Content m_content;
    std::optional<qreal> m_reading; ///< The x whose values are shown.
};

/// The bytes of a PNG file of what is painted in that size, at twice the scale, on white.
QByteArray paintedPng(QSize size, const PaintFunction &paint);

} // namespace sobremesa
