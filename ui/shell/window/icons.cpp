#include "ui/shell/window/icons.h"

#include "ui/common/theme.h"

#include <QApplication>

namespace sobremesa::icons {
namespace {

constexpr auto speakerBody = "M10 38 L28 38 L50 18 L50 82 L28 62 L10 62 Z";

QColor textColour()
{
    return QApplication::palette().text().color();
}

} // namespace

void cup(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill("R0 0 100 100 24", paint::clay);
    sketch.line("M38 34 C30 27 45 22 38 14 M54 34 C46 27 61 22 54 14", paint::gold, 5);
    sketch.line("M70 49 C88 45 88 68 66 67", paint::paper, 6);
    sketch.fill("M20 42 L72 42 C72 88 20 88 20 42 Z R16 80 62 6 3", paint::paper);
    sketch.fill("M22 54 L70 54 L68 60 L24 60 Z", paint::teal);
}

void people(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill("O68 34 15 M40 82 C40 44 96 44 96 82 Z", paint::gold);
    sketch.fill("O36 32 18 M4 88 C4 44 68 44 68 88 Z", QApplication::palette().link());
}

void trophy(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.line("M26 22 C0 18 6 52 34 52 M74 22 C100 18 94 52 66 52", paint::gold.darker(125), 7);
    sketch.fill("M24 10 L76 10 C78 46 66 60 55 64 L56 78 L44 78 L45 64 C34 60 22 46 24 10 Z",
                paint::gold);
    sketch.fill("R28 78 44 14 3", paint::wood);
}

void play(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill("O50 50 46", paint::teal);
    sketch.fill("M39 28 L74 50 L39 72 Z", paint::paper);
}

void globe(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.line("O50 50 42 M50 8 C22 30 22 70 50 92 C78 70 78 30 50 8 M12 36 L88 36 M12 64 L88 64",
                textColour(), 7);
}

void speaker(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill(speakerBody, textColour());
    sketch.line("M63 36 Q74 50 63 64 M76 23 Q98 50 76 77", textColour(), 7);
}

void mutedSpeaker(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill(speakerBody, textColour());
    sketch.line("M65 37 L91 63 M91 37 L65 63", textColour(), 8);
}

} // namespace sobremesa::icons
