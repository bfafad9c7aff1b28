#include "ui/viuda/table_art.h"

#include "core/viuda/evaluator.h"
#include "core/viuda/reading.h"
#include "ui/common/legibility.h"
#include "ui/common/theme.h"
#include "ui/viuda/badges.h"
#include "ui/viuda/small_cards.h"
#include "ui/viuda/wording.h"

namespace sobremesa::viuda {
namespace {

constexpr QColor shade{0x0C, 0x2E, 0x23};
constexpr QColor alarm{0xA8, 0x1C, 0x24};
constexpr qreal pillType = 0.58; ///< Of its height.

bool isLastLap(const Table &table)
{
    return table.phase == Phase::FaceUp && table.lap() == lastLap;
}

bool isForced(const Table &table)
{
    return table.isPlaying() && table.knocker;
}

} // namespace

void paintFelt(QPainter &painter, const QRectF &rect, qreal unit)
{
    const auto within = [&](qreal units) {
        return rect.marginsRemoved(QMarginsF(1, 1, 1, 1) * units * unit);
    };
    QLinearGradient grain(rect.topLeft(), rect.bottomRight());
    grain.setStops(
        {{0, paint::wood.lighter(125)}, {0.5, paint::wood}, {1, paint::wood.darker(130)}});
    drawPanel(painter, rect, 26 * unit, grain, QPen(paint::wood.darker(160), unit));
    QRadialGradient lamp(rect.center(), std::max(rect.width(), rect.height()) * 0.65);
    lamp.setStops(
        {{0, paint::felt.lighter(122)}, {0.6, paint::felt}, {1, paint::felt.darker(135)}});
    drawPanel(painter, within(8), 19 * unit, lamp, QPen(shade, 2 * unit));
    drawPanel(painter, within(14), 14 * unit, Qt::NoBrush,
              QPen(QColor(0xF2, 0xB6, 0x32, 80), unit, Qt::DashLine));
}

void paintChip(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill("O50 50 50", paint::ink);
    sketch.fill("O50 50 46", paint::red);
    painter.translate(50, 50);
    for (int mark = 0; mark < 6; ++mark) {
        sketch.fill("R-9 -45 18 15 2", paint::paper);
        painter.rotate(60);
    }
    sketch.fill("O0 0 22", paint::paper);
    sketch.fill("O0 0 15", paint::gold);
}

TableArt::TableArt(QPainter &painter, const Scene &scene, const TableLayout &layout,
                   bool fourColours)
    : m_painter(painter),
      m_scene(scene),
      m_layout(layout),
      m_unit(layout.unit),
      m_fourColours(fourColours)
{}

QString TableArt::deedText(const Scene &scene, Seat seat)
{
    const Swap &swap = scene.swaps[seat.index];
    if (scene.deeds[seat.index] == Scene::Deed::Swapped)
        return tr("Took %1 and left %2").arg(Wording::card(swap.take), Wording::card(swap.give));
    return QStringList{QString(), tr("Passed"),        tr("Took the widow"),
                       QString(), tr("Took all five"), tr("Knocked")}
        .at(static_cast<int>(scene.deeds[seat.index]));
}

QString TableArt::lossText(const Scene &scene, Seat seat)
{
    const Showdown::Shown &shown = *scene.showdown->seats[seat.index];
    if (!shown.lostChip)
        return shown.savedByLife ? tr("Saved by the Life") : QString();
    return scene.table.isIn(seat) ? tr("Lost a chip") : tr("Lost the last chip");
}

QString TableArt::seatText(const Scene &scene, Seat seat)
{
    const Table &table = scene.table;
    QStringList parts{scene.avatars[seat.index].name(),
                      table.isIn(seat) ? tr("%n chip(s)", nullptr, table.chips[seat.index])
                                       : tr("Out")};
    if (table.dealer == seat)
        parts += tr("Dealer");
    if (scene.isAway[seat.index])
        parts += tr("Played by the computer");
    if (scene.isOrdered() && scene.hasRow(seat.index))
        parts += Wording::hand(scene.showdown->seats[seat.index]->strength);
    else if (scene.deeds[seat.index] != Scene::Deed::None)
        parts += deedText(scene, seat);
    return parts.join(", ");
}

QString TableArt::bannerText(const Scene &scene)
{
    const Table &table = scene.table;
    if (scene.isOrdered() && table.phase == Phase::Over)
        return tr("%1 wins!").arg(scene.avatars[table.winner().index].shortName());
    if (scene.viewpoint.beat != Beat::Playing)
        return Wording::cause(scene.showdown->cause);
    if (isForced(table))
        return table.isSwapForced() ? tr("¡Toco! One card must be swapped")
                                    : tr("¡Toco! One last turn each");
    return isLastLap(table) ? tr("Last lap!") : tr("The widow");
}

QString TableArt::handText(const Scene &scene, const std::optional<Hand> &wouldBe)
{
    const auto hand = wouldBe ? wouldBe : scene.hand(scene.nearRow());
    if (!hand || scene.isOrdered())
        return {};
    const QString name = Wording::hand(strengthOf(*hand, scene.table.wild()));
    if (wouldBe)
        return tr("After the swap: %1").arg(name);
    return scene.viewpoint.nearSeat == scene.viewpoint.homeSeat
               ? name
               : scene.avatars[scene.nearRow()].shortName() + ": " + name;
}

QRectF TableArt::inset(const QRectF &rect, qreal left, qreal top, qreal right, qreal bottom) const
{
    return rect.marginsRemoved(QMarginsF(left, top, right, bottom) * m_unit);
}

/// As wide as its text needs, in the middle of the room.
void TableArt::pill(const QRectF &room, const QString &text, const Tone &tone) const
{
    const Type type{.pixels = room.height() * pillType, .colour = tone.ink, .bold = true};
    QFont font = m_painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qCeil(type.pixels)));
    const qreal width =
        std::min(room.width(), QFontMetricsF(font).horizontalAdvance(text) + room.height());
    const QRectF rect(room.center().x() - width / 2, room.top(), width, room.height());
    drawPanel(m_painter, rect, rect.height() / 2, tone.fill);
    drawLine(m_painter, inset(rect, 5, 0, 5, 0), text, type);
}

void TableArt::underCards() const
{
    Badges::paint(m_painter, m_layout, m_scene.table);
    banner();
    for (int seat = 0; m_scene.isOrdered() && seat < mostSeats; ++seat) {
        if (m_scene.hasRow(seat))
            strip({seat});
    }
}

void TableArt::banner() const
{
    const Table &table = m_scene.table;
    const bool isUrgent = isForced(table) || isLastLap(table);
    Tone tone{isUrgent ? alarm : Qt::transparent, isUrgent ? paint::paper : paint::sand};
    const QRectF &room = m_layout.banner;
    QString text = bannerText(m_scene);
    if (m_scene.isOrdered() && table.phase == Phase::Over)
        tone = {paint::gold, paint::ink};
    if (m_scene.hasRow(middleRow)) {
        drawPanel(m_painter, inset(m_layout.row(middleRow), -7, -6, -7, -8), 10 * m_unit,
                  QColor(0, 0, 0, 45),
                  isForced(table) ? QPen(alarm.lighter(150), 3 * m_unit) : Qt::NoPen);
    }
    pill(room, text, tone);
}

void TableArt::strip(Seat seat) const
{
    const Showdown::Shown &shown = *m_scene.showdown->seats[seat.index];
    drawPanel(m_painter, m_layout.strips[seat.index], 12 * m_unit,
              shown.isLoser() ? QColor(0x6A, 0x18, 0x1E) : QColor(0, 0, 0, 50),
              shown.isLoser() ? QPen(alarm.lighter(160), 2 * m_unit) : Qt::NoPen);
    const QRectF &note = m_layout.notes[seat.index];
    const QString name = Wording::hand(shown.strength);
    const QString loss = lossText(m_scene, seat);
    const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    if (m_layout.isCrowded) {
        const qreal split = m_layout.plates[seat.index].right();
        drawLine(m_painter, {note.topLeft(), QPointF(split, note.bottom())}, loss,
                 {12.5 * m_unit, paint::gold, true});
        drawLine(m_painter, {QPointF(split + 4 * m_unit, note.top()), note.bottomRight()}, name,
                 {12.5 * m_unit, paint::paper, true});
        return;
    }
    QFont font = m_painter.font();
    font.setPixelSize(qCeil(15 * m_unit));
    font.setBold(true);
    const qreal nameHeight =
        QFontMetricsF(font).boundingRect(note, Qt::TextWordWrap, name).height();
    const qreal lossHeight = shown.isLoser() ? 20 * m_unit : 0;
    const QRectF text(note.left(), note.center().y() - (nameHeight + lossHeight) / 2, note.width(),
                      nameHeight);
    m_painter.save();
    m_painter.setFont(font);
    m_painter.setPen(paint::paper);
    drawLegibly(m_painter, text, Qt::TextWordWrap | Qt::TextDontClip, name);
    m_painter.restore();
    drawLine(m_painter, {text.bottomLeft(), QSizeF(text.width(), lossHeight)}, loss,
             {14 * m_unit, paint::gold, true, left});
}

void TableArt::plate(Seat seat, const QRectF &rect) const
{
    const Table &table = m_scene.table;
    const Viewpoint &from = m_scene.viewpoint;
    const bool isToMove =
        table.isPlaying() &&
        seat == (from.linger == Viewpoint::Linger::No ? table.turn : from.nearSeat);
    const QColor ink = isToMove ? paint::ink : paint::paper;
    const qreal high = rect.height();
    drawPanel(m_painter, rect, high / 2, isToMove ? paint::paper : shade,
              isToMove ? QPen(paint::gold, 3 * m_unit) : QPen(paint::felt.lighter(140), m_unit));
    const Avatar &avatar = m_scene.avatars[seat.index];
    const QRectF face = squareAround(rect.topLeft() + QPointF(high, high) / 2, high * 0.8);
    avatar.paint(m_painter, face);
    if (m_scene.isAway[seat.index])
        Avatar::computer().paint(
            m_painter, squareAround(face.center() + QPointF(high, high) / 4.5, high * 0.56));
    const QRectF line(rect.left() + high * 1.02, rect.top() + high * 0.1,
                      rect.width() - high * 1.28, high * 0.4);
    drawLine(m_painter, line, avatar.name(),
             {14 * m_unit, ink, true, Qt::AlignLeft | Qt::AlignVCenter});
    chips(seat, line.adjusted(0, high * 0.43, 0, high * 0.38), ink);
    if (table.dealer == seat && !m_scene.isOrdered()) {
        pill({rect.right() - 72 * m_unit, rect.top() - 12 * m_unit, 68 * m_unit, 17 * m_unit},
             tr("Dealer"), {paint::gold, paint::ink});
    }
}

void TableArt::chips(Seat seat, const QRectF &rect, const QColor &ink) const
{
    const int count = m_scene.table.chips[seat.index];
    const Type type{13 * m_unit, ink, false, Qt::AlignLeft | Qt::AlignVCenter};
    if (count == 0) {
        drawLine(m_painter, rect, tr("Out"), type);
        return;
    }
    const qreal side = rect.height();
    const qreal step =
        std::min(side + 2 * m_unit, (rect.width() - side - 22 * m_unit) / std::max(count - 1, 1));
    for (int chip = 0; chip < count; ++chip)
        paintChip(m_painter, {rect.left() + chip * step, rect.top(), side, side});
    drawLine(m_painter, rect.adjusted((count - 1) * step + side + 4 * m_unit, 0, 0, 0),
             QLocale().toString(count), type);
}

void TableArt::standIns() const
{
    for (int seat = 0; seat < m_scene.table.setup.seats; ++seat) {
        if (m_scene.isOrdered() || seat == m_scene.nearRow())
            standIns(seat);
    }
}

void TableArt::deeds() const
{
    for (int seat = 0; seat < m_scene.table.setup.seats; ++seat) {
        const Scene::Deed deed = m_scene.deeds[seat];
        if (m_scene.viewpoint.beat != Beat::Playing || deed == Scene::Deed::None)
            continue;
        const Tone tone = m_scene.lastMover == Seat{seat} ? Tone{paint::gold, paint::ink}
                                                          : Tone{shade, paint::sand};
        if (deed == Scene::Deed::Knocked)
            pill(inset(m_layout.notes[seat], 0, 0, 0, -2), deedText(m_scene, {seat}),
                 {alarm, paint::paper});
        else if (deed == Scene::Deed::Swapped)
            swapNote({seat}, tone);
        else
            pill(m_layout.notes[seat], deedText(m_scene, {seat}), tone);
    }
}

/// The card that was taken, after a plus, and the one that was left, after a minus.
void TableArt::swapNote(Seat seat, const Tone &tone) const
{
    const QRectF room = inset(m_layout.notes[seat.index], 0, -2, 0, -2);
    const Sketch sketch(m_painter, room, {104, 26});
    sketch.fill("R0 0 104 26 7", tone.fill);
    sketch.line("M5 13 L13 13 M9 9 L9 17 M56 13 L64 13", tone.ink, 2);
    const Swap &swap = m_scene.swaps[seat.index];
    const DeckStyle style{m_scene.table.wild(), m_fourColours};
    paintInlineCard(m_painter, {17, 2.5, 21 * inlineCardWidth, 21}, swap.take, style);
    paintInlineCard(m_painter, {68, 2.5, 21 * inlineCardWidth, 21}, swap.give, style);
}

void TableArt::standIns(int row) const
{
    const auto hand = m_scene.hand(row);
    for (int place = 0; hand && place < handSize; ++place) {
        if (!(*hand)[place].isWild(m_scene.table.wild()))
            continue;
        const Face meaning = countsAs(*hand, m_scene.table.wild())[place];
        const QRectF card = m_layout.card({row, place});
        const qreal height = std::clamp(18 * m_unit, card.width() * 0.3, card.width() * 0.41);
        const qreal overhang = m_scene.isOrdered() ? 2 * m_unit : height * 0.6;
        const QRectF tag(card.center().x() - height * 1.3, card.bottom() + overhang - height,
                         height * 2.6, height);
        drawPanel(m_painter, tag, height / 2, paint::paper, QPen(paint::plum, 1.5 * m_unit));
        if (!meaning) {
            drawLine(m_painter, inset(tag, 3, 0, 3, 0), tr("spare"),
                     {height * 0.6, paint::plum, true});
            continue;
        }
        const QColor colour = suitColour(meaning->suit(), m_fourColours);
        drawLine(m_painter, tag.adjusted(height * 0.2, 0, -height * 0.95, 0),
                 u'=' + rankSign(meaning->rank()), {height * 0.7, colour, true});
        paintSuit(m_painter, {tag.right() - height, tag.top(), height * 0.64, height},
                  meaning->suit(), colour);
    }
}

void TableArt::handName(const std::optional<Hand> &wouldBe, CardSprites &sprites) const
{
    const QString text = handText(m_scene, wouldBe);
    if (!text.isEmpty())
        pill(m_layout.handName, text,
             wouldBe ? Tone{paint::gold, paint::ink} : Tone{shade, paint::paper});
    if (!wouldBe)
        return;
    const QRectF &rect = m_layout.preview;
    drawPanel(m_painter, rect, 10 * m_unit, veiled, QPen(paint::gold, 1.5 * m_unit, Qt::DashLine));
    drawLine(m_painter, inset(rect, 4, 4, 4, 74), tr("You would hold"),
             {13 * m_unit, paint::paper});
    QRectF card(inset(rect, 7, 26, 0, 0).topLeft(), QSizeF(46, 46 * cardAspect) * m_unit);
    for (const Card one : arranged(*wouldBe, m_scene.table.wild())) {
        sprites.draw(m_painter, card, one);
        card.translate(20.5 * m_unit, 0);
    }
}

void TableArt::knock(Seat seat, qreal progress) const
{
    // Two raps, the second half a beat behind.
    for (const qreal age : {progress * 1.5, progress * 1.5 - 0.5}) {
        if (age <= 0 || age >= 1)
            continue;
        const qreal reach = -34 * age;
        const QRectF ring = inset(m_layout.plates[seat.index], reach, reach, reach, reach);
        QColor colour = paint::gold;
        colour.setAlphaF(static_cast<float>(1 - age));
        drawPanel(m_painter, ring, ring.height() / 2, Qt::NoBrush, QPen(colour, 4 * m_unit));
    }
}

void TableArt::curtain() const
{
    const QRectF &rect = m_layout.curtain;
    const QColor velvet(0x7E, 0x1D, 0x3A);
    QLinearGradient folds(rect.topLeft(), rect.topLeft() + QPointF(rect.width() / 22, 0));
    folds.setSpread(QGradient::ReflectSpread);
    folds.setStops({{0, velvet.darker(150)}, {1, velvet}});
    drawPanel(m_painter, rect, 10 * m_unit, folds);
    drawPanel(m_painter, inset(rect, -4, 0, -4, 142), 4 * m_unit, paint::gold);
    const QRectF heading = inset(rect, 14, 20, 14, 100);
    const Type type{21 * m_unit, paint::paper, true};
    const QString next = tr("%1 is next").arg(m_scene.avatars[m_scene.nearRow()].shortName());
    drawLine(m_painter, heading, next, type);
    drawLine(m_painter, inset(rect, 14, 52, 14, 74), tr("Everyone else, look away."),
             {15 * m_unit, paint::sand});
}

} // namespace sobremesa::viuda
