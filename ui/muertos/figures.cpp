#include "ui/muertos/figures.h"

#include "ui/common/avatar.h"
#include "ui/common/theme.h"
#include "ui/muertos/art.h"
#include "ui/muertos/wording.h"

namespace sobremesa::muertos {
namespace {

constexpr Code sampleSecret{{5, 2, 8, 6}};

void caption(QPainter &painter, const QRectF &rect, const QString &text, bool bold = false)
{
    drawLine(painter, rect, text, {21, paint::ink, bold, Qt::AlignLeft | Qt::AlignVCenter});
}

void secretRow(QPainter &painter, const QRectF &row)
{
    art::tiles(painter, row, sampleSecret.text(), paint::gold);
}

} // namespace

void Figure::paint(const QString &name, QPainter &painter, const QRectF &rect)
{
    drawPanel(painter, rect, 10, paint::sand);
    const Sketch sketch(painter, rect, {640, 200});
    if (name == "example")
        example(painter);
    else if (name == "counts")
        counts(painter);
    else if (name == "lives")
        lives(painter);
    else if (name == "pad")
        pad(painter);
}

void Figure::example(QPainter &painter)
{
    const QRectF top(140, 16, 260, 62);
    const QRectF bottom(140, 122, 260, 62);
    const Code guess{{1, 2, 5, 4}};
    const Counts earned = score(sampleSecret, guess).value_or(Counts{});
    caption(painter, {24, top.top(), 116, 62}, tr("Secret"), true);
    caption(painter, {24, bottom.top(), 116, 62}, tr("Guess"), true);
    const auto link = [&](int from, int to, const QPen &pen) {
        painter.setPen(pen);
        painter.drawLine(art::tilePlace(top, from).center(), art::tilePlace(bottom, to).center());
    };
    link(1, 1, QPen(paint::plum, 6));
    link(0, 2, QPen(paint::clay, 4, Qt::DotLine));
    secretRow(painter, top);
    art::tiles(painter, bottom, guess.text(), paint::paper);
    art::skull(painter, {418, 36, 52, 52});
    caption(painter, {480, 32, 150, 32}, Wording::dead(earned.muertos), true);
    caption(painter, {480, 60, 150, 32}, tr("the %1").arg(2));
    art::plaster(painter, {418, 112, 52, 52});
    caption(painter, {480, 108, 150, 32}, Wording::wounded(earned.heridos), true);
    caption(painter, {480, 136, 150, 32}, tr("the %1").arg(5));
}

void Figure::counts(QPainter &painter)
{
    qreal top = 14;
    for (const Code guess : {Code{{3, 7, 6, 9}}, Code{{1, 2, 3, 4}}, Code{{6, 2, 8, 5}}}) {
        const Counts earned = score(sampleSecret, guess).value_or(Counts{});
        art::tiles(painter, {16, top, 208, 52}, guess.text(), paint::paper);
        art::marks(painter, {236, top + 8, 156, 36}, earned, paint::ink);
        caption(painter, {400, top, 230, 52}, Wording::counts(earned));
        top += 60;
    }
}

void Figure::lives(QPainter &painter)
{
    for (int life = 0; life < startingLives; ++life) {
        const QRectF place(98 + life * 64, 22, 58, 58);
        if (life < startingLives - 1)
            art::heart(painter, place, paint::red);
        else
            art::brokenHeart(painter, place, paint::wood);
    }
    art::tiles(painter, {40, 112, 250, 62}, "3378", paint::paper);
    caption(painter, {306, 112, 320, 62}, Wording::counts({}), true);
}

void Figure::pad(QPainter &painter)
{
    const Sketch sketch(painter, {0, 0, 640, 200}, {640, 200});
    sketch.fill("R60 12 520 176 10", paint::paper);
    sketch.line("M60 56 L580 56 M60 100 L580 100 M60 144 L580 144", paint::sand, 2);
    for (int place = 0; place < codeLength; ++place) {
        for (int digit = 0; digit < digitCount; ++digit) {
            const QRectF cell(70 + digit * 50, 14 + place * 44, 50, 40);
            const bool isPinned = place == 1 && digit == 2;
            const bool isStruck = digit == 0 || digit == 7 || (place == 2 && digit == 6);
            art::note(painter, cell, QString::number(digit),
                      isPinned ? Mark::Pinned : (isStruck ? Mark::Struck : Mark::None),
                      themePalette(false));
        }
    }
}

void Figure::emblem(Mode mode, QDate today, QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect, {150, 80});
    const QRectF left(4, 8, 64, 64);
    const QRectF right(82, 8, 64, 64);
    switch (mode) {
    case Mode::Solo:
        art::marigold(painter, {12, 42, 34, 34});
        art::marigold(painter, {104, 42, 34, 34});
        art::sugarSkull(painter, {33, -2, 84, 84});
        break;
    case Mode::Duel:
        Avatar(Player{.avatar = 0, .colour = 0}).paint(painter, left);
        Avatar(Player{.avatar = 5, .colour = 1}).paint(painter, right);
        break;
    case Mode::Computer:
        Avatar(Player{.avatar = 0, .colour = 0}).paint(painter, left);
        Avatar::computer().paint(painter, right);
        break;
    case Mode::Thought:
        Avatar::computer().paint(painter, left);
        sketch.fill("R80 6 66 54 18 O80 64 6 O71 73 3.5", paint::gold);
        drawLine(painter, {80, 6, 66, 54}, "?", {40, paint::ink, true});
        break;
    case Mode::Daily:
        art::tile(painter, {41, 6, 68, 72}, {}, paint::paper);
        sketch.fill("R41 6 68 22 10 R41 18 68 10 0", paint::red);
        sketch.line("M58 3 L58 13 M92 3 L92 13", paint::wood, 5);
        drawLine(painter, {41, 28, 68, 44}, QString::number(today.day()), {34, paint::ink, true});
        break;
    case Mode::Practice:
        sketch.fill("O75 32 25 M60 48 L90 48 L86 62 L64 62 Z", paint::gold);
        sketch.fill("R64 64 22 12 5", paint::teal);
        sketch.line("M75 60 L75 40 L67 31 M75 40 L83 31", paint::clay, 3.5);
        sketch.line("M40 32 L30 32 M110 32 L120 32 M45 13 L37 7 M105 13 L113 7", paint::gold, 5);
        break;
    }
}

} // namespace sobremesa::muertos
