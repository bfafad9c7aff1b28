#include "ui/minesquad/pointers.h"

#include <cmath>

namespace sobremesa::minesquad {

Pointers::Pointers(const Hint &hint)
    : m_proof(hint.proof.lastStep),
      m_earlierProof(hint.proof.numbers),
      m_arrow(hint.cell),
      m_warns(hint.kind == Hint::Kind::Mine)
{
    (m_warns ? m_mines : m_safe).push_back(hint.cell);
}

Pointers::Pointers(const Inquest &inquest)
    : m_safe(inquest.safe),
      m_mines(inquest.mines),
      m_proof(inquest.proof),
      m_arrow(inquest.slip),
      m_warns(true)
{}

void Pointers::paintOnTheGround(Canvas &canvas) const
{
    for (const Cell cell : m_safe)
        canvas.outline(cell == m_arrow ? Outline::Safe : Outline::Tick, cell);
    for (const Cell cell : m_mines) {
        if (canvas.view.tiles[cell].mark == Mark::None)
            canvas.draw({"mine"}, placeOf(cell), 0.6);
        canvas.outline(Outline::Mine, cell);
    }
}

void Pointers::paintOverAll(Canvas &canvas) const
{
    const Walker &sapper = canvas.view.sapper;
    for (const auto &[cells, outline] : {std::pair(&m_earlierProof, Outline::ProvingEarlier),
                                         std::pair(&m_proof, Outline::Proving)}) {
        for (const Cell number : *cells) {
            canvas.outline(outline, number);
            if (number == sapper.cell && !sapper.isWalking())
                canvas.tag(number);
        }
    }
    if (m_arrow)
        paintArrow(canvas, *m_arrow);
}

/// It hangs over the cell, or waits at the edge of the sight on the way to it.
void Pointers::paintArrow(Canvas &canvas, Cell cell) const
{
    const QPointF place = placeOf(cell);
    const Camera &camera = canvas.frame.camera;
    const QPointF first = QPointF(camera.origin) / camera.cellSide();
    const QSizeF sight = QSizeF(camera.size) / camera.cellSide() - QSizeF(1, 1);
    const QPointF edge(qBound(first.x(), place.x(), first.x() + std::max(sight.width(), 0.0)),
                       qBound(first.y(), place.y(), first.y() + std::max(sight.height(), 0.0)));
    const QPointF beyond = place - edge;
    Direction way = beyond.y() < 0 ? Direction::Up : Direction::Down;
    if (std::abs(beyond.x()) > std::abs(beyond.y()))
        way = beyond.x() < 0 ? Direction::Left : Direction::Right;
    const bool isInSight = beyond.manhattanLength() < 0.5;
    const qreal bob = canvas.beat(20, 2) / 16.0;
    canvas.draw({"arrow", static_cast<int>(isInSight ? Direction::Down : way), m_warns ? 1 : 0},
                isInSight ? place - QPointF(0, 0.5 + bob) : edge);
}

} // namespace sobremesa::minesquad
