#pragma once

#include "ui/common/drawing.h"

#include <QAbstractButton>

namespace sobremesa::minesquad {

/// One of several illustrated choices: a level, with its name below, or a sapper, with a
/// description beside the portrait.
class ChoiceCard : public QAbstractButton
{
public:
    explicit ChoiceCard(QWidget *parent = nullptr);

    void setPicture(PaintFunction paint);
    void setDescription(const QString &description);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintPicture(QPainter &painter, const QRect &area);
    void paintDescribed(QPainter &painter, const QRect &inside);
    void paintCaptioned(QPainter &painter, const QRect &inside);
    void paintTick(QPainter &painter) const;

    PaintFunction m_paint;
    QString m_description;
};

} // namespace sobremesa::minesquad
