// How a ViudaPage turns buttons and keys into commands, and says why when it cannot.
#include "core/viuda/rules.h"
#include "ui/viuda/viuda_page.h"
#include "ui/viuda/wording.h"
#include "ui_viuda_page.h"

namespace sobremesa::viuda {

QList<ViudaPage::Control> ViudaPage::controls() const
{
    const bool knocks = m_ui->thenKnock->isChecked() && m_ui->thenKnock->isEnabled();
    Swap swap = m_ui->table->choice().value_or(Swap{});
    swap.thenKnock = knocks;
    return {{m_ui->take, tr("W", "key: take the widow"),
             tr("Your five cards go face up in the middle."), TakeWidow{}},
            {m_ui->swap, tr("S", "key: swap"), tr("Swap the two chosen cards."), swap},
            {m_ui->swapAll, tr("A", "key: swap all five"),
             tr("Trade your whole hand for the cards in the middle."), SwapAll{knocks}},
            {m_ui->pass, tr("P", "key: pass"), tr("Keep your cards as they are."), Pass{}},
            {m_ui->knock, tr("K", "key: knock"),
             tr("Your hand is fixed, and everyone else must swap one card."), Knock{}},
            {m_ui->hint, tr("H", "key: hint"), tr("A match with hints stays off the leaderboard."),
             std::nullopt}};
}

QString ViudaPage::obstacle(const Control &control) const
{
    if (!match()->table().isPlaying())
        return ViudaWords::refusal(Refusal::RoundOver);
    if (!m_director.awaitsPerson())
        return m_director.viewpoint().isCurtained ? tr("Show your cards first.")
                                                  : tr("It is not your turn yet.");
    if (const auto refusal =
            control.command ? check(match()->table(), *control.command) : std::nullopt)
        return ViudaWords::refusal(*refusal);
    if (control.button == m_ui->swap && !m_ui->table->choice())
        return tr("First choose one of your cards and one in the middle.");
    return {};
}

void ViudaPage::use(QPushButton *button)
{
    const QList<Control> all = controls();
    const Control &control = *std::ranges::find(all, button, &Control::button);
    if (const QString why = obstacle(control); !why.isEmpty()) {
        explain(why);
        return;
    }
    m_ui->showChart->setChecked(false);
    if (!control.command) {
        m_director.askForHint();
        return;
    }
    m_ui->table->clearChoice();
    match()->play(*control.command);
}

void ViudaPage::explain(const QString &why)
{
    m_explanation = why;
    showPrompt();
    play(Sound::Refuse);
    announce(why);
}

void ViudaPage::showHint(const Advice &advice)
{
    const auto *swap = std::get_if<Swap>(&advice.command);
    const auto *all = std::get_if<SwapAll>(&advice.command);
    m_ui->table->setChoice(swap != nullptr ? swap->give : Face(),
                           swap != nullptr ? swap->take : Face());
    m_ui->thenKnock->setChecked((swap != nullptr && swap->thenKnock) ||
                                (all != nullptr && all->thenKnock));
    m_hint = advice;
    showPrompt();
    for (const Control &control : controls()) {
        if (control.command == advice.command)
            control.button->setFocus();
    }
    announce(m_ui->detail->text());
}

void ViudaPage::keyPressEvent(QKeyEvent *event)
{
    const bool isPlain =
        (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) == 0;
    if (match() == nullptr || !isPlain || !handleKey(*event))
        GamePage::keyPressEvent(event);
}

bool ViudaPage::handleKey(const QKeyEvent &event)
{
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (event.key() == Qt::Key_Escape && m_ui->showChart->isChecked()) {
        m_ui->showChart->setChecked(false);
        return true;
    }
    if (isWatching())
        return false;
    if (event.isAutoRepeat())
        return true;
    if (isEnter)
        return handleEnter();
    if (!m_ui->moves->isVisible())
        return false;
    const int digit = event.text().toInt();
    if (event.key() == Qt::Key_Escape)
        m_ui->table->setChoice({}, {});
    else if (digit >= 1 && digit <= handSize)
        m_ui->table->choosePlace(digit - 1);
    for (const Control &control : controls()) {
        if (control.key.compare(event.text(), Qt::CaseInsensitive) == 0) {
            use(control.button);
            return true;
        }
    }
    return event.key() == Qt::Key_Escape || digit > 0;
}

/// False where Enter means what it does on any page: the button in focus, or the primary one.
bool ViudaPage::handleEnter()
{
    auto *focused = qobject_cast<QAbstractButton *>(focusWidget());
    const bool isOnCard = qobject_cast<CardButton *>(focused) != nullptr;
    if (isOnCard && !match()->table().isPlaying()) {
        if (m_ui->table->scene().isOrdered())
            return false;
        m_director.hurry();
    } else if (isOnCard && m_ui->table->choice()) {
        use(m_ui->swap);
    } else if (focused != nullptr && focused->isCheckable() && focused != m_ui->thenKnock) {
        focused->click();
    } else {
        return false;
    }
    return true;
}

bool ViudaPage::eventFilter(QObject *watched, QEvent *event)
{
    // The second click of a pair would land on whichever button has taken the first one's place.
    if (event->type() == QEvent::MouseButtonDblClick)
        return true;
    auto *button = qobject_cast<QPushButton *>(watched);
    if (event->type() == QEvent::MouseButtonPress && button != nullptr && !button->isEnabled()) {
        use(button);
        return true;
    }
    return GamePage::eventFilter(watched, event);
}

} // namespace sobremesa::viuda
