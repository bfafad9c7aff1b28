#pragma once

#include "ui/common/avatar.h"
#include "ui/common/motion.h"

#include <QLabel>

namespace sobremesa {

/// The verdict, and the seats on steps as high as their places, the winner in the middle.
class Podium : public QLabel
{
    Q_OBJECT

public:
    struct Step {
        Avatar avatar;
        int place = 1;
        QString figure;
        bool isCrowned = false;
    };

    /// More would leave no room for names. A screen reader is told them all.
    static constexpr int mostSteps = 5;

    using QLabel::QLabel;

    void setResult(const QString &verdict, QList<Step> steps, bool isFestive);
    /// Whom the verdict speaks of, if it does not say.
    void setAddressee(const QString &name) { m_addressee = name; }
    [[nodiscard]] QString addressee() const { return m_addressee; }
    /// The places of those who have no step, unless they are a whole class.
    [[nodiscard]] QString otherPlaces() const;
    /// The steps rise, and confetti falls if there is something to celebrate.
    void animate(int milliseconds) { m_motion.start(milliseconds); }

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintBackdrop(QPainter &painter) const;
    void paintStep(QPainter &painter, const QRectF &column, qreal unit, const Step &step) const;
    void paintConfetti(QPainter &painter) const;

    QString m_addressee;
    QString m_verdict;
    QList<Step> m_steps; ///< The best first.
    bool m_isFestive = false;
    Motion m_motion{this};
};

} // namespace sobremesa
