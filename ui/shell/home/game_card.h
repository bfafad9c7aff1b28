#pragma once

#include "ui/common/game_module.h"
#include "ui/common/picture.h"

#include <QAbstractButton>
#include <QLabel>

namespace sobremesa {

/// A game on the home tab: its picture, its name and what it is, as one large button.
class GameCard : public QAbstractButton
{
    Q_OBJECT

public:
    GameCard(const GameModule &game, QWidget *parent);

    void retranslate();
    [[nodiscard]] QSize sizeHint() const override { return {300, 40 * fontMetrics().height()}; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void fitTagline();

    const GameModule &m_game;
    Picture *m_cover = new Picture(this);
    QLabel *m_title = new QLabel(this);
    QLabel *m_tagline = new QLabel(this);
    QLabel *m_seats = new QLabel(this);
};

} // namespace sobremesa
