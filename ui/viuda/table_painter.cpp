#include "ui/viuda/table_painter.h"

#include "ui/common/theme.h"
#include "ui/viuda/table_art.h"

namespace sobremesa::viuda {
namespace {

qreal eased(qreal progress)
{
    const qreal t = std::clamp(progress, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

QRectF between(const QRectF &from, const QRectF &to, qreal share)
{
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * share,
            from.size() + (to.size() - from.size()) * share};
}

QRectF centredOn(QPointF centre, QRectF rect)
{
    rect.moveCenter(centre);
    return rect;
}

void ring(QPainter &painter, const QRectF &card, qreal gap, const QPen &pen)
{
    drawPanel(painter, card.adjusted(-gap, -gap, gap, gap), card.width() * 0.08 + gap, Qt::NoBrush,
              pen);
}

} // namespace

TablePainter::TablePainter(QWidget &table, const Scene &scene, const TableLayout &layout)
    : m_table(table), m_scene(scene), m_layout(layout), m_motion(&table)
{}

void TablePainter::moveFrom(Scene before, std::optional<SwapChoice::Drag> drop, int milliseconds)
{
    m_before = std::move(before);
    m_lastDrop = drop;
    setFourColours(m_fourColours);
    m_motion.start(milliseconds);
}

void TablePainter::setJumbo(bool isJumbo)
{
    m_isJumbo = isJumbo;
    setFourColours(m_fourColours);
}

void TablePainter::setFourColours(bool fourColours)
{
    m_fourColours = fourColours;
    m_sprites.setStyle({m_scene.table.wild(), fourColours, m_isJumbo});
}

void TablePainter::paint(const Handling &handling)
{
    m_handling = handling;
    const QSize size = m_table.size();
    // The felt is opaque, with the tablecloth in its corners, so that a frame begins with a copy.
    const QColor cloth = m_table.palette().window().color();
    if (std::exchange(m_cloth, cloth) != cloth ||
        m_felt.size() != size * m_table.devicePixelRatio()) {
        m_felt = canvasFor(m_table, cloth);
        QPainter artist(&m_felt);
        paintFelt(artist, m_table.rect(), TableLayout::unitFor(size));
    }
    QPainter painter(&m_table);
    painter.drawPixmap(0, 0, m_felt);
    if (m_scene.avatars.isEmpty())
        return;

    const TableArt art(painter, m_scene, m_layout, m_fourColours);
    art.underCards();
    const TableLayout before = m_motion.progress() < 1 ? TableLayout(size, m_before) : m_layout;
    for (int seat = 0; seat < m_scene.table.setup.seats; ++seat) {
        const QRectF &plate = m_layout.plates[seat];
        if (!plate.isEmpty())
            art.plate({seat}, between(before.plates[seat].isEmpty() ? plate : before.plates[seat],
                                      plate, eased(m_motion.progress())));
    }
    // Words about the cards wait for them to land.
    const int row = m_scene.nearRow();
    const bool handRests =
        m_before.rows[row] == m_scene.rows[row] && m_before.isOrdered() == m_scene.isOrdered();
    const qreal wordOpacity = handRests ? 1 : eased(m_motion.progress() * 4 - 3);
    painter.setOpacity(wordOpacity);
    art.handName(handling.wouldBe, m_sprites);
    painter.setOpacity(1);
    paintCards(painter, before);
    if (m_scene.table.knocker && !m_before.table.knocker)
        art.knock(*m_scene.table.knocker, m_motion.progress());
    painter.setOpacity(wordOpacity);
    art.standIns();
    painter.setOpacity(1);
    art.deeds();
    if (m_scene.viewpoint.isCurtained)
        art.curtain();
    if (const auto &drag = handling.choice.drag)
        m_sprites.draw(painter, centredOn(drag->position, m_layout.card(drag->from)),
                       m_scene.face(drag->from));
}

void TablePainter::paintCards(QPainter &painter, const TableLayout &before)
{
    const auto &drag = m_handling.choice.drag;
    QList<Spot> flying;
    for (int index = 0; index < spotCount; ++index) {
        const Spot spot = Spot::at(index);
        if (!m_scene.hasRow(spot.row) || (drag && drag->from == spot))
            continue;
        const auto from = m_motion.progress() < 1 ? origin(m_before, m_scene, spot) : spot;
        const bool isStill = from == spot && before.card(spot) == m_layout.card(spot) &&
                             m_before.face(spot) == m_scene.face(spot);
        if (m_motion.progress() == 1 || isStill)
            paintResting(painter, spot);
        else if (from && from->row == spot.row)
            paintMoving(painter, spot, before);
        else
            flying.append(spot);
    }
    for (const Spot spot : flying)
        paintMoving(painter, spot, before);
}

/// A chosen card steps out of its row, towards the other.
QRectF TablePainter::restingRect(Spot spot) const
{
    const qreal step = (spot.row == middleRow ? 8 : -12) * m_layout.unit;
    return m_layout.card(spot).translated(0, m_handling.choice.has(m_scene.face(spot)) ? step : 0);
}

void TablePainter::paintResting(QPainter &painter, Spot spot)
{
    const qreal unit = m_layout.unit;
    const QRectF rect = restingRect(spot);
    const Face face = m_scene.face(spot);
    m_sprites.draw(painter, rect, face);
    const bool isChosen = m_handling.choice.has(face);
    if (isChosen || m_handling.pointedAt == spot)
        ring(painter, rect, 2 * unit,
             QPen(paint::gold, (isChosen || m_handling.choice.drag ? 4 : 2) * unit));
    else if (face && face == m_scene.justLeft && spot.row == middleRow)
        ring(painter, rect, 3 * unit, QPen(paint::gold, 2 * unit, Qt::DotLine));
    if (m_handling.focused == spot) {
        ring(painter, rect, 4.5 * unit, QPen(focusColour, 3.5 * unit));
        const QRectF marker(rect.center().x() - 9 * unit, rect.top() - 12 * unit, 18 * unit,
                            18 * unit);
        const Sketch sketch(painter, marker);
        sketch.fill("M5 10 L95 10 L50 85 Z", focusColour);
        sketch.line("M5 10 L95 10 L50 85 Z", paint::ink, 7);
    }
}

void TablePainter::paintMoving(QPainter &painter, Spot spot, const TableLayout &before)
{
    const QRectF to = restingRect(spot);
    const auto from = origin(m_before, m_scene, spot);
    const Face was = from ? m_before.face(*from) : Face();
    const Face face = m_scene.face(spot);
    QRectF start = from ? before.card(*from)
                        : centredOn(m_layout.plates[m_scene.table.dealer.index].center(),
                                    {{}, to.size() * 0.4});
    if (m_lastDrop && m_lastDrop->from == from)
        start = centredOn(m_lastDrop->position, start);

    // A deal goes round the table a card at a time.
    constexpr qreal flight = 0.3;
    const qreal delay = (1 - flight) * (spot.place * rowCount + spot.row) / spotCount;
    const qreal time = from ? m_motion.progress() : (m_motion.progress() - delay) / flight;
    if (time <= 0)
        return;
    if (time >= 1) {
        paintResting(painter, spot);
        return;
    }
    QRectF rect = between(start, to, eased(time));
    const bool travels = from && from->row != spot.row;
    // Cards that change places pass above and below each other.
    if (travels)
        rect.translate(0,
                       (spot.row == middleRow ? -1 : 1) * 170 * time * (1 - time) * m_layout.unit);
    // A card on its way to the middle turns over early, so that it can be read as it travels.
    const qreal turned = was == face ? 1 : eased(travels && face ? time * 3 : time);
    rect = centredOn(rect.center(), {0, 0, rect.width() * std::abs(1 - 2 * turned), rect.height()});
    m_sprites.draw(painter, rect, turned < 0.5 ? was : face, to.size());
}

} // namespace sobremesa::viuda
