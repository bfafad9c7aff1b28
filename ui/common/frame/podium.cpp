#include "ui/common/frame/podium.h"

#include "core/match/random.h"
#include "ui/common/theme.h"

#include <QEasingCurve>

#include <cmath>

namespace sobremesa {
namespace {

constexpr std::array partyColours{paint::gold, QColor(0xF0, 0x5A, 0x9B), QColor(0x3F, 0xC1, 0xC0),
                                  QColor(0xFF, 0x8A, 0x3D), paint::paper};

QColor metalOf(int place)
{
    constexpr std::array metals{paint::gold, QColor(0xD5, 0xDA, 0xE2), QColor(0xDD, 0x9A, 0x63),
                                QColor(0xB3, 0xA2, 0xBD)};
    return metals[std::min<std::size_t>(place, metals.size()) - 1];
}

void paintCrown(QPainter &painter, const QRectF &rect)
{
    const Sketch crown(painter, rect, {100, 64});
    crown.fill("M12 60 L4 16 L30 36 L50 8 L70 36 L96 16 L88 60 Z O5 13 6 O50 7 6 O95 13 6",
               paint::gold);
    crown.fill("O50 46 6 O28 50 4 O72 50 4", paint::red);
}

} // namespace

void Podium::setResult(const QString &verdict, QList<Step> steps, bool isFestive)
{
    m_verdict = verdict;
    m_steps = std::move(steps);
    m_isFestive = isFestive;
    std::ranges::stable_sort(m_steps, {}, &Step::place);
    QStringList lines{verdict};
    for (const Step &step : std::as_const(m_steps)) {
        const QString who =
            step.figure.isEmpty() ? step.avatar.name() : step.avatar.name() + ": " + step.figure;
        lines << (m_steps.size() == 1 ? who : QLocale().toString(step.place) + ". " + who);
    }
    setAccessibleName(lines.join(u'\n'));
    update();
}

QString Podium::otherPlaces() const
{
    QStringList places;
    for (int rank = mostSteps; rank < m_steps.size() && m_steps.size() <= 2 * mostSteps; ++rank) {
        const Step &step = m_steps[rank];
        places << QLocale().toString(step.place) + '.' + QChar::Nbsp + step.avatar.shortName();
    }
    return places.join(QString(3, u' '));
}

QSize Podium::minimumSizeHint() const
{
    return QSize(12, 7) * fontMetrics().height();
}

void Podium::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 10, 10);
    paintBackdrop(painter);
    painter.setClipPath(outline);

    const qreal title = std::min(height() * 0.23, width() * 0.13);
    qreal top = std::max(0.0, (height() - width() * 0.8) / 3);
    if (!m_addressee.isEmpty()) {
        const qreal line = std::max<qreal>(title * 0.55, fontMetrics().height());
        drawLine(painter, {width() * 0.03, top + line * 0.25, width() * 0.94, line}, m_addressee,
                 {line * 0.78, paint::paper, true});
        top += line * 0.9;
    }
    painter.setFont(displayFont(font(), 1));
    drawLine(painter, {width() * 0.03, top + title * 0.1, width() * 0.94, title}, m_verdict,
             {title * 0.62, m_isFestive ? paint::gold : paint::paper, true});
    painter.setFont(font());

    const int count = std::min(static_cast<int>(m_steps.size()), mostSteps);
    const qreal wide = width() * 0.96 / (count == 1 ? 1.4 : std::max<qreal>(count, 2.3));
    const qreal high = height() - top - title * 1.1;
    const qreal unit = std::min(high / 10, wide / 3.1);
    for (int rank = 0; rank < count; ++rank) {
        // Outwards from the winner: the second on the left, the third on the right.
        const int column = count / 2 + (rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2);
        const qreal left = (width() - count * wide) / 2 + column * wide;
        paintStep(painter, {left, height() - high, wide, high}, unit, m_steps[rank]);
    }
    if (m_isFestive)
        paintConfetti(painter);
}

void Podium::paintBackdrop(QPainter &painter) const
{
    QRadialGradient glow(width() / 2.0, height() * 0.55, std::max(width(), height()) * 0.7);
    glow.setColorAt(0, m_isFestive ? QColor(0x93, 0x3D, 0x86) : QColor(0x45, 0x4B, 0x66));
    glow.setColorAt(1, m_isFestive ? QColor(0x35, 0x1A, 0x4D) : QColor(0x24, 0x23, 0x36));
    drawPanel(painter, rect(), 10, glow);
    if (!m_isFestive)
        return;
    constexpr int rays = 14;
    constexpr int wholeTurn = 360 * 16;
    QRadialGradient light(glow.center(), std::min(width(), height()) * 0.6);
    light.setColorAt(0, QColor(255, 220, 140, 48));
    light.setColorAt(1, QColor(255, 220, 140, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    for (int ray = 0; ray < rays; ++ray) {
        painter.drawPie(squareAround(light.center(), 2 * light.radius()),
                        qRound((ray + m_motion.progress()) * wholeTurn / rays),
                        wholeTurn / rays / 2);
    }
}

void Podium::paintStep(QPainter &painter, const QRectF &column, qreal unit, const Step &step) const
{
    const bool isAlone = m_steps.size() == 1;
    const qreal line = std::max<qreal>(unit * 1.05, fontMetrics().height() * 0.85);
    const qreal face = unit * (step.isCrowned || isAlone ? 2.9 : 2.3);
    const qreal highest = std::max(column.height() - unit * 4.6 - line, line * 2);
    const qreal lowest = std::min(highest, line * 2.15);
    const qreal full = isAlone ? std::min(highest, line * 2.6)
                               : std::lerp(highest, lowest, std::min(step.place - 1, 3) / 3.0);
    const qreal risen =
        QEasingCurve(QEasingCurve::OutBack)
            .valueForProgress(m_motion.progress() * 4 - (step.place == 1 ? 0.4 : 0));
    const QRectF block(column.left() + 2, column.bottom() - full * risen, column.width() - 4,
                       full + line);
    const QColor metal = metalOf(isAlone && !step.isCrowned ? mostSteps : step.place);
    drawPanel(painter, block, unit * 0.35, metal);
    drawPanel(painter, {block.topLeft(), QSizeF(block.width(), unit * 0.25)}, unit * 0.12,
              blend(metal, Qt::white, 0.45));
    const QRectF first(block.left() + line / 5, block.top() + line * 0.15,
                       block.width() - line * 0.4, line);
    if (!isAlone) {
        drawLine(painter, first, QLocale().toString(step.place), {line * 0.95, paint::ink, true});
    }
    drawLine(painter, first.translated(0, isAlone ? (full - line * 1.2) / 2 : line * 0.95),
             step.figure,
             {std::min(line * (isAlone ? 0.85 : 0.72), column.width() / 4.6), paint::ink, isAlone});

    const QRectF name(column.left() + 2, block.top() - line * 1.1, column.width() - 4, line);
    drawLine(painter, name, step.avatar.name(), {line * 0.78, paint::paper, step.isCrowned});
    const QRectF disc = squareAround({column.center().x(), name.top() - face * 0.54}, face);
    drawPanel(painter, disc.adjusted(-2, -2, 2, 2), face / 2 + 2,
              step.isCrowned ? paint::gold : paint::paper);
    step.avatar.paint(painter, disc);
    if (step.isCrowned)
        paintCrown(painter,
                   {disc.left() + face * 0.14, disc.top() - face * 0.42, face * 0.72, face / 2});
}

void Podium::paintConfetti(QPainter &painter) const
{
    constexpr int pieces = 70;
    const qreal time = m_motion.progress();
    Random scatter;
    const auto share = [&] { return scatter.below(1000) / 1000.0; };
    for (int piece = 0; piece < pieces && time < 1; ++piece) {
        const qreal side = width() * (0.012 + share() * 0.012);
        const qreal x = share() * width() + std::sin(time * 11 + piece) * side * 2;
        const qreal y = (time * 2.5 - share() * 1.3 - 0.1) * height();
        painter.save();
        painter.translate(x, y);
        painter.rotate(time * 900 + piece * 47);
        painter.fillRect(QRectF(-side, -side / 2, side * 2, side * std::cos(time * 20 + piece)),
                         partyColours[piece % partyColours.size()]);
        painter.restore();
    }
}

} // namespace sobremesa
