#include "ui/minesquad/scoreboard.h"

#include "ui/common/drawing.h"
#include "ui/minesquad/actors.h"
#include "ui/minesquad/wording.h"

#include <QGridLayout>
#include <QLabel>

#include <utility>

namespace sobremesa::minesquad {
namespace {

enum GaugeIndex { Energy, Mines, Beacons, Bullets, ShieldTime, Score, Best, Time, Level };

} // namespace

/// A label for screen readers, but drawn: setting a label's text would lay the page out anew.
class Gauge : public QLabel
{
public:
    explicit Gauge(QWidget *parent) : QLabel(parent)
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setMinimumSize(108, 40);
    }

    void setSubject(const Sprite &icon, const QString &caption)
    {
        m_icon = icon;
        m_caption = caption;
        m_plate = {};
    }

    /// Its bar is then beside the figure, with a block for each.
    void setBlocks(int blocks) { m_blocks = blocks; }

    void setGolden(bool isGolden)
    {
        m_isGolden = isGolden;
        m_plate = {};
    }

    /// A share above 0 is shown as a bar.
    void setFigure(const QString &figure, qreal share, bool isUrgent)
    {
        m_figure = figure;
        m_share = share;
        m_isUrgent = isUrgent;
        setAccessibleName(m_caption + ": " + figure);
        update();
    }

protected:
    void changeEvent(QEvent *event) override
    {
        m_plate = {};
        QLabel::changeEvent(event);
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        if (m_plate.size() != size() * devicePixelRatio())
            drawPlate();
        QPainter painter(this);
        // At a fractional scale the widget may own a pixel more than the plate covers.
        painter.fillRect(rect().adjusted(-1, -1, 1, 1), palette().window());
        painter.drawPixmap(0, 0, m_plate);
        const QColor accent = palette().highlight().color();
        const QRectF line = textArea(0.42, 0.46);
        drawLine(painter, line, m_figure,
                 {unit() * 0.4, m_isUrgent ? accent : ink(palette().text()), true,
                  Qt::AlignLeft | Qt::AlignVCenter});
        if (m_blocks > 0) {
            paintBlocks(painter);
        } else if (m_share > 0) {
            painter.fillRect(
                QRectF(line.left(), line.bottom() - 1, line.width() * m_share, unit() / 10),
                m_isUrgent ? palette().highlight() : palette().link());
        }
        if (m_isUrgent)
            drawPanel(painter, rect(), 8, Qt::NoBrush, QPen(accent, 2));
    }

private:
    [[nodiscard]] qreal unit() const
    {
        return std::min<qreal>(height(), width() * (m_blocks > 0 ? 0.21 : 0.42));
    }

    [[nodiscard]] QColor ink(const QBrush &usual) const
    {
        return m_isGolden ? QColor(0x2E1D24) : usual.color();
    }

    void paintBlocks(QPainter &painter) const
    {
        const qreal left = unit() * 2.3;
        const qreal pitch = (width() - left - 6) / m_blocks;
        for (int block = 0; block < m_blocks; ++block) {
            const QColor full(m_isUrgent ? 0xE5483F : 0x3F9A4D);
            painter.fillRect(
                QRect(qRound(left + block * pitch), qRound(height() / 2.0 - unit() * 0.3),
                      std::max(static_cast<int>(pitch * 0.8), 1), qRound(unit() * 0.6)),
                block < qRound(m_share * m_blocks) ? full : palette().mid().color());
        }
    }

    [[nodiscard]] QRectF textArea(qreal top, qreal share) const
    {
        const qreal left = unit() * 0.88;
        return {left, (height() - unit()) / 2 + unit() * top, width() - left - 5, unit() * share};
    }

    void drawPlate()
    {
        m_plate = canvasFor(*this, palette().window().color());
        QPainter painter(&m_plate);
        painter.setFont(font());
        drawPanel(painter, rect(), 8, m_isGolden ? QColor(0xFFD447) : palette().base(),
                  QPen(palette().mid(), 1));
        paintSprite(painter, QRectF(unit() * 0.06, 0, unit() * 0.78, height()), m_icon);
        drawLine(painter, textArea(0.1, 0.32), m_caption,
                 {std::max(unit() * 0.25, 12.0), ink(palette().placeholderText()), false,
                  Qt::AlignLeft | Qt::AlignVCenter});
    }

    Sprite m_icon{"mine"};
    QString m_caption;
    QString m_figure;
    qreal m_share = 0;
    int m_blocks = 0;
    bool m_isUrgent = false;
    bool m_isGolden = false;
    QPixmap m_plate; ///< All but the figure.
};

Scoreboard::Scoreboard(QWidget *parent) : QWidget(parent)
{
    constexpr std::array<const char *, gaugeCount> names{
        "energy", "mines", "beacons", "bullets", "shield", "score", "best", "time", "level"};
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int index = 0; index < gaugeCount; ++index) {
        m_gauges[index] = new Gauge(this);
        m_gauges[index]->setObjectName(names[index]);
        if (index == Energy)
            grid->addWidget(m_gauges[index], 0, 0, 1, 2);
        else
            grid->addWidget(m_gauges[index], (index + 1) / 2, (index + 1) % 2);
    }
}

void Scoreboard::reset(const View &view, const HighScore &best)
{
    m_gauges[Energy]->setBlocks(fullEnergy(view.options.difficulty));
    showRecord(best.isBeaten());
    m_gauges[Mines]->setSubject({"mine"}, tr("Mines"));
    m_gauges[Beacons]->setSubject({"beacon"}, tr("Beacons"));
    m_gauges[Energy]->setSubject(spriteOf(Prize::ExtraLife), tr("Energy"));
    m_gauges[Bullets]->setSubject(spriteOf(Prize::Ammunition), tr("Bullets"));
    m_gauges[ShieldTime]->setSubject(spriteOf(Prize::Shield), tr("Shield"));
    m_gauges[Score]->setSubject({"star"}, tr("Score"));
    m_gauges[Time]->setSubject({"clock"}, tr("Time"));
    m_gauges[Level]->setSubject(spriteOf(view.options.sapper),
                                view.options.freeField ? tr("Grade") : tr("Level"));
    m_shown.fill(-1);
    follow(view, best);
}

void Scoreboard::showRecord(bool isBeaten)
{
    m_isRecord = isBeaten;
    m_gauges[Best]->setSubject({"medal"}, isBeaten ? tr("Record!") : tr("Best"));
    m_gauges[Best]->setGolden(isBeaten);
    m_shown[Best] = -1;
}

QString Scoreboard::textOf(int gauge, int figure, const View &view)
{
    switch (gauge) {
    case Energy:
        return QString("%L1/%L2").arg(figure).arg(fullEnergy(view.options.difficulty));
    case ShieldTime:
        return tr("%L1 s").arg(figure);
    case Time:
        return Wording::time(view.tick);
    default:
        return QLocale().toString(figure);
    }
}

void Scoreboard::follow(const View &view, const HighScore &best)
{
    if (best.isBeaten() != m_isRecord)
        showRecord(best.isBeaten());
    const std::array figures{view.energy,
                             view.minesLeft,
                             view.beacons,
                             view.bullets,
                             (view.shield + ticksPerSecond - 1) / ticksPerSecond,
                             view.score,
                             best.shown(),
                             view.tick / ticksPerSecond,
                             view.options.freeField ? view.options.grade() : view.options.level};
    std::array<qreal, gaugeCount> shares{};
    shares[Energy] = static_cast<qreal>(view.energy) / fullEnergy(view.options.difficulty);
    shares[ShieldTime] = static_cast<qreal>(figures[ShieldTime]) * ticksPerSecond / shieldTicks;
    std::array<bool, gaugeCount> urgent{};
    urgent[Beacons] = view.beacons <= view.minesLeft;
    urgent[Energy] = view.energy <= mineHarm(view.options.sapper);
    urgent[ShieldTime] = view.shield > 0 && view.shield <= shieldWarningTicks;
    if (figures[Mines] != m_shown[Mines])
        m_shown[Beacons] = -1;
    for (int gauge = 0; gauge < gaugeCount; ++gauge) {
        if (std::exchange(m_shown[gauge], figures[gauge]) != figures[gauge])
            m_gauges[gauge]->setFigure(textOf(gauge, figures[gauge], view), shares[gauge],
                                       urgent[gauge]);
    }
}

} // namespace sobremesa::minesquad
