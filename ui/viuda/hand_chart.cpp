#include "ui/viuda/hand_chart.h"

#include "core/viuda/evaluator.h"
#include "ui/common/legibility.h"
#include "ui/common/theme.h"
#include "ui/viuda/table_art.h"
#include "ui/viuda/wording.h"

namespace sobremesa::viuda {
namespace {

constexpr std::array examples{
    "Ah Kh Qh Jh Th", "9c 8c 7c 6c 5c", "Qs Qh Qd Qc 7d", "9h 9d 9c 4s 4c", "Kd Jd 8d 5d 2d",
    "8s 7h 6c 5d 4s", "7s 7h 7c Kd 2s", "Js Jd 5h 5c As", "Th Tc Ks 6d 3c", "As Jh 8c 5d 3s"};
constexpr int kindCount = examples.size();
constexpr int kindsPerColumn = kindCount / 2;

Category categoryOf(int kind)
{
    return strengthOf(parseHand(examples[kind]), {}).category();
}

} // namespace

HandChart::HandChart(QWidget *parent) : QWidget(parent)
{
    for (int kind = 0; kind < kindCount; ++kind)
        m_labels.emplace_back(new QLabel(this))->setObjectName(QString("kind%1").arg(kind + 1));
}

QStringList HandChart::descriptions()
{
    return {tr("Ten to ace, all of one suit."),
            tr("Five in a row, all of one suit."),
            tr("Four of a rank. A wild to spare beats any without one."),
            tr("Three of a rank, and a pair."),
            tr("Any five of one suit."),
            tr("Five in a row. The ace may be high or low."),
            tr("Three of a rank."),
            tr("Two different pairs."),
            tr("Two of a rank."),
            tr("None of the others.")};
}

void HandChart::setHeld(std::optional<Category> held)
{
    if (held == Category::FourOfAKindPlus)
        held = Category::FourOfAKind;
    if (std::exchange(m_held, held) != held)
        retranslate();
}

void HandChart::setWilds(const QString &text)
{
    m_wilds = text;
    setAccessibleDescription(text);
    update();
}

void HandChart::setFourColours(bool fourColours)
{
    m_fourColours = fourColours;
    update();
}

bool HandChart::isHeld(int kind) const
{
    return m_held == categoryOf(kind);
}

void HandChart::retranslate()
{
    setAccessibleName(tr("The hands, from best to worst"));
    for (int kind = 0; kind < kindCount; ++kind) {
        QStringList parts{QLocale().toString(kind + 1), Wording::category(categoryOf(kind)),
                          descriptions().at(kind)};
        if (isHeld(kind))
            parts.insert(2, tr("Your hand"));
        m_labels[kind]->setAccessibleName(parts.join(". "));
    }
    update();
}

qreal HandChart::unit() const
{
    return TableLayout::unitFor(size());
}

QRectF HandChart::cell(int kind) const
{
    const QRectF room = QRectF(rect()).marginsRemoved(QMarginsF(20, 60, 20, 18) * unit());
    const QSizeF size(room.width() / 2, room.height() / kindsPerColumn);
    const int column = kind / kindsPerColumn;
    const QPointF corner(column * size.width(), kind % kindsPerColumn * size.height());
    return QRectF(room.topLeft() + corner, size).marginsRemoved(QMarginsF(3, 3, 3, 3) * unit());
}

void HandChart::resizeEvent(QResizeEvent * /*event*/)
{
    for (int kind = 0; kind < kindCount; ++kind)
        m_labels[kind]->setGeometry(cell(kind).toRect());
}

void HandChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintFelt(painter, rect(), unit());
    drawLine(painter, {0, 17 * unit(), static_cast<qreal>(width()), 24 * unit()}, accessibleName(),
             {18 * unit(), paint::paper, true});
    drawLine(painter, {24 * unit(), 41 * unit(), width() - 48 * unit(), 18 * unit()}, m_wilds,
             {13 * unit(), paint::gold});
    for (int kind = 0; kind < kindCount; ++kind)
        paintKind(painter, kind);
}

void HandChart::paintKind(QPainter &painter, int kind) const
{
    const qreal u = unit();
    const QRectF rect = cell(kind);
    drawPanel(painter, rect, 10 * u, QColor(0, 0, 0, 70),
              isHeld(kind) ? QPen(paint::gold, 2.5 * u) : Qt::NoPen);
    QRectF card(rect.left() + 7 * u, rect.center().y() - 31 * u, 44 * u, 44 * cardAspect * u);
    for (const Card one : parseHand(examples[kind])) {
        paintCard(painter, card, one, {.fourColours = m_fourColours});
        card.translate(19 * u, 0);
    }
    const QRectF text(rect.left() + 136 * u, card.top(), rect.width() - 142 * u, card.height());
    drawLine(
        painter, {text.topLeft(), QSizeF(text.width(), 20 * u)},
        QString("%1. %2").arg(QLocale().toString(kind + 1), Wording::category(categoryOf(kind))),
        {16 * u, paint::gold, true, Qt::AlignLeft | Qt::AlignVCenter});
    QFont caption = font();
    caption.setPixelSize(std::max(1, qRound(12.5 * u)));
    painter.setFont(caption);
    painter.setPen(paint::paper);
    drawLegibly(painter, text.adjusted(0, 21 * u, 0, 6 * u), Qt::TextWordWrap,
                descriptions().at(kind));
    if (isHeld(kind)) {
        const QRectF tag(rect.left() + 20 * u, rect.bottom() - 20 * u, 94 * u, 19 * u);
        drawPanel(painter, tag, tag.height() / 2, paint::gold);
        drawLine(painter, tag, tr("Your hand"), {12 * u, paint::ink, true});
    }
}

} // namespace sobremesa::viuda
