#include "ui/viuda/joker_art.h"

#include "ui/common/drawing.h"
#include "ui/common/theme.h"

namespace sobremesa::viuda {
namespace {

std::pair<QColor, QColor> motleyOf(Card joker)
{
    return joker == Card(deckSize) ? std::pair(paint::plum, paint::teal)
                                   : std::pair(paint::rose, paint::blue);
}

} // namespace

void paintJesterHat(QPainter &painter, const QRectF &rect, Card joker)
{
    const auto [outer, inner] = motleyOf(joker);
    const Sketch sketch(painter, rect, {100, 76});
    sketch.fill("M32 68 Q34 30 50 10 Q66 30 68 68 Z", inner);
    sketch.fill("M22 68 Q24 44 8 38 Q42 22 50 68 Z M78 68 Q76 44 92 38 Q58 22 50 68 Z", outer);
    sketch.fill("O8 42 8 O92 42 8 O50 9 8 R20 64 60 11 5", paint::gold.darker(112));
}

void paintJester(QPainter &painter, Card joker)
{
    const auto [outer, inner] = motleyOf(joker);
    const auto fill = [&](const char *data, const QColor &colour) {
        painter.fillPath(shape(data), colour);
    };
    fill("M32 86 L20 106 L39 100 L50 118 L61 100 L80 106 L68 86 Z", outer);
    fill("M42 88 L39 100 L50 118 L61 100 L58 88 Z", inner);
    fill("O20 107 3.6 O80 107 3.6 O50 119 3.6", paint::gold.darker(112));
    fill("O50 76 19", QColor(0xE8, 0xB8, 0x8A));
    fill("O37.5 81 3.6 O62.5 81 3.6", QColor(0xE2, 0x84, 0x76));
    fill("O43 74 2 O57 74 2 M41 83 Q50 87 59 83 Q50 96 41 83 Z", paint::ink);
    fill("O50 79 3", paint::red);
    paintJesterHat(painter, {17, 18, 66, 50}, joker);
}

} // namespace sobremesa::viuda
