#include "ui/minesquad/ground.h"

namespace sobremesa::minesquad {
namespace {

// Premultiplied. Each front's fog is a shade of its own ground, so that it dims and does not muddy.
constexpr std::array fogTints{qRgba(34, 17, 16, 72), qRgba(16, 22, 30, 70), qRgba(18, 25, 46, 76)};
constexpr QRgb troddenTint = qRgba(9, 5, 2, 14);
constexpr QRgb gridTint = qRgba(4, 2, 4, 16);

constexpr int lastPixel = artPixels - 1;

void blendOver(QRgb &below, QRgb above)
{
    const QRgb left = 256 - qAlpha(above);
    const QRgb redBlue = ((below & 0xFF00FF) * left >> 8) & 0xFF00FF;
    const QRgb green = ((below & 0xFF00) * left >> 8) & 0xFF00;
    below = 0xFF000000 | (redBlue + green + above);
}

void stamp(QRgb *pixels, const QImage &sheet, int frame)
{
    const int columns = sheet.width() / artPixels;
    const QPoint corner = QPoint(frame % columns, frame / columns) * artPixels;
    if (frame == noTile || corner.y() >= sheet.height())
        return;
    for (int y = 0; y < artPixels; ++y) {
        const QRgb *line = reinterpret_cast<const QRgb *>(sheet.constScanLine(corner.y() + y));
        for (int x = 0; x < artPixels; ++x)
            blendOver(pixels[y * artPixels + x], line[corner.x() + x]);
    }
}

/// The fog's edge is dithered, and its corners are round.
bool isUnderFog(int x, int y, int clearSides)
{
    const auto depth = [&](Direction side, int pixels) {
        return (clearSides >> static_cast<int>(side) & 1) != 0 ? pixels : artPixels;
    };
    const int across = std::min(depth(Direction::Left, x), depth(Direction::Right, lastPixel - x));
    const int down = std::min(depth(Direction::Up, y), depth(Direction::Down, lastPixel - y));
    const int inside = std::min({across, down, across + down - 3});
    return inside > 0 || (inside == 0 && (x + y) % 2 == 0);
}

/// Open ground is drawn light, for the numbers' sake. What is darker is the top of a cliff or
/// water, where a rock or a boat must not stand in a square of fog.
bool isOpenGround(const std::array<QRgb, artPixels * artPixels> &pixels)
{
    constexpr int darkest = 175;
    int sum = 0;
    for (const QRgb pixel : pixels)
        sum += qGray(pixel);
    return sum >= darkest * std::ssize(pixels);
}

Map mapFor(const View &view)
{
    // Every tileset begins with plain ground, plain scenery and its obstacle.
    Map map = mapOf(view.options.level);
    for (const Cell cell : allCells) {
        const Terrain terrain = view.layout.terrain[cell];
        if (terrain != map.layout.terrain[cell]) {
            map.groundTiles[cell] = 0;
            map.standingTiles[cell] =
                terrain == Terrain::Ground ? noTile : static_cast<int>(terrain);
        }
    }
    map.layout = view.layout;
    return map;
}

} // namespace

Ground::Ground(const Map &map, Front front)
    : m_map(map), m_tileset(tilesetOf(front)), m_fogTint(fogTints[static_cast<int>(front)])
{}

Ground::Ground(const View &view) : Ground(mapFor(view), frontOf(view.options.level))
{
    follow(view);
}

Ground::Look Ground::lookOf(const View &view, Cell cell)
{
    const Tile &tile = view.tiles[cell];
    Look look{.fogged = !tile.scouted,
              .trodden = tile.trodden,
              .cratered = tile.mark == Mark::Crater,
              .satisfied = tile.number > 0 && view.isSatisfied(cell),
              .number = tile.number};
    for (const Direction side : directions) {
        const Cell next = cell.towards(side);
        if (look.fogged && next.isInside() && view.tiles[next].scouted)
            look.clearSides |= 1 << static_cast<int>(side);
    }
    return look;
}

void Ground::follow(const View &view)
{
    for (const Cell cell : allCells) {
        if (m_followed && (*m_followed)[cell] == view.tiles[cell])
            continue;
        m_looks[cell] = lookOf(view, cell);
        for (const Cell around : Around(cell))
            m_looks[around] = lookOf(view, around);
    }
    m_followed = view.tiles;
}

Ground::Pixels Ground::compose(Cell cell) const
{
    const Look &look = m_looks[cell];
    Pixels pixels{};
    stamp(pixels.data(), m_tileset, std::max(m_map.groundTiles[cell], 0));
    const bool isRuled = m_followed && m_map.layout.isPassable(cell);
    const bool isFogged = look.fogged && (isRuled || isOpenGround(pixels));
    for (int index = 0; index < std::ssize(pixels); ++index) {
        const int x = index % artPixels;
        const int y = index / artPixels;
        if (isRuled && (x == lastPixel || y == lastPixel))
            blendOver(pixels[index], gridTint);
        if (look.trodden)
            blendOver(pixels[index], troddenTint);
        if (isFogged && (look.clearSides == 0 || isUnderFog(x, y, look.clearSides)))
            blendOver(pixels[index], m_fogTint);
    }
    if (look.trodden)
        stamp(pixels.data(), m_footprints, (cell.x + cell.y) % 2);
    stamp(pixels.data(), m_tileset, m_map.standingTiles[cell]);
    if (look.cratered)
        stamp(pixels.data(), m_crater, 0);
    if (look.number > 0)
        stamp(pixels.data(), m_numbers, look.number - 1 + (look.satisfied ? 8 : 0));
    return pixels;
}

void Ground::bake(Cell cell, QPoint slot)
{
    const Pixels pixels = compose(cell);
    const int side = m_scale * artPixels;
    const qsizetype stride = m_baked.bytesPerLine() / qsizetype{sizeof(QRgb)};
    QRgb *line = reinterpret_cast<QRgb *>(m_baked.scanLine(slot.y() * side)) + slot.x() * side;
    for (int y = 0; y < artPixels; ++y, line += m_scale * stride) {
        for (int x = 0; x < artPixels; ++x)
            std::fill_n(line + x * m_scale, m_scale, pixels[y * artPixels + x]);
        for (int copy = 1; copy < m_scale; ++copy)
            std::copy_n(line, side, line + copy * stride);
    }
}

void Ground::fit(const Camera &camera)
{
    const int side = camera.cellSide();
    const QSize count(camera.size.width() / side + 2, camera.size.height() / side + 2);
    if (camera.scale == m_scale && count == m_slotCount)
        return;
    m_scale = camera.scale;
    m_slotCount = count;
    m_slots.assign(count.width() * count.height(), {});
    m_baked = QImage(count * side, QImage::Format_RGB32);
}

void Ground::paint(QPainter &painter, const Camera &camera)
{
    fit(camera);
    const Cell first = camera.cellAt({0, 0});
    const Cell last = camera.cellAt({camera.size.width() - 1, camera.size.height() - 1});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Cell cell{x, y};
            const QPoint place(x % m_slotCount.width(), y % m_slotCount.height());
            Slot &slot = m_slots[place.y() * m_slotCount.width() + place.x()];
            if (slot.cell != cell || slot.look != m_looks[cell]) {
                slot = {cell, m_looks[cell]};
                bake(cell, place);
            }
        }
    }
    const QPoint shift(camera.origin.x() % m_baked.width(), camera.origin.y() % m_baked.height());
    for (int y = -shift.y(); y < camera.size.height(); y += m_baked.height()) {
        for (int x = -shift.x(); x < camera.size.width(); x += m_baked.width()) {
            const QRect part = m_baked.rect().translated(x, y) & QRect({}, camera.size);
            painter.drawImage(part.topLeft(), m_baked, part.translated(-x, -y));
        }
    }
}

} // namespace sobremesa::minesquad
