#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace sobremesa {

/// A widget's one-off animation. At rest it is at its end, and no timer runs.
class Motion
{
public:
    explicit Motion(QWidget *widget)
    {
        m_animation.setStartValue(0.0);
        m_animation.setEndValue(1.0);
        QObject::connect(&m_animation, &QVariantAnimation::valueChanged, widget,
                         [widget] { widget->update(); });
    }

    /// With no length, it only stops.
    void start(int milliseconds)
    {
        m_animation.stop();
        if (milliseconds <= 0)
            return;
        m_animation.setDuration(milliseconds);
        m_animation.start();
    }

    [[nodiscard]] qreal progress() const
    {
        return m_animation.state() == QAbstractAnimation::Running
                   ? m_animation.currentValue().toReal()
                   : 1;
    }

private:
    QVariantAnimation m_animation;
};

} // namespace sobremesa
