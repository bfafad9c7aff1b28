#include "ui/muertos/secrets_view.h"

#include "ui/common/theme.h"
#include "ui/muertos/art.h"

namespace sobremesa::muertos {

void SecretsView::setSecrets(const QList<Secret> &secrets)
{
    m_secrets = secrets;
    QStringList lines;
    for (const Secret &secret : secrets)
        lines.append(secret.caption + u' ' + secret.digits);
    setAccessibleName(lines.join(u'\n'));
    setVisible(!secrets.isEmpty());
    update();
}

void SecretsView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    drawPanel(painter, rect(), 10, art::dusk(rect()));
    const qreal edge = height() * 0.08;
    const qreal share = width() / static_cast<qreal>(m_secrets.size());
    for (int index = 0; index < m_secrets.size(); ++index) {
        drawSecret(painter,
                   {index * share + edge, edge / 2, share - 2 * edge, height() - edge * 1.7},
                   m_secrets[index]);
    }
    const qreal side = height() * 0.6;
    for (const qreal centre : {side, width() - side}) {
        if (m_secrets.size() == 1)
            art::marigold(painter, squareAround({centre, height() / 2.0}, side));
    }
}

void SecretsView::drawSecret(QPainter &painter, const QRectF &area, const Secret &secret) const
{
    const qreal line = area.height() * 0.3;
    drawLine(painter, {area.topLeft(), QSizeF(area.width(), line)}, secret.caption,
             {line * 0.68, paint::paper});
    for (int place = 0; place < secret.digits.size(); ++place) {
        // Each tile turns over a little after the one before.
        const qreal turn = std::clamp(m_motion.progress() * 2.8 - place * 0.6, 0.0, 1.0);
        const QRectF rect = art::tilePlace(area.adjusted(0, line * 1.1, 0, 0), place);
        painter.save();
        painter.translate(rect.center());
        painter.scale(std::max(std::abs(2 * turn - 1), 0.05), 1);
        art::tile(painter, rect.translated(-rect.center()),
                  turn < 0.5 ? "?" : secret.digits.mid(place, 1), paint::gold);
        painter.restore();
    }
}

} // namespace sobremesa::muertos
