#include "ui/common/characters.h"

namespace sobremesa {
namespace {

const QList<Character> &cast()
{
    constexpr QRgb dark = 0x2B2018;
    constexpr QRgb white = 0xFFFBF2;
    static const QList<Character> all{
        {"Colibrí",
         0xF6D9A0,
         {{"M56 62 Q70 22 94 30 Q88 58 64 72 Z", 0x1B7F9C},
          {"O48 42 17 M33 48 C30 74 46 86 76 90 C74 68 68 54 62 38 Z", 0x1F9A63},
          {"M33 50 Q44 50 52 58 Q46 70 36 68 Q32 60 33 50 Z", 0xD92E7A},
          {"M34 38 L5 47 L34 45 Z O44 39 3.6", dark},
          {"O45 38 1.2", white}}},
        {"Jaguar",
         0x1F6B4E,
         {{"O26 28 11 O74 28 11 M50 22 C92 22 88 84 50 86 C12 84 8 22 50 22 Z", 0xF0A830},
          {"O43 69 10 O57 69 10", white},
          {"O26 27 5 O74 27 5 O37 50 4.4 O63 50 4.4 M42 60 L58 60 L50 70 Z O50 31 3 O41 35 2.4 "
           "O59 35 2.4 O50 41 2 O26 56 2.6 O74 56 2.6 O29 66 2.2 O71 66 2.2",
           dark}}},
        {"Tecolote",
         0x30407A,
         {{"M20 18 L40 28 Q50 25 60 28 L80 18 C90 62 76 88 50 88 C24 88 10 62 20 18 Z", 0xA06A3C},
          {"O36 49 15 O64 49 15", white},
          {"O37 49 10 O63 49 10 M43 61 L57 61 L50 77 Z", 0xF2B632},
          {"O37 49 5.6 O63 49 5.6", dark}}},
        {"Coyote",
         0x6B357D,
         {{"M22 12 L42 32 L58 32 L78 12 L80 44 L88 58 L62 74 L50 88 L38 74 L12 58 L20 44 Z",
           0xC99A62},
          {"M18 58 Q38 54 44 68 L56 68 Q62 54 82 58 L62 74 L50 88 L38 74 Z", white},
          {"M26 23 L36 34 L26 38 Z M74 23 L64 34 L74 38 Z O38 49 4 O62 49 4 O50 74 6", dark}}},
        {"Iguana",
         0xB5451F,
         {{"M40 34 L46 16 L54 32 L64 16 L68 35 L81 25 L78 45 L92 42 L80 60 Z", 0xF2D24B},
          {"M10 56 C20 32 66 20 80 46 Q88 62 82 80 Q68 94 50 90 Q42 72 22 68 Q10 66 10 56 Z",
           0x6DBE4B},
          {"O47 46 8 O62 67 7", 0xE9F2C0},
          {"O46 46 4.4 O20 53 1.8 M12 60 Q34 64 52 59 Q34 69 12 60 Z", dark}}},
        {"Ajolote",
         0x176E8C,
         {{"M32 44 Q10 34 18 18 Q32 24 36 40 Z M26 52 Q6 52 6 38 Q22 36 30 48 Z "
           "M26 58 Q14 72 6 60 Q14 50 28 54 Z M68 44 Q90 34 82 18 Q68 24 64 40 Z "
           "M74 52 Q94 52 94 38 Q78 36 70 48 Z M74 58 Q86 72 94 60 Q86 50 72 54 Z",
           0xF0569B},
          {"M50 32 C88 32 90 80 50 80 C10 80 12 32 50 32 Z", 0xFFC9D6},
          {"O35 54 4 O65 54 4 M38 63 Q50 69 62 63 Q50 77 38 63 Z", dark}}},
        {"Tucán",
         0x7CC6E0,
         {{"O64 44 23 M42 50 C40 72 46 88 56 96 Q80 92 89 70 L86 42 Z", dark},
          {"O57 44 13 M44 46 C42 70 50 78 60 76 Q72 62 68 42 Z", 0xFFE14D},
          {"M50 27 C24 22 8 36 7 58 Q26 50 49 53 Q45 40 50 27 Z", 0xF07F1C},
          {"M17 35 Q8 44 7 58 L19 54 Z", 0xC2272D},
          {"O59 41 4", dark}}},
        {"Mapache",
         0xC9A21E,
         {{"M18 18 Q36 16 42 30 L58 30 Q64 16 82 18 L79 44 L90 62 Q70 84 50 86 Q30 84 10 62 "
           "L21 44 Z",
           0x8C8F99},
          {"M16 58 Q28 34 50 44 Q72 34 84 58 Q66 84 50 84 Q34 84 16 58 Z", white},
          {"M17 60 Q30 40 47 50 Q44 66 28 69 Z M83 60 Q70 40 53 50 Q56 66 72 69 Z O50 70 5.6",
           dark},
          {"O36 55 3.4 O64 55 3.4", white}}},
        {"Conejo",
         0xBE2F72,
         {{"M34 50 C16 10 44 -4 47 46 Z M66 50 C84 10 56 -4 53 46 Z M50 38 C86 40 86 88 50 88 "
           "C14 88 14 40 50 38 Z",
           white},
          {"M38 40 C28 16 40 10 42 38 Z M62 40 C72 16 60 10 58 38 Z M44 67 L56 67 L50 74 Z",
           0xF29BB5},
          {"O38 60 4 O62 60 4 M42 77 Q50 80 58 77 Q50 85 42 77 Z", dark}}}};
    return all;
}

} // namespace

const Character &Character::ofSeat(int index)
{
    return cast()[index % cast().size()];
}

const Character *Character::named(const QString &name)
{
    const auto found =
        std::ranges::find_if(cast(), [&](const Character &one) { return name == one.name; });
    return found == cast().end() ? nullptr : &*found;
}

void Character::paint(QPainter &painter, const QRectF &rect) const
{
    const Sketch sketch(painter, rect);
    sketch.fill("O50 50 49", QColor(disc));
    for (const Layer &layer : layers)
        sketch.fill(layer.shape, QColor(layer.colour));
}

} // namespace sobremesa
