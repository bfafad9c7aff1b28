#include "ui/shell/home/game_card.h"

#include <QEvent>
#include <QVBoxLayout>

namespace sobremesa {

GameCard::GameCard(const GameModule &game, QWidget *parent) : QAbstractButton(parent), m_game(game)
{
    setObjectName(game.rules.id + "Card");
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    m_cover->setMinimumHeight(70);
    m_cover->setPainter(game.paintCover);
    m_cover->setCacheName(game.rules.id);
    m_title->setProperty("role", "heading");
    m_seats->setProperty("role", "quiet");
    m_tagline->setWordWrap(true);
    m_tagline->setAlignment(Qt::AlignTop);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(11, 11, 11, 11);
    column->setSpacing(4);
    column->addWidget(m_cover, 1);
    column->addSpacing(4);
    for (QLabel *label : {m_title, m_tagline, m_seats})
        column->addWidget(label);
}

void GameCard::retranslate()
{
    const GameTexts texts = m_game.texts();
    setText(texts.title);
    setAccessibleDescription(texts.tagline);
    m_title->setText(texts.title);
    m_tagline->setText(texts.tagline);
    m_seats->setText(texts.seats);
}

bool GameCard::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitTagline();
    return QAbstractButton::event(event);
}

void GameCard::fitTagline()
{
    // The same room on every card, so that the pictures line up.
    int tallest = 0;
    for (const GameCard *card : parentWidget()->findChildren<GameCard *>()) {
        tallest = std::max(tallest, fontMetrics()
                                        .boundingRect(0, 0, m_tagline->width(), 0, Qt::TextWordWrap,
                                                      card->m_tagline->text())
                                        .height());
    }
    m_tagline->setFixedHeight(tallest + 2);
}

void GameCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const bool lit = underMouse() || hasFocus();
    drawPanel(painter, rect(), 16, isDown() ? palette().alternateBase() : palette().base(),
              lit ? QPen(palette().highlight(), 2) : QPen(palette().mid(), 1));
}

} // namespace sobremesa
