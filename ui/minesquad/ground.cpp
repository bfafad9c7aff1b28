#include "ui/minesquad/ground.h"

#include <QVarLengthArray>

#include <utility>

namespace sobremesa::minesquad {
namespace {

// Premultiplied. Each front's fog is a shade of its own ground, so that it dims and does not muddy.
constexpr std::array fogTints{qRgba(34, 17, 16, 72), qRgba(29, 23, 22, 70), qRgba(18, 25, 46, 76)};
constexpr QRgb troddenTint = qRgba(9, 5, 2, 14);
constexpr QRgb hatchTint = qRgba(5, 4, 8, 24);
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
    if (m_followed && isSame(*m_followed, view.tiles))
        return;
    const auto refresh = [&](Cell cell) {
        if (const Look look = lookOf(view, cell); std::exchange(m_looks[cell], look) != look) {
            m_composed[cell].reset();
            m_changed.push_back(cell);
        }
    };
    for (const Cell cell : allCells) {
        if (m_followed && (*m_followed)[cell] == view.tiles[cell])
            continue;
        refresh(cell);
        std::ranges::for_each(Around(cell), refresh);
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
        if (isFogged && (look.clearSides == 0 || isUnderFog(x, y, look.clearSides))) {
            blendOver(pixels[index], m_fogTint);
            // Hatched, since pale ground in fog is much the shade of dark ground without it.
            if ((x + y) % 4 == 1)
                blendOver(pixels[index], hatchTint);
        }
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

const Ground::Pixels &Ground::composed(Cell cell)
{
    if (!m_composed[cell])
        m_composed[cell] = std::make_unique<Pixels>(compose(cell));
    return *m_composed[cell];
}

void Ground::bakePart(Cell cell, const QRect &area)
{
    const int side = m_scale * artPixels;
    const QRect whole(cell.x * side, cell.y * side, side, side);
    const QRect part = whole & area;
    if (part.isEmpty())
        return;
    const Pixels &pixels = composed(cell);
    QVarLengthArray<QRgb> row(side);
    for (int y = part.top(); y <= part.bottom();) {
        const int artY = (y - whole.top()) / m_scale;
        for (int x = (part.left() - whole.left()) / m_scale;
             whole.left() + x * m_scale <= part.right(); ++x)
            std::fill_n(row.data() + x * m_scale, m_scale, pixels[artY * artPixels + x]);
        for (const int end = std::min(whole.top() + (artY + 1) * m_scale, part.bottom() + 1);
             y < end; ++y) {
            std::copy_n(row.data() + part.left() - whole.left(), part.width(),
                        m_baked.data() + y % m_sight.height() * m_sight.width() + part.left());
        }
    }
}

void Ground::bake(const QRect &area)
{
    const int side = m_scale * artPixels;
    for (int y = area.top() / side; y <= area.bottom() / side; ++y) {
        for (int x = area.left() / side; x <= area.right() / side; ++x)
            bakePart({x, y}, area);
    }
}

void Ground::paint(QPainter &painter, const Camera &camera)
{
    if (camera.size.isEmpty())
        return;
    const int width = camera.size.width();
    const int height = camera.size.height();
    if (camera.scale != m_scale || camera.size != m_sight.size()) {
        m_scale = camera.scale;
        m_sight = {};
        m_baked.resize(height * width + fieldWidth * camera.cellSide());
    }
    const QRect before = std::exchange(m_sight, QRect(camera.origin, camera.size));
    for (const QRect &uncovered : QRegion(m_sight) - before)
        bake(uncovered);
    for (const Cell cell : std::exchange(m_changed, {}))
        bakePart(cell, m_sight & before);

    const QImage baked(reinterpret_cast<const uchar *>(m_baked.data() + m_sight.left()), width,
                       height, QImage::Format_RGB32);
    const int first = m_sight.top() % height;
    painter.drawImage(QPoint(), baked, QRect(0, first, width, height - first));
    if (first > 0)
        painter.drawImage(QPoint(0, height - first), baked, QRect(0, 0, width, first));
}

} // namespace sobremesa::minesquad
