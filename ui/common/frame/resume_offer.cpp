#include "ui/common/frame/resume_offer.h"

#include "ui_resume_offer.h"
#include "ui_save_card.h"

#include <QEvent>
#include <QScrollBar>

namespace sobremesa {
namespace {

constexpr int cardsAtFirst = 12;

} // namespace

ResumeOffer::ResumeOffer(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ResumeOffer>()), m_shown(cardsAtFirst)
{
    m_ui->setupUi(this);
    hide();
    connect(m_ui->moreSaves, &QPushButton::clicked, this, [this] {
        m_shown += cardsAtFirst;
        layCards();
    });
}

ResumeOffer::~ResumeOffer() = default;

bool ResumeOffer::isRow() const
{
    return m_ui->saveCards->direction() == QBoxLayout::LeftToRight;
}

void ResumeOffer::setDirection(QBoxLayout::Direction direction)
{
    m_ui->saveCards->setDirection(direction);
    m_ui->run->setDirection(direction);
    m_ui->savesScroller->setVerticalScrollBarPolicy(isRow() ? Qt::ScrollBarAlwaysOff
                                                            : Qt::ScrollBarAsNeeded);
    m_ui->savesScroller->setHorizontalScrollBarPolicy(isRow() ? Qt::ScrollBarAsNeeded
                                                              : Qt::ScrollBarAlwaysOff);
    m_ui->savesTitle->setProperty("role", isRow() ? "heading" : "strong");
}

void ResumeOffer::setMatches(const QList<UnfinishedMatch> &matches)
{
    if (std::exchange(m_matches, matches) != matches)
        layCards();
}

QWidget *ResumeOffer::resumeButtonOf(PlayerId player) const
{
    const auto own = std::ranges::find_if(
        m_matches, [=](const UnfinishedMatch &match) { return match.begunBy.contains(player); });
    return own == m_matches.end()
               ? nullptr
               : findChildren<QPushButton *>("resume").value(own - m_matches.begin());
}

void ResumeOffer::layCards()
{
    for (QFrame *old : findChildren<QFrame *>("SaveCard")) {
        old->setParent(nullptr);
        old->deleteLater(); // One of its buttons may be what led here.
    }
    for (const UnfinishedMatch &match : m_matches.mid(0, m_shown))
        m_ui->saveCards->addWidget(newCard(match));
    m_ui->moreSaves->setVisible(m_matches.size() > m_shown);
    setVisible(!m_matches.isEmpty());
    QScrollArea &scroller = *m_ui->savesScroller;
    const int needed = m_ui->run->sizeHint().height();
    if (isRow()) {
        scroller.setFixedHeight(needed + scroller.horizontalScrollBar()->sizeHint().height() + 2);
        return;
    }
    // What it does not need is left to whatever is below it.
    scroller.setMaximumHeight(needed);
    setMaximumHeight(m_ui->savesTitle->sizeHint().height() + layout()->spacing() + needed);
}

QWidget *ResumeOffer::newCard(const UnfinishedMatch &match)
{
    auto *card = new QFrame(m_ui->savesRow);
    Ui::SaveCard ui{};
    ui.setupUi(card);
    ui.icon->setPainter(match.paintIcon);
    ui.icon->setVisible(match.paintIcon != nullptr);
    ui.resume->setProperty("role", isRow() ? "primary" : "strong");
    ui.game->setText(match.title);
    ui.people->setText(match.people);
    card->ensurePolished();
    setPlainToolTip(*card, match.whole);
    for (QPushButton *button : {ui.resume, ui.abandon})
        button->setAccessibleDescription(match.whole);
    if (isRow())
        ui.people->setMinimumWidth(
            std::max(ui.people->sizeHint().width(), ui.game->sizeHint().width()));
    connect(ui.resume, &QPushButton::clicked, this,
            [this, id = match.id] { emit resumeChosen(id); });
    connect(ui.abandon, &QPushButton::clicked, this,
            [this, id = match.id] { emit abandonChosen(id); });
    card->show();
    return card;
}

void ResumeOffer::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::FontChange) {
        m_ui->retranslateUi(this);
        layCards();
    }
    QWidget::changeEvent(event);
}

} // namespace sobremesa
