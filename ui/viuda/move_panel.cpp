#include "ui/viuda/move_panel.h"

#include "ui/viuda/wording.h"
#include "ui_move_panel.h"

#include <QEvent>

namespace sobremesa::viuda {

MovePanel::MovePanel(QWidget *parent) : QFrame(parent), m_ui(std::make_unique<Ui::MovePanel>())
{
    m_ui->setupUi(this);
    for (const Control &control : controls())
        connect(control.button, &QPushButton::clicked, this, [=, this] { use(control.button); });
    connect(m_ui->next, &QPushButton::clicked, this, &MovePanel::nextChosen);
    connect(m_ui->skip, &QPushButton::clicked, this, &MovePanel::skipChosen);
    connect(m_ui->hideCards, &QPushButton::clicked, this, &MovePanel::hideChosen);
    connect(m_ui->takeBack, &QPushButton::clicked, this, &MovePanel::takeBackChosen);
    connect(m_ui->review, &QPushButton::clicked, this, &MovePanel::reviewChosen);
    connect(m_ui->toResult, &QPushButton::clicked, this, &MovePanel::resultChosen);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->installEventFilter(this);
}

MovePanel::~MovePanel() = default;

void MovePanel::retranslate()
{
    m_ui->retranslateUi(this);
}

QList<MovePanel::Control> MovePanel::controls() const
{
    const bool knocks = m_ui->thenKnock->isChecked() && m_ui->thenKnock->isEnabled();
    Swap swap = m_now.choice.value_or(Swap{});
    swap.thenKnock = knocks;
    return {{m_ui->take, tr("W", "key: take the widow"),
             tr("Your five cards go face up in the middle."), TakeWidow{}},
            {m_ui->swap, tr("S", "key: swap"), tr("Swap the two chosen cards."), swap},
            {m_ui->swapAll, tr("A", "key: swap all five"),
             tr("Trade your whole hand for the cards in the middle."), SwapAll{knocks}},
            {m_ui->pass, tr("P", "key: pass"), tr("Keep your cards as they are."), Pass{}},
            {m_ui->knock, tr("K", "key: knock"),
             m_now.table.setup.freeLastTurn
                 ? tr("Your hand is fixed, and everyone else has one last turn.")
                 : tr("Your hand is fixed, and everyone else must swap one card."),
             Knock{}},
            {m_ui->hint, tr("H", "key: hint"),
             tr("A hint keeps this match off the leaderboards for you."), std::nullopt}};
}

QString MovePanel::obstacle(const Control &control) const
{
    if (!m_now.table.isPlaying())
        return Wording::refusal(Refusal::RoundOver);
    if (!m_now.awaitsPerson)
        return m_now.viewpoint.isCurtained ? tr("Show your cards first.")
                                           : tr("It is not your turn yet.");
    if (const auto refusal = control.command ? check(m_now.table, *control.command) : std::nullopt)
        return Wording::refusal(*refusal);
    if (control.button == m_ui->swap && !m_now.choice)
        return tr("First choose one of your cards and one in the middle.");
    return {};
}

void MovePanel::showSituation(const Situation &situation)
{
    m_now = situation;
    const Table &table = m_now.table;
    const bool isOrdered = m_now.viewpoint.beat == Beat::HandsOrdered;
    const bool isFaceDown = table.phase == Phase::FaceDown;
    const bool isLooking = m_now.viewpoint.linger == Viewpoint::Linger::UntilHidden;
    m_ui->moves->setVisible(m_now.canAct && !isOrdered && m_now.hasOwnSeats && !isLooking);
    m_ui->hideCards->setVisible(isLooking);
    m_ui->takeBack->setVisible(m_now.isSomeoneAway);
    m_ui->review->setVisible(m_now.canReview);
    m_ui->hint->setVisible(!m_now.guidedNext);
    m_ui->take->setVisible(isFaceDown);
    m_ui->swap->setVisible(!isFaceDown);
    m_ui->swapAll->setVisible(table.setup.wholeHandSwap);
    m_ui->thenKnock->setVisible(table.setup.knockAfterSwap);
    const Control knocking{.command = Swap{.thenKnock = true}};
    m_ui->thenKnock->setEnabled(obstacle(knocking).isEmpty());
    m_ui->thenKnock->setToolTip(obstacle(knocking));
    for (const Control &control : controls()) {
        const QString why = obstacle(control);
        control.button->setEnabled(why.isEmpty());
        control.button->setToolTip(
            why.isEmpty() ? tr("%1 (Key: %2)").arg(control.purpose, control.key) : why);
        if (control.button->accessibleDescription() != control.button->toolTip())
            control.button->setAccessibleDescription(control.button->toolTip());
    }
    m_ui->next->setText(
        m_now.guidedNext.value_or(m_now.hasPeople ? tr("Next round") : tr("Keep watching")));
    m_ui->next->setVisible(m_now.canAct && isOrdered && table.phase == Phase::Showdown);
    m_ui->skip->setVisible(m_now.canAct && !m_now.hasPeople && table.phase != Phase::Over &&
                           (isOrdered || m_now.viewpoint.showsAllHands || m_now.isSomeoneAway));
    m_ui->toResult->setVisible(isOrdered && table.phase == Phase::Over);
}

void MovePanel::showPrompt(const Prompt &prompt)
{
    m_ui->heading->setText(prompt.heading);
    m_ui->detail->setText(prompt.detail);
    // Room for the usual text, so that the log does not jump with every turn.
    m_ui->detail->setMinimumHeight(3 * fontMetrics().lineSpacing());
}

void MovePanel::suggest(const Command &command)
{
    const auto *swap = std::get_if<Swap>(&command);
    const auto *all = std::get_if<SwapAll>(&command);
    m_ui->thenKnock->setChecked((swap != nullptr && swap->thenKnock) ||
                                (all != nullptr && all->thenKnock));
    for (const Control &control : controls()) {
        if (control.command == command)
            control.button->setFocus();
    }
}

void MovePanel::forgetKnock()
{
    m_ui->thenKnock->setChecked(false);
}

bool MovePanel::offersMoves() const
{
    return m_ui->moves->isVisible();
}

void MovePanel::swapChosenCards()
{
    use(m_ui->swap);
}

bool MovePanel::takeKey(const QString &key)
{
    const QList<Control> all = controls();
    const auto control = std::ranges::find_if(
        all, [&](const Control &one) { return one.key.compare(key, Qt::CaseInsensitive) == 0; });
    if (control != all.end())
        use(control->button);
    return control != all.end();
}

void MovePanel::use(QPushButton *button)
{
    const QList<Control> all = controls();
    const Control &control = *std::ranges::find(all, button, &Control::button);
    if (const QString why = obstacle(control); !why.isEmpty())
        emit obstructed(why);
    else if (control.command)
        emit commanded(*control.command);
    else
        emit hintChosen();
}

bool MovePanel::eventFilter(QObject *watched, QEvent *event)
{
    // The second click of a pair would land on whichever button has taken the first one's place.
    if (event->type() == QEvent::MouseButtonDblClick)
        return true;
    auto *button = qobject_cast<QPushButton *>(watched);
    if (event->type() == QEvent::MouseButtonPress && button != nullptr && !button->isEnabled()) {
        use(button);
        return true;
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace sobremesa::viuda
