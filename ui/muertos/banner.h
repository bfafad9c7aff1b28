#pragma once

#include "ui/common/motion.h"

#include <QLabel>

namespace sobremesa::muertos {

/// The end of a game: the verdict, and the secrets turned face up.
class Banner : public QLabel
{
public:
    struct Secret {
        QString caption;
        QString digits;
    };

    using QLabel::QLabel;

    void setVerdict(const QString &verdict, const QList<Secret> &secrets, bool isFestive);
    /// The part of the verdict that is cut short if it does not all fit.
    void setWinner(const QString &name) { m_winner = name; }
    void animate(int milliseconds) { m_motion.start(milliseconds); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void drawVerdict(QPainter &painter, const QRectF &area, qreal unit) const;
    void drawSecret(QPainter &painter, const QRectF &area, const Secret &secret) const;
    void drawPetals(QPainter &painter) const;

    QString m_verdict;
    QString m_winner;
    QList<Secret> m_secrets;
    bool m_isFestive = false;
    Motion m_motion{this};
};

} // namespace sobremesa::muertos
