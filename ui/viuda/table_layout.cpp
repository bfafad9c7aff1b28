#include "ui/viuda/table_layout.h"

#include "core/viuda/reading.h"

namespace sobremesa::viuda {
namespace {

constexpr QSizeF smallestRoom{740, 480};
/// Beyond this, the seats would drift too far from the widow.
constexpr QSizeF largestRoom{900, 600};
constexpr QSizeF plateSize{166, 46};
constexpr qreal rim = 22;

/// The top centre of each rival's plate. Play passes to the right, so they go counter-clockwise.
QList<QPointF> rivalPlaces(int rivals, QSizeF room)
{
    const qreal centre = room.width() / 2;
    const QPointF left(rim + plateSize.width() / 2, room.height() / 2 - 92);
    const QPointF right(room.width() - left.x(), left.y());
    if (rivals == 1)
        return {{centre, rim}};
    if (rivals == 2)
        return {right, left};
    if (rivals == 3)
        return {right, {centre, rim}, left};
    return {right, {centre + 92, rim}, {centre - 92, rim}, left};
}

} // namespace

qreal TableLayout::unitFor(QSizeF size)
{
    return std::max(
        0.1, std::min(size.width() / smallestRoom.width(), size.height() / smallestRoom.height()));
}

TableLayout::TableLayout(QSizeF size, const Scene &scene)
    : unit(unitFor(size)),
      m_room((size / unit).boundedTo(largestRoom)),
      m_corner((size.width() - m_room.width() * unit) / 2,
               (size.height() - m_room.height() * unit) / 2)
{
    wild = box(rim, rim, 156, 54);
    round = box(m_room.width() - rim - 156, rim, 156, 54);
    if (scene.isOrdered())
        layShowdown(scene);
    else
        layPlay(scene);
}

QRectF TableLayout::box(qreal x, qreal y, qreal width, qreal height) const
{
    return {m_corner + QPointF(x, y) * unit, QSizeF(width, height) * unit};
}

void TableLayout::layRow(int row, qreal centre, qreal top, qreal cardWidth, qreal step)
{
    const qreal left = centre - (cardWidth + step * (handSize - 1)) / 2;
    for (int place = 0; place < handSize; ++place)
        cards[Spot{row, place}.index()] =
            box(left + step * place, top, cardWidth, cardWidth * cardAspect);
}

void TableLayout::layPlay(const Scene &scene)
{
    const qreal centre = m_room.width() / 2;
    const qreal bottom = m_room.height();
    const int seats = scene.table.setup.seats;
    const QList<QPointF> places = rivalPlaces(seats - 1, m_room);
    for (int step = 1; step < seats; ++step) {
        const int seat = (scene.nearRow() + step) % seats;
        const QPointF top = places[step - 1];
        plates[seat] =
            box(top.x() - plateSize.width() / 2, top.y(), plateSize.width(), plateSize.height());
        layRow(seat, top.x(), top.y() + 49, 44, 29);
        // Clear of the cards, which may be face up, and of the banner.
        notes[seat] = box(top.x() - 78, top.y() + 111, 156, 22);
    }

    const qreal widowTop = bottom / 2 - 50;
    banner = box(centre - 178, widowTop - 33, 356, 27);
    layRow(middleRow, centre, widowTop, 64, 68);

    const qreal handTop = bottom - 142;
    layRow(scene.nearRow(), centre, handTop, 76, 80);
    plates[scene.nearRow()] =
        box(rim, handTop + 22, std::min(plateSize.width(), centre - 204 - rim), plateSize.height());
    notes[scene.nearRow()] = box(rim, handTop - 10, 144, 22);
    sortButton = box(rim, handTop + 76, 144, 30);
    handName = box(centre - 198, handTop - 45, 396, 28);
    preview = box(m_room.width() - rim - 142, handTop + 8, 142, 98);
    curtain = box(centre - 202, handTop - 42, 404, 164);
}

void TableLayout::layShowdown(const Scene &scene)
{
    banner = box(m_room.width() / 2 - 182, rim + 8, 364, 38);
    const QList<Seat> order = bestFirst(*scene.showdown);
    const auto count = static_cast<qreal>(order.size());
    const qreal free = m_room.height() - 2 * rim - 60;
    const qreal pitch = std::min(free / count, 92.0);
    const qreal cardWidth = (pitch - 14) / cardAspect;
    const qreal step = cardWidth + 3;
    qreal top = rim + 62 + (free - pitch * count) / 2;
    for (const Seat seat : order) {
        const qreal cardsLeft = rim + plateSize.width() + 20;
        const qreal cardsWidth = cardWidth + step * (handSize - 1);
        const qreal textLeft = cardsLeft + cardsWidth + 14;
        strips[seat.index] = box(rim, top, m_room.width() - 2 * rim, pitch - 4);
        plates[seat.index] = box(rim + 8, top + (pitch - 4 - plateSize.height()) / 2,
                                 plateSize.width(), plateSize.height());
        layRow(seat.index, cardsLeft + cardsWidth / 2, top + 4, cardWidth, step);
        notes[seat.index] = box(textLeft, top + 2, m_room.width() - rim - 8 - textLeft, pitch - 8);
        top += pitch;
    }
}

} // namespace sobremesa::viuda
