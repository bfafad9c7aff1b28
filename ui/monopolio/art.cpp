#include "ui/monopolio/art.h"

#include "ui/common/theme.h"

#include <vector>

namespace sobremesa::monopolio::art {
namespace {

using namespace paint;

constexpr QColor sky{0x9F, 0xD3, 0xE8};
constexpr QColor sea{0x3F, 0x9B, 0xC9};
constexpr QColor grass{0x7D, 0xB5, 0x4A};
constexpr QColor crust{0xD9, 0x8F, 0x3C};
constexpr QColor dune{0xEE, 0xCB, 0x84};
constexpr QColor pink{0xF2, 0x8F, 0xB1};
constexpr QColor orange{0xF0, 0x7F, 0x23};
constexpr QColor stone{0x8D, 0x7F, 0x78};

constexpr std::array<const char *, playerCount> emblems{
    "M20 30 L68 30 L68 35 C92 32 90 62 64 62 Q61 68 56 71 L32 71 Q19 62 20 30 Z M68 43 L67 54 C80 54 "
    "80 42 68 43 Z M16 74 L76 74 Q72 82 62 82 L30 82 Q20 82 16 74 Z M32 25 Q26 19 34 12 Q34 18 38 21 "
    "Z M49 25 Q43 19 51 12 Q51 18 55 21 Z",
    "M14 64 L86 64 L73 82 L27 82 Z M53 12 Q76 34 79 59 L53 59 Z M47 24 L47 59 L21 59 Z",
    "M34 55 C37 14 63 14 66 55 Q50 60 34 55 Z M8 52 Q20 60 33 61 Q50 67 67 61 Q80 60 92 52 C90 86 10 "
    "86 8 52 Z",
    "M45 12 L55 12 L55 23 Q76 26 81 41 L19 41 Q24 26 45 23 Z M18 46 L82 46 Q80 53 76 57 L24 57 Q20 53 "
    "18 46 Z M28 62 L72 62 Q58 74 50 90 Q42 74 28 62 Z"};

struct Stroke {
    const char *data;
    QColor colour;
    qreal width = 0; ///< 0 fills the shape.
};

std::vector<Stroke> strokesOf(Square square)
{
    switch (square.number) {
    case 1: // A flag, and the way to go.
        return {{"M26 10 C44 0 56 24 82 12 L82 46 C56 58 44 34 26 44 Z", gold},
                {"M25 8 L25 90", paper, 6},
                {"M44 76 L84 76 M71 63 L85 76 L71 89", paper, 8}};
    case 2: // Bakery.
        return {{"M6 66 C2 26 98 26 94 66 Q94 84 76 84 L24 84 Q6 84 6 66 Z", crust},
                {"M26 60 L36 47 M45 60 L55 45 M64 61 L73 49", sand, 6},
                {"M34 26 Q28 18 36 8 M52 24 Q46 16 54 6 M70 26 Q64 18 72 8", stone, 4}};
    case 3: // Lighthouse.
        return {{"M50 24 L2 8 L2 38 Z M50 24 L98 8 L98 38 Z", dune},
                {"M40 34 L60 34 L68 88 L32 88 Z M36 17 L50 3 L64 17 Z", red},
                {"M38 47 L62 47 L64 58 L36 58 Z M35 68 L65 68 L67 79 L33 79 Z", sand},
                {"R41 17 18 15 1", gold},
                {"M36 33 L64 33", ink, 4},
                {"M12 97 Q20 82 36 87 Q56 82 70 87 Q84 84 88 97 Z", stone}};
    case 5: // Orchard.
        return {{"M44 56 L56 56 L60 95 L40 95 Z", wood},
                {"O50 28 24 O28 46 21 O72 46 21 O50 50 20", leaf},
                {"O44 20 6 O64 32 6 O26 44 6 O48 50 6 O76 52 6", orange},
                {"M20 97 Q50 84 80 97 Z", grass}};
    case 6: // Bandstand.
        return {{"M22 42 L22 82 M41 42 L41 82 M59 42 L59 82 M78 42 L78 82 M22 66 L78 66", wood, 4},
                {"M6 44 Q36 34 50 12 Q64 34 94 44 Z", teal},
                {"O50 9 6 R8 41 84 6 3", gold},
                {"R14 80 72 9 2 R6 88 88 8 2", clay}};
    case 7: // Harbour.
        return {{"O50 15 9 M50 25 L50 84 M32 36 L68 36 M16 58 Q22 86 50 86 Q78 86 84 58", blue, 8},
                {"M6 66 L13 44 L30 60 Z M94 66 L87 44 L70 60 Z", blue}};
    case 8: // Market.
        return {
            {"M16 40 L16 92 M84 40 L84 92", wood, 5},
            {"M16 10 L84 10 L95 34 L5 34 Z O14 34 9 O50 34 9 O86 34 9", red},
            {"M30 10 L43 10 L41 34 L23 34 Z O32 34 9 M57 10 L70 10 L77 34 L59 34 Z O68 34 9", dune},
            {"O30 66 8 O42 63 8", orange},
            {"O59 65 8 O71 66 8", grass},
            {"R10 69 80 24 3", wood}};
    case 9: // Windmill.
        return {
            {"M37 38 Q50 18 63 38 L72 95 L28 95 Z", dune},
            {"M43 95 L43 80 Q50 70 57 80 L57 95 Z", wood},
            {"M45 35 L18 8 L6 20 L31 45 Z M55 35 L82 8 L70 0 L45 22 Z M55 45 L82 72 L94 60 L69 35 Z "
             "M45 45 L18 72 L30 82 L55 58 Z",
             clay},
            {"M18 8 L82 72 M82 8 L18 72", ink, 3},
            {"O50 40 6", ink}};
    case 11: // Beach.
        return {{"R4 66 92 16 6", sea},
                {"M2 95 Q10 72 50 76 Q90 76 98 95 Z", dune},
                {"M44 30 L56 86", wood, 4},
                {"M6 50 C4 4 72 -8 88 34 Z", red},
                {"M31 45 Q28 20 41 9 Q58 16 63 39 Z", gold}};
    case 12: // Theatre.
        return {
            {"R8 12 84 76 3", plum},
            {"M50 20 L72 82 L28 82 Z", dune},
            {"M8 12 L48 12 Q44 48 22 58 L28 84 L8 84 Z M92 12 L52 12 Q56 48 78 58 L72 84 L92 84 Z",
             red},
            {"R4 8 92 10 3 R8 55 16 6 3 R76 55 16 6 3", gold},
            {"R4 82 92 10 2", wood}};
    case 13: // Ice creams.
        return {{"M28 50 L72 50 L50 98 Z", crust},
                {"O50 24 17", wood},
                {"O37 44 16", pink},
                {"O63 44 16", grass},
                {"O52 7 6", red},
                {"M38 66 L55 80 M62 66 L45 80", wood, 2}};
    case 14: // Library.
        return {
            {"R8 22 20 66 2", teal},
            {"R30 10 19 78 2", red},
            {"M52 26 L70 20 L93 82 L75 88 Z", blue},
            {"M13 34 L23 34 M13 76 L23 76 M35 22 L44 22 M35 76 L44 76 M60 36 L69 33 M75 76 L84 73",
             gold, 4},
            {"R2 87 96 8 2", wood}};
    case 15: // Volcano.
        return {{"O48 20 10 O62 13 11 O76 14 8", QColor(0xC9, 0xBF, 0xB8)},
                {"M2 92 Q28 68 38 32 L62 32 Q72 68 98 92 Z", wood},
                {"M38 32 L62 32 L68 52 L60 47 L56 66 L48 48 L40 58 L39 46 L33 49 Z", orange},
                {"M2 94 Q20 78 40 90 Q70 78 98 94 Z", leaf}};
    case 17: // Aquarium.
        return {
            {"M28 10 L72 10 L70 18 C108 40 94 92 66 92 L34 92 C6 92 -8 40 30 18 Z", sky},
            {"M22 56 C32 36 52 38 62 52 L78 42 L75 56 L78 70 L62 60 C52 74 32 76 22 56 Z", orange},
            {"O34 53 3", ink},
            {"O28 36 4 O38 27 3", paper},
            {"M27 11 L73 11", sea, 5}};
    case 18: // Circus.
        return {
            {"M14 54 L86 54 L92 94 L8 94 Z M4 56 Q36 42 50 20 Q64 42 96 56 Z", red},
            {"M50 20 Q42 44 24 56 L41 56 Z M50 20 Q58 44 76 56 L59 56 Z M24 58 L34 58 L30 94 L19 94 Z "
             "M66 58 L76 58 L81 94 L70 94 Z",
             sand},
            {"M50 62 Q54 84 64 94 L36 94 Q46 84 50 62 Z", ink},
            {"M49 22 L49 2 L70 9 L52 15 L52 22 Z R4 53 92 6 3", blue}};
    case 19: // Fruit stall.
        return {{"M2 30 L98 30 C98 96 2 96 2 30 Z", leaf},
                {"M9 30 L91 30 C91 86 9 86 9 30 Z", sand},
                {"M13 30 L87 30 C87 80 13 80 13 30 Z", QColor(0xE8, 0x45, 0x4F)},
                {"M28 40 L27 44 M40 51 L39 55 M50 39 L50 43 M60 51 L61 55 M72 40 L73 44", ink, 4}};
    case 20: // Beehives.
        return {{"M12 86 C6 6 78 6 72 86 Z", gold},
                {"M24 40 L60 40 M16 55 L68 55 M14 70 L70 70", crust, 4},
                {"M33 86 C33 64 51 64 51 86 Z R4 85 76 8 3", wood},
                {"O76 13 7 O86 12 7", sky},
                {"R68 17 26 16 8", gold},
                {"M77 19 L77 31 M85 19 L85 31", ink, 4}};
    case 21: // Lookout.
        return {
            {"M48 54 L28 94 M48 54 L48 94 M48 54 L68 94", wood, 5},
            {"M8 58 L38 40 L44 51 L13 67 Z", crust},
            {"M30 41 L76 14 L88 35 L40 60 Z", blue},
            {"M72 13 L81 8 L95 34 L86 39 Z M22 6 L25 15 L34 18 L25 21 L22 30 L19 21 L10 18 L19 15 Z",
             gold}};
    case 22: // Sweet shop.
        return {
            {"M50 62 L50 96", dune, 7},
            {"O50 36 32", rose},
            {"M50 36 C58 36 58 48 49 48 C34 47 36 24 51 24 C72 25 72 59 49 60 C18 58 20 12 52 12",
             paper, 5},
            {"M50 74 L32 66 L32 84 Z M50 74 L68 66 L68 84 Z", teal}};
    case 23: // Cactus hill.
        return {{"O82 16 12", gold},
                {"M4 96 Q50 70 96 96 Z", dune},
                {"M48 84 L48 18", leaf, 17},
                {"M22 36 L22 50 Q22 62 44 62 M73 42 L73 52 Q73 68 52 68", leaf, 12},
                {"O48 9 6 O22 29 5", rose}};
    case 24: // Island.
        return {
            {"M14 86 Q50 54 86 86 Z", dune},
            {"M46 74 Q46 46 54 26", wood, 7},
            {"M54 26 Q28 14 14 40 Q34 28 54 28 Q76 30 88 48 Q86 14 56 24 Q66 10 82 8 Q58 -2 53 22 "
             "Q44 0 24 10 Q44 12 54 26 Z",
             leaf},
            {"M6 88 Q17 80 28 88 Q39 95 50 88 Q61 80 72 88 Q83 95 94 88", sea, 8}};
    default: // Casualidad opens and closes its question, as Spanish does.
        return {
            {"M54 30 C54 8 90 8 88 32 C86 46 71 44 71 60 M46 70 C46 92 10 92 12 68 C14 54 29 56 29 40",
             ink, 10},
            {"O71 80 7 O29 20 7", ink}};
    }
}

} // namespace

QColor colourOf(Seat seat)
{
    constexpr std::array<QColor, playerCount> colours{red, blue, leaf, plum};
    return colours[seat.index];
}

void emblem(QPainter &painter, const QRectF &rect, Seat seat, const QColor &colour)
{
    Sketch(painter, rect).fill(emblems[seat.index], colour);
}

void token(QPainter &painter, const QRectF &rect, Seat seat)
{
    const Sketch sketch(painter, rect);
    sketch.fill("O50 53 47", QColor(0, 0, 0, 110));
    sketch.fill("O50 48 47", paper);
    sketch.fill("O50 48 41", colourOf(seat));
    emblem(painter, {15, 13, 70, 70}, seat, paper);
}

void place(QPainter &painter, const QRectF &rect, Square square)
{
    const Sketch sketch(painter, rect);
    for (const Stroke &stroke : strokesOf(square)) {
        if (stroke.width > 0)
            sketch.line(stroke.data, stroke.colour, stroke.width);
        else
            sketch.fill(stroke.data, stroke.colour);
    }
}

void die(QPainter &painter, const QRectF &rect, int face, DieKind kind, qreal degrees)
{
    constexpr std::array faces{"O50 50 12",
                               "O29 29 9 O71 71 9",
                               "O27 27 9 O50 50 9 O73 73 9",
                               "O29 29 9 O71 29 9 O29 71 9 O71 71 9",
                               "O27 27 9 O73 27 9 O50 50 9 O27 73 9 O73 73 9",
                               "O30 25 9 O70 25 9 O30 50 9 O70 50 9 O30 75 9 O70 75 9"};
    const Sketch sketch(painter, rect);
    painter.translate(50, 50);
    painter.rotate(degrees);
    painter.translate(-50, -50);
    const QColor body = kind == DieKind::Move ? paper : gold;
    sketch.fill("R2 8 96 97 20", blend(body, ink, 0.4));
    sketch.fill("R2 2 96 96 20", body);
    sketch.fill(faces[face - 1], ink);
}

void house(QPainter &painter, const QRectF &rect, const QColor &colour)
{
    Sketch(painter, rect)
        .fill("M50 4 L98 50 L84 50 L84 94 L61 94 L61 64 L39 64 L39 94 L16 94 L16 50 L2 50 Z",
              colour);
}

void coin(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill("O50 50 48", QColor(0xB8, 0x7A, 0x12));
    sketch.fill("O50 50 40", gold);
    sketch.line("M63 37 C56 27 36 30 38 41 C40 52 62 47 63 59 C64 71 42 73 36 62 M50 23 L50 77",
                wood, 7);
}

void crown(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    const char *outline = "M16 82 L8 30 L32 50 L50 16 L68 50 L92 30 L84 82 Z";
    sketch.fill(outline, gold);
    sketch.line(outline, wood, 6);
    sketch.fill("O50 64 8", red);
}

} // namespace sobremesa::monopolio::art
