#pragma once

#include "core/minesquad/setup.h"
#include "ui/common/motion.h"
#include "ui/minesquad/ground.h"

#include <QLabel>

namespace sobremesa::minesquad {

/// The campaign's ending: the sappers walk into the village, its people come out, and the medals
/// and figures are read out. A label for screen readers, but drawn.
class Finale : public QLabel
{
    Q_OBJECT

public:
    explicit Finale(QWidget *parent = nullptr);

    /// Of the last level, cleared.
    void describe(const View &view);
    /// From its beginning. With no length, it stands at its end.
    void play(int milliseconds) { m_motion.start(milliseconds); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void paintVillage(QPainter &painter, const QRect &area);
    void paintMedals(QPainter &painter, const QRectF &area) const;
    void paintFigures(QPainter &painter, const QRectF &area) const;
    /// How far that part of the scene has come, from 0 to 1.
    [[nodiscard]] qreal between(qreal from, qreal to) const;

    Motion m_motion{this};
    std::unique_ptr<Ground> m_ground;
    Sapper m_sapper = Sapper::Blaze;
    int m_medals = 0;
    QList<std::pair<QString, QString>> m_figures;
};

} // namespace sobremesa::minesquad
