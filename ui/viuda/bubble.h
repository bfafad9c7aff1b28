#pragma once

#include <QLabel>
#include <QTimer>

namespace sobremesa::viuda {

/// A few words beside a face, for a few seconds.
class Bubble : public QLabel
{
public:
    explicit Bubble(QWidget *parent);

    void say(const QString &words);
    /// Over that plate, but for its face.
    void cover(const QRectF &plate, qreal unit);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QTimer m_fading;
    qreal m_unit = 1;
};

} // namespace sobremesa::viuda
