#include "ui/monopolio/pictures.h"

#include "core/monopolio/negocios/view.h"
#include "core/monopolio/wording.h"
#include "ui/common/theme.h"
#include "ui/monopolio/art.h"
#include "ui/monopolio/route_card.h"
#include "ui/monopolio/square_art.h"

#include <cmath>

namespace sobremesa::monopolio::pictures {
namespace {

void squaresFigure(QPainter &painter)
{
    for (int i = 0; i < 5; ++i)
        paintSquare(painter, QRectF(14 + 123 * i, 36, 120, 128), {i + 1});
}

void tokensFigure(QPainter &painter)
{
    for (int seat = 0; seat < playerCount; ++seat) {
        const qreal left = 16 + 154 * seat;
        art::token(painter, {left + 35, 14, 76, 76}, {seat});
        drawLine(painter, {left, 94, 146, 24}, Wording::player({seat}), {17, paint::paper, true});
        drawPanel(painter, {left, 128, 146, 56}, 8, paint::paper);
        int owned = 0;
        for (Square square{1}; square.number <= squareCount; ++square.number) {
            if (!square.isProperty() || square.owner() != Seat{seat})
                continue;
            const qreal x = left + 3 + 28 * owned++;
            art::place(painter, {x + 1, 133, 26, 26}, square);
            drawLine(painter, {x, 161, 28, 20}, QString::number(square.number),
                     {14, paint::ink, true});
        }
    }
}

void turnFigure(QPainter &painter, const Sketch &sketch)
{
    constexpr int rentDie = 4;
    art::die(painter, {18, 72, 56, 56}, 2, art::DieKind::Move, -8);
    art::die(painter, {84, 72, 56, 56}, 4, art::DieKind::Move, 10);
    paintSquare(painter, {196, 40, 116, 120}, {7});
    art::token(painter, {186, 60, 48, 48}, {0});
    art::die(painter, {368, 72, 56, 56}, rentDie, art::DieKind::Rent, -6);
    art::token(painter, {450, 74, 52, 52}, {0});
    art::token(painter, {574, 74, 52, 52}, Square{7}.owner());
    sketch.line(
        "M152 100 L176 100 M168 91 L177 100 L168 109 M326 100 L352 100 M344 91 L353 100 L344 "
        "109 M512 100 L564 100 M556 91 L565 100 L556 109",
        paint::paper, 4);
    drawLine(painter, {498, 58, 80, 30}, Wording::money(rentDie * Options{}.rentPerPip),
             {22, paint::paper, true});
}

void inflationFigure(QPainter &painter)
{
    for (int step = 0; step < 5; ++step) {
        const qreal left = 20 + 122 * step;
        const int coins = 1 << step;
        for (int coin = 0; coin < coins; ++coin) {
            const int row = coin / 4;
            art::coin(painter, QRectF(left + 56 - 13 * std::min(coins, 4) + 26 * (coin % 4),
                                      96 - 26 * row, 26, 26));
        }
        drawLine(painter, {left, 128, 112, 32}, QString("×%1").arg(coins),
                 {26, paint::paper, true});
        drawLine(painter, {left, 162, 112, 24},
                 QString("%1–%2").arg(step * inflationPeriod + 1).arg((step + 1) * inflationPeriod),
                 {17, paint::paper});
    }
}

void routesFigure(QPainter &painter)
{
    negocios::View view{openingView(negocios::figures), {}, {5, 3, 2}};
    view.deeds[5] = {0, 1};
    view.deeds[8] = {1, 1};
    qreal left = 14;
    for (const negocios::Route &route : negocios::routesOf(view)) {
        const auto [first, second] = negocios::movingDice(view.dice, route.spareDie);
        art::die(painter, {left, 40, 36, 36}, first, art::DieKind::Move);
        art::die(painter, {left, 80, 36, 36}, second, art::DieKind::Move);
        art::die(painter, {left + 3, 130, 30, 30}, route.spareDie, art::DieKind::Rent);
        const QRectF rect(left + 52, 32, 130, 130);
        const Deed deed = view.deedOf(route.to);
        paintSquare(painter, rect, route.to, deed, negocios::rentOf(view, deed));
        paintMark(painter, rect, RouteCard::markOf(route, false));
        left += 210;
    }
}

} // namespace

void icon(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill("R2 2 96 96 20", paint::felt);
    art::coin(painter, {44, 42, 48, 48});
    art::die(painter, {13, 13, 52, 52}, 5, art::DieKind::Move, -12);
}

void cover(QPainter &painter, const QRectF &rect)
{
    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
    QRadialGradient felt(rect.center(), std::max(rect.width(), rect.height()) / 1.4);
    felt.setColorAt(0, paint::felt.lighter(135));
    felt.setColorAt(1, paint::felt.darker(120));
    painter.fillRect(rect, felt);

    // Streets of squares run aslant, and the dice fall in the open one between them.
    const qreal side = std::max(std::min(rect.width() / 3.8, rect.height() / 2.0), 44.0);
    const int reach = static_cast<int>(std::hypot(rect.width(), rect.height()) / side / 2) + 1;
    const QRectF onDevice = painter.transform().mapRect(rect.adjusted(-2, -2, 2, 2));
    painter.translate(rect.center());
    painter.rotate(-9);
    painter.scale(side / 100, side / 100);
    const qreal lift = rect.height() < 3 * side ? 0 : 50;
    const QPolygonF inSight = painter.transform().inverted().map(QPolygonF(onDevice));
    for (int row = -reach; row <= reach; ++row) {
        const qreal top = 104 * row - 96 + lift + (row > 0 ? 6 : 0) - (lift > 0 ? 104 : 0);
        for (int column = -reach; column <= reach && row != 1; ++column) {
            const int index = ((column + 5 * row + 2) % squareCount + squareCount) % squareCount;
            if (const QRectF place(104 * column - 50, top, 100, 100); inSight.intersects(place))
                paintSquare(painter, place, {index + 1});
        }
    }
    painter.translate(0, lift > 0 ? -54 : 0);
    art::token(painter, {-88, -62, 42, 42}, {2});
    art::token(painter, {124, -62, 42, 42}, {3});
    painter.translate(0, -6);
    art::token(painter, {-142, 32, 54, 54}, {0});
    art::die(painter, {-72, 30, 58, 58}, 5, art::DieKind::Move, -10);
    art::die(painter, {-2, 26, 58, 58}, 3, art::DieKind::Move, 22);
    art::coin(painter, {66, 56, 34, 34});
    art::coin(painter, {82, 36, 34, 34});
    art::token(painter, {124, 36, 54, 54}, {1});
    painter.restore();
}

void figure(const QString &name, QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect, {640, 200});
    sketch.fill("R0 0 640 200 14", paint::felt);
    if (name == "squares")
        squaresFigure(painter);
    else if (name == "tokens")
        tokensFigure(painter);
    else if (name == "turn")
        turnFigure(painter, sketch);
    else if (name == "inflation")
        inflationFigure(painter);
    else if (name == "routes")
        routesFigure(painter);
}

} // namespace sobremesa::monopolio::pictures
