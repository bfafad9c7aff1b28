#pragma once

#include "ui/muertos/motion.h"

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
    void animate(int milliseconds) { m_motion.start(milliseconds); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void drawSecret(QPainter &painter, const QRectF &area, const Secret &secret) const;
    void drawPetals(QPainter &painter) const;

    QString m_verdict;
    QList<Secret> m_secrets;
    bool m_isFestive = false;
    Motion m_motion{this};
};

} // namespace sobremesa::muertos
