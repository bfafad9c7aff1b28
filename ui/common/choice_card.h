#pragma once

#include "ui/common/drawing.h"

#include <QAbstractButton>

namespace sobremesa {

/// One of several illustrated choices: a picture with its text below, or with its text and a
/// description beside it.
class ChoiceCard : public QAbstractButton
{
    Q_OBJECT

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

} // namespace sobremesa
