#pragma once

#include "ui/minesquad/actors.h"
#include "ui/minesquad/ground.h"
#include "ui/minesquad/steering.h"

#include <QGraphicsView>

namespace sobremesa::minesquad {

/// The field, through a camera that follows the sapper. Its scene has one item for the ground and
/// one for the actors, and its transform is left alone: the art is scaled beforehand.
class FieldView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit FieldView(QWidget *parent = nullptr);

    /// The view, which may be null, must live until it is replaced.
    void setView(const View *view);
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }
    void showEffectOf(const Event &event);
    [[nodiscard]] Actors &actors() { return m_actors; }

    /// Asks for a frame, so many ticks after the view's latest.
    void showFrame(qreal ticksLater);

    /// The camera then leaves the sapper, and follows drags, the wheel and lookAt().
    void setBrowsing(bool isBrowsing);
    void lookAt(QPointF place);
    void scrollBy(QPointF cells);

    /// In the viewport's coordinates.
    [[nodiscard]] QRectF rectOf(Cell cell) const;

signals:
    void clicked(const sobremesa::minesquad::Click &click);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    [[nodiscard]] Camera cameraFor(QSize pixels) const;
    [[nodiscard]] Camera camera() const;
    [[nodiscard]] QPointF placeAt(QPointF point) const;

    const View *m_view = nullptr;
    std::unique_ptr<Ground> m_ground;
    Actors m_actors;
    QPointF m_centre;
    qreal m_time = 0;
    int m_shakesUntil = 0;
    bool m_reducedMotion = false;
    bool m_isBrowsing = false;
    QPointF m_grabbed;
};

} // namespace sobremesa::minesquad
