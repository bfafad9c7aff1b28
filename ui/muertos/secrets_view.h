#pragma once

#include "ui/common/motion.h"

#include <QLabel>

namespace sobremesa::muertos {

/// The secrets of a game that is over, turned face up.
class SecretsView : public QLabel
{
public:
    struct Secret {
        QString caption;
        QString digits;
    };

    using QLabel::QLabel;

    void setSecrets(const QList<Secret> &secrets);
    void animate(int milliseconds) { m_motion.start(milliseconds); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void drawSecret(QPainter &painter, const QRectF &area, const Secret &secret) const;

    QList<Secret> m_secrets;
    Motion m_motion{this};
};

} // namespace sobremesa::muertos
