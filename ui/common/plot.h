#pragma once

#include <QWidget>

namespace sobremesa {

/// Lines of points, with a title, two axes, and each point's own words under the pointer.
class Plot : public QWidget
{
public:
    struct Point {
        qreal x = 0;
        qreal y = 0;
        bool hollow = false;
        QString toolTip;
    };

    struct Content {
        QString title;
        QString xTitle;
        QString whenEmpty;
        QList<Point> points;
    };

    explicit Plot(QWidget *parent = nullptr);

    [[nodiscard]] const Content &content() const { return m_content; }
    void setContent(Content content);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    /// Round, whole numbers that cover a range.
    struct Axis {
        qreal low = 0;
        qreal high = 1;
        qreal step = 1;

        static Axis covering(qreal low, qreal high);
        [[nodiscard]] QList<qreal> ticks() const;
        [[nodiscard]] qreal share(qreal value) const { return (value - low) / (high - low); }
    };

    [[nodiscard]] QRectF area() const;
    [[nodiscard]] QPointF place(qreal x, qreal y) const;
    void drawAxes(QPainter &painter) const;

    Content m_content;
    Axis m_x;
    Axis m_y;
};

} // namespace sobremesa
