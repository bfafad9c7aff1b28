#include "ui/muertos/art.h"

#include "ui/common/theme.h"

namespace sobremesa::muertos::art {
namespace {

constexpr auto skullOutline = "M50 5 C22 5 9 24 10 45 Q11 62 26 69 L27 84 Q28 95 39 95 L61 95 "
                              "Q72 95 73 84 L74 69 Q89 62 90 45 C91 24 78 5 50 5 Z";
constexpr auto skullNose = "M50 56 Q59 68 54 69 L50 67 L46 69 Q41 68 50 56 Z";
constexpr auto heartOutline =
    "M50 90 C-12 50 6 8 32 12 Q45 14 50 28 Q55 14 68 12 C94 8 112 50 50 90 Z";
constexpr QColor orange{0xEE, 0x86, 0x1C};

void petals(QPainter &painter, QPointF centre, qreal reach, qreal radius, int count,
            const QColor &colour)
{
    QPainterPath ring;
    ring.setFillRule(Qt::WindingFill);
    for (int petal = 0; petal < count; ++petal)
        ring.addEllipse(centre + QLineF::fromPolar(reach, 360.0 * petal / count).p2(), radius,
                        radius);
    painter.fillPath(ring, colour);
}

void turned(QPainter &painter, const QRectF &rect, qreal degrees, const PaintFunction &draw)
{
    painter.save();
    painter.translate(rect.center());
    painter.rotate(degrees);
    draw(painter, rect.translated(-rect.center()));
    painter.restore();
}

void coverTiles(QPainter &painter, const QRectF &row)
{
    constexpr std::array tilts{-7, 4, -3, 8};
    const QString faces = "52?6";
    for (int place = 0; place < codeLength; ++place) {
        turned(painter, tilePlace(row, place), tilts[place], [&](QPainter &, const QRectF &rect) {
            tile(painter, rect, faces[place], faces[place].isDigit() ? paint::paper : paint::gold);
        });
    }
}

} // namespace

void skull(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill(skullOutline, paint::paper);
    sketch.line(skullOutline, paint::plum, 7);
    sketch.fill("O33 45 12 O67 45 12", paint::plum);
    sketch.fill(skullNose, paint::plum);
    sketch.line("M42 81 L42 93 M58 81 L58 93", paint::plum, 5);
    sketch.fill("O50 21 5", paint::rose);
}

void sugarSkull(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill(skullOutline, paint::paper);
    for (const qreal x : {32.0, 68.0}) {
        petals(painter, {x, 45}, 11.5, 3.8, 11, paint::rose);
        petals(painter, {x, 45}, 0, 11.5, 1, paint::ink);
        petals(painter, {x, 45}, 3.4, 2.2, 6, paint::gold);
    }
    petals(painter, {50, 20}, 5.5, 3.6, 6, orange);
    sketch.fill("O50 20 3.4 O21 63 1.8 O79 63 1.8 O50 90 1.8", paint::teal);
    sketch.line("M38 20 Q29 13 25 24 M62 20 Q71 13 75 24", paint::teal, 2);
    sketch.fill(skullNose, paint::ink);
    sketch.line("M33 76 Q50 85 67 76 M38 75 L37 82 M46 76 L45.5 84 M54 76 L54.5 84 M62 75 L63 82",
                paint::ink, 1.8);
}

void plaster(QPainter &painter, const QRectF &rect)
{
    turned(painter, rect, -40, [](QPainter &turnedPainter, const QRectF &place) {
        const Sketch sketch(turnedPainter, place);
        sketch.fill("R-3 29 106 42 20", paint::gold);
        sketch.fill("R33 29 34 42 0", paint::paper);
        sketch.line("R-3 29 106 42 20", paint::wood, 6);
        sketch.line("M50 41 L50 59 M41 50 L59 50", paint::red, 7);
        sketch.fill("O14 50 3 O23 43 3 O23 57 3 O86 50 3 O77 43 3 O77 57 3", paint::wood);
    });
}

void heart(QPainter &painter, const QRectF &rect, const QColor &colour)
{
    const Sketch sketch(painter, rect);
    sketch.fill(heartOutline, colour);
    sketch.line("M20 38 Q20 25 31 24", QColor(255, 255, 255, 170), 6);
}

void brokenHeart(QPainter &painter, const QRectF &rect, const QColor &colour)
{
    const Sketch sketch(painter, rect);
    sketch.line(heartOutline, colour, 6);
    sketch.line("M50 28 L41 46 L58 58 L50 74", colour, 6);
}

void marigold(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    petals(painter, {50, 50}, 35, 14, 12, QColor(0xD9, 0x66, 0x14));
    petals(painter, {50, 50}, 23, 14, 9, orange);
    petals(painter, {50, 50}, 11, 11, 7, paint::gold);
    sketch.fill("O50 50 7", paint::clay);
}

void bunting(QPainter &painter, const QRectF &rect)
{
    constexpr std::array colours{QColor(0xE8, 0x4C, 0x93), paint::gold, QColor(0x35, 0xB3, 0xA8),
                                 orange, QColor(0x8F, 0xC6, 0x4E)};
    QPainterPath flag =
        shape("M6 0 L94 0 L94 84 L83 98 L72 84 L61 98 L50 84 L39 98 L28 84 L17 98 "
              "L6 84 Z M50 24 L66 44 L50 64 L34 44 Z O22 24 6 O78 24 6 O22 64 6 O78 64 6");
    flag.setFillRule(Qt::OddEvenFill);
    const int count = std::max(1, qRound(rect.width() / std::max(rect.height(), 1.0)));
    const qreal step = rect.width() / count;
    for (int index = 0; index < count; ++index) {
        const Sketch sketch(painter, {rect.left() + index * step, rect.top(), step, step});
        painter.fillPath(flag, colours[index % colours.size()]);
    }
}

QBrush dusk(const QRectF &rect)
{
    QLinearGradient sky(rect.topLeft(), rect.bottomLeft());
    sky.setColorAt(0, QColor(0x2E, 0x17, 0x42));
    sky.setColorAt(1, QColor(0x7A, 0x30, 0x72));
    return sky;
}

void tile(QPainter &painter, const QRectF &rect, const QString &face, const QColor &colour)
{
    const qreal corner = rect.width() * 0.18;
    const qreal depth = rect.height() * 0.07;
    const QColor side = blend(colour, paint::wood, 0.42);
    const QRectF top = rect.adjusted(0, 0, 0, -depth);
    drawPanel(painter, rect, corner, side);
    drawPanel(painter, top, corner, colour, QPen(side, 1));
    drawLine(painter, top, face,
             {.pixels = rect.height() * 0.6, .colour = paint::ink, .bold = true});
}

void hollow(QPainter &painter, const QRectF &rect, const QPalette &palette)
{
    drawPanel(painter, rect, rect.width() * 0.18, palette.window(), QPen(palette.mid(), 1));
}

QRectF tilePlace(const QRectF &row, int index, int count)
{
    constexpr qreal widthToHeight = 0.9;
    constexpr qreal stepToWidth = 1.12;
    const qreal span = (count - 1) * stepToWidth + 1;
    const qreal width = std::min(row.height() * widthToHeight, row.width() / span);
    const qreal height = width / widthToHeight;
    return {row.center().x() + (index * stepToWidth - span / 2) * width,
            row.center().y() - height / 2, width, height};
}

void tiles(QPainter &painter, const QRectF &row, const QString &faces, const QColor &colour)
{
    const auto count = static_cast<int>(faces.size());
    for (int place = 0; place < count; ++place)
        tile(painter, tilePlace(row, place, count), faces[place], colour);
}

void marks(QPainter &painter, const QRectF &rect, Counts counts, const QColor &noneColour)
{
    const qreal step = std::min(rect.height() * 1.1, rect.width() / codeLength);
    const qreal side = step / 1.1;
    QRectF place(rect.left(), rect.center().y() - side / 2, side, side);
    if (counts == Counts{})
        Sketch(painter, place).line("O50 50 32 M28 72 L72 28", noneColour, 8);
    for (int mark = 0; mark < counts.muertos + counts.heridos; ++mark) {
        (mark < counts.muertos ? skull : plaster)(painter, place);
        place.translate(step, 0);
    }
}

void note(QPainter &painter, const QRectF &rect, const QString &digit, Mark mark,
          const QPalette &palette, bool bold)
{
    QColor ink = palette.color(QPalette::Active,
                               mark == Mark::Struck ? QPalette::PlaceholderText : QPalette::Text);
    if (mark == Mark::Pinned) {
        Sketch(painter, rect).fill("O50 50 45", paint::teal);
        ink = paint::paper;
    }
    drawLine(painter, rect, digit,
             {std::min(rect.width(), rect.height()) * 0.62, ink, bold || mark == Mark::Pinned});
    if (mark == Mark::Struck) {
        Sketch(painter, rect)
            .line("M20 80 Q46 48 82 22 M22 22 Q54 48 80 80",
                  palette.color(QPalette::Active, QPalette::Highlight), 7);
    }
}

void icon(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill("R2 2 96 96 22", paint::plum);
    sugarSkull(painter, {11, 11, 78, 78});
}

void cover(QPainter &painter, const QRectF &rect)
{
    painter.fillRect(rect, dusk(rect));
    const qreal flags = std::min(rect.height() * 0.17, rect.width() / 6);
    const qreal flowers = flags * 1.15;
    bunting(painter, {rect.topLeft(), QSizeF(rect.width(), flags)});
    for (int index = 0; index * flowers * 0.8 < rect.width() + flowers; ++index) {
        marigold(painter,
                 {rect.left() + (index * 0.8 - 0.4) * flowers,
                  rect.bottom() - flowers * (index % 2 == 0 ? 0.7 : 0.5), flowers, flowers});
    }
    const QRectF stage = rect.adjusted(0, flags * 1.1, 0, -flowers * 0.7);
    if (stage.width() > stage.height() * 1.9) {
        const Sketch sketch(painter, stage, {340, 110});
        sugarSkull(painter, {12, 5, 100, 100});
        coverTiles(painter, {120, 25, 205, 60});
        return;
    }
    const Sketch sketch(painter, stage, {240, 230});
    sketch.fill("O120 85 80", QColor(255, 255, 255, 22));
    sugarSkull(painter, {50, 14, 140, 140});
    plaster(painter, {152, 100, 52, 52});
    coverTiles(painter, {22, 166, 196, 54});
}

} // namespace sobremesa::muertos::art
