#include "ui/viuda/table_layout.h"

#include "core/viuda/reading.h"
#include "ui/viuda/badges.h"

namespace sobremesa::viuda {
namespace {

constexpr QSizeF smallestRoom{740, 480};
/// Beyond this, the seats would drift too far from the widow.
constexpr QSizeF largestRoom{900, 600};
constexpr QSizeF plateSize{166, 46};
constexpr QSizeF smallPlate{160, 38};
constexpr qreal rim = 22;
/// More seats than this are drawn smaller.
constexpr int roomySeats = 5;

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

QList<QPointF> crowdedPlaces(int rivals, QSizeF room)
{
    const qreal side = rim + smallPlate.width() / 2;
    const qreal middle = room.height() / 2;
    const QList<qreal> heights =
        rivals == roomySeats ? QList{middle - 70} : QList{middle - 14, middle - 116};
    const auto onTop = static_cast<int>(rivals - 2 * heights.size());
    const qreal pitch = std::min(230.0, (room.width() - 2 * side) / std::max(onTop - 1, 1));
    QList<QPointF> places;
    for (const qreal y : heights)
        places.append({room.width() - side, y});
    for (int place = 0; place < onTop; ++place)
        places.append({room.width() / 2 + ((onTop - 1) / 2.0 - place) * pitch, rim});
    std::for_each(heights.rbegin(), heights.rend(), [&](qreal y) { places.append({side, y}); });
    return places;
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
    isCrowded = (scene.isOrdered() ? bestFirst(*scene.showdown).size() : scene.table.setup.seats) >
                roomySeats;
    layBadges(scene);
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

void TableLayout::layBadges(const Scene &scene)
{
    const bool hasPot = Badges::hasPot(scene.table.setup);
    if (isCrowded && !scene.isOrdered()) {
        const auto inRow = [&](qreal place) {
            return box(m_room.width() / 2 - 59 + place * 122, m_room.height() / 2 - 133, 118, 46);
        };
        wild = inRow(hasPot ? -1 : -0.5);
        pot = hasPot ? inRow(0) : QRectF();
        round = inRow(hasPot ? 1 : 0.5);
        return;
    }
    wild = box(rim, rim, 156, 54);
    round = box(m_room.width() - rim - 156, rim, 156, 54);
    if (hasPot)
        pot = scene.isOrdered() ? std::exchange(round, {}) : wild.translated(0, 58 * unit);
}

void TableLayout::laySeat(int seat, QPointF top)
{
    plates[seat] =
        box(top.x() - plateSize.width() / 2, top.y(), plateSize.width(), plateSize.height());
    layRow(seat, top.x(), top.y() + 49, 44, 29);
    // Clear of the cards, which may be face up, and of the banner.
    notes[seat] = box(top.x() - 78, top.y() + 111, 156, 22);
}

void TableLayout::laySmallSeat(int seat, QPointF top, bool isOpen)
{
    const qreal left = top.x() - smallPlate.width() / 2;
    const qreal step = isOpen ? 16 : 7;
    const qreal fan = 30 + step * (handSize - 1);
    plates[seat] = box(left, top.y(), smallPlate.width(), smallPlate.height());
    layRow(seat, left + fan / 2, top.y() + 41, 30, step);
    notes[seat] = box(left + fan + 4, top.y() + 51, smallPlate.width() - fan - 4, 22);
}

void TableLayout::layPlay(const Scene &scene)
{
    const qreal centre = m_room.width() / 2;
    const qreal bottom = m_room.height();
    const qreal handTop = bottom - 142;
    const int seats = scene.table.setup.seats;
    const int home = scene.viewpoint.homeSeat.index;
    const auto places = (isCrowded ? crowdedPlaces : rivalPlaces)(seats - 1, m_room);
    for (int step = 1; step < seats; ++step) {
        const int seat = (home + step) % seats;
        if (isCrowded)
            laySmallSeat(seat, places[step - 1], scene.viewpoint.showsAllHands);
        else
            laySeat(seat, places[step - 1]);
    }
    const qreal corner = std::min(plateSize.width(), centre - 204 - rim);
    plates[home] = box(rim, handTop + 22, corner, plateSize.height());
    notes[home] = box(rim, handTop - 10, 144, 22);
    layRow(home, rim + corner / 2, handTop + 72, 32, 24);

    const qreal widowTop = bottom / 2 - 50;
    banner = box(centre - 178, widowTop - 33, 356, 27);
    layRow(middleRow, centre, widowTop, 64, 68);

    // Whoever is looking at their cards picks them up from their seat, which stays where it is.
    layRow(scene.nearRow(), centre, handTop, 76, 80);
    handName = box(centre - 186, handTop - 45, 372, 28);
    preview = box(m_room.width() - rim - 142, handTop - 12, 142, 96);
    sortButton = box(m_room.width() - rim - 142, handTop + 89, 142, 30);
    curtain = box(centre - 202, handTop - 28, 404, 150);
}

void TableLayout::layShowdown(const Scene &scene)
{
    banner = box(m_room.width() / 2 - 182, rim + 8, 364, 38);
    const QList<Seat> order = bestFirst(*scene.showdown);
    const int columns = isCrowded ? 2 : 1;
    const auto rows = static_cast<int>((order.size() + columns - 1) / columns);
    const qreal free = m_room.height() - 2 * rim - 60;
    const qreal pitch = std::min(free / rows, 92.0);
    const qreal wide = (m_room.width() - 2 * rim + 6) / columns;
    for (int rank = 0; rank < order.size(); ++rank) {
        const auto [column, row] = std::div(rank, rows);
        const QRectF strip(rim + column * wide, rim + 62 + (free - pitch * rows) / 2 + row * pitch,
                           wide - 6, pitch - 4);
        strips[order[rank].index] = box(strip.x(), strip.y(), strip.width(), strip.height());
        if (isCrowded)
            laySmallStrip(order[rank].index, strip);
        else
            layStrip(order[rank].index, strip);
    }
}

void TableLayout::layStrip(int seat, const QRectF &strip)
{
    const qreal cardWidth = (strip.height() - 10) / cardAspect;
    const qreal cardsLeft = strip.left() + plateSize.width() + 20;
    const qreal cardsWidth = cardWidth * handSize + 3 * (handSize - 1);
    const qreal textLeft = cardsLeft + cardsWidth + 14;
    plates[seat] = box(strip.left() + 8, strip.center().y() - plateSize.height() / 2,
                       plateSize.width(), plateSize.height());
    layRow(seat, cardsLeft + cardsWidth / 2, strip.top() + 4, cardWidth, cardWidth + 3);
    notes[seat] = box(textLeft, strip.top() + 2, strip.right() - 8 - textLeft, strip.height() - 4);
}

void TableLayout::laySmallStrip(int seat, const QRectF &strip)
{
    constexpr qreal plateWidth = 142;
    const qreal room = strip.width() - plateWidth - 18;
    const qreal cardWidth = std::min(room / handSize - 3, (strip.height() - 25) / cardAspect);
    plates[seat] = box(strip.left() + 5, strip.top() + 7, plateWidth, smallPlate.height());
    layRow(seat, strip.right() - 6 - room / 2, strip.top() + 4, cardWidth, cardWidth + 3);
    notes[seat] = box(strip.left() + 8, strip.bottom() - 20, strip.width() - 16, 19);
}

} // namespace sobremesa::viuda
