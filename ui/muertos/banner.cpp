#include "ui/muertos/banner.h"

#include "ui/common/theme.h"
#include "ui/muertos/art.h"

#include <QtMath>

#include <cmath>

namespace sobremesa::muertos {

void Banner::setVerdict(const QString &verdict, const QList<Secret> &secrets, bool isFestive)
{
    m_verdict = verdict;
    m_secrets = secrets;
    m_isFestive = isFestive;
    QStringList lines{verdict};
    for (const Secret &secret : secrets)
        lines.append(secret.caption + u' ' + secret.digits);
    setAccessibleName(lines.join(u'\n'));
    animate(0);
    update();
}

void Banner::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    drawPanel(painter, rect(), 10,
              m_isFestive ? art::dusk(rect()) : QBrush(QColor(0x2B, 0x26, 0x3A)));
    const qreal unit = std::min(height() / 10.0, width() / 16.0);
    const qreal top = (height() - unit * 9) / 2;
    if (m_isFestive) {
        art::bunting(painter, {10, 0, width() - 20.0, unit * 1.3});
        drawPetals(painter);
    }
    const QRectF title(unit * 3, top + unit * 1.2, width() - unit * 6, unit * 2.8);
    for (const qreal left : {unit * 0.7, width() - unit * 2.7}) {
        const QRectF place(left, title.center().y() - unit, unit * 2, unit * 2);
        (m_isFestive ? art::marigold : art::skull)(painter, place);
    }
    drawVerdict(painter, title, unit);
    for (int index = 0; index < m_secrets.size(); ++index) {
        const qreal share = (width() - unit) / static_cast<qreal>(m_secrets.size());
        drawSecret(painter, {unit + index * share, title.bottom(), share - unit, unit * 4.8},
                   m_secrets[index]);
    }
}

void Banner::drawVerdict(QPainter &painter, const QRectF &area, qreal unit) const
{
    QFont face = displayFont(font(), 1);
    face.setBold(true);
    face.setPixelSize(qCeil(unit)); // About the least that drawLine() shrinks to.
    const QString verdict = withNameFitted(m_verdict, m_winner, face, 0.95 * area.width());
    painter.setFont(face);
    drawLine(
        painter, area, verdict,
        {unit * (m_verdict.size() > 10 ? 1.3 : 2), m_isFestive ? paint::gold : paint::paper, true});
    painter.setFont(font());
}

void Banner::drawSecret(QPainter &painter, const QRectF &area, const Secret &secret) const
{
    const qreal line = area.height() * 0.3;
    drawLine(painter, {area.topLeft(), QSizeF(area.width(), line)}, secret.caption,
             {line * 0.62, paint::paper});
    for (int place = 0; place < secret.digits.size(); ++place) {
        // Each tile turns over a little after the one before.
        const qreal turn = std::clamp(m_motion.progress() * 7 - place * 0.6, 0.0, 1.0);
        const QRectF rect = art::tilePlace(area.adjusted(0, line * 1.1, 0, 0), place);
        painter.save();
        painter.translate(rect.center());
        painter.scale(std::max(std::abs(2 * turn - 1), 0.05), 1);
        art::tile(painter, rect.translated(-rect.center()),
                  turn < 0.5 ? "?" : secret.digits.mid(place, 1),
                  m_isFestive ? paint::gold : paint::paper);
        painter.restore();
    }
}

void Banner::drawPetals(QPainter &painter) const
{
    const qreal time = m_motion.progress();
    Random scatter;
    const auto share = [&] { return scatter.below(1000) / 1000.0; };
    for (int petal = 0; petal < 28 && time < 1; ++petal) {
        const qreal side = width() * (0.03 + share() * 0.035);
        const qreal x = share() * width() + std::sin(time * 9 + petal) * side;
        const qreal y = (time * 2.4 - share() * 1.2 - 0.15) * height();
        art::marigold(painter, {x, y, side, side});
    }
}

} // namespace sobremesa::muertos
