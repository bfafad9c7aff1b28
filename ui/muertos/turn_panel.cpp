#include "ui/muertos/turn_panel.h"

#include "ui/muertos/figures.h"
#include "ui/muertos/remarks.h"
#include "ui/muertos/wording.h"
#include "ui_turn_panel.h"

#include <QKeyEvent>

namespace sobremesa::muertos {

TurnPanel::TurnPanel(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::MuertosTurn>())
{
    m_ui->setupUi(this);
    m_ui->reminder->setPainter(
        [](QPainter &painter, const QRectF &rect) { Figure::paint("example", painter, rect); });
    connect(m_ui->keypad, &Keypad::typed, m_ui->entry, &QLineEdit::insert);
    connect(m_ui->erase, &QPushButton::clicked, m_ui->entry, &QLineEdit::backspace);
    connect(m_ui->send, &QPushButton::clicked, this, &TurnPanel::send);
    connect(m_ui->retract, &QPushButton::clicked, this, [this] { emit commanded(Retract{}); });
    connect(m_ui->pad, &ScratchPad::edited, this, [this] { emit padEdited(m_ui->pad->pad()); });
    connect(m_ui->entry, &QLineEdit::textEdited, this, [this] {
        m_complaint = {};
        showPrompt();
        emit edited();
    });
}

TurnPanel::~TurnPanel() = default;

void TurnPanel::showTurn(const SeatView &view, const Mover &mover, bool isWatching)
{
    m_view = view;
    // A guess may be typed while the computer thinks.
    m_typist = {mover.isComputer && view.attacks.size() > 1 ? 1 - view.turn.index
                                                            : view.turn.index};
    const Phase phase = m_view.phase;
    const bool isAtOdds = phase == Phase::Contradicted || phase == Phase::Correcting;
    m_ui->retranslateUi(this);
    m_prompt = promptFor(mover);
    showPrompt();

    if (phase == Phase::ChoosingSecrets) {
        m_ui->entry->setKind(DigitEntry::Kind::Masked);
        m_ui->entry->setAccessibleName(tr("Secret for your rival"));
    } else if (m_view.isThoughtOf && !isAtOdds) {
        m_ui->entry->setKind(DigitEntry::Kind::Counts);
        m_ui->entry->setAccessibleName(tr("Dead, then wounded"));
    } else {
        m_ui->entry->setKind(DigitEntry::Kind::Number);
        m_ui->entry->setAccessibleName(isAtOdds ? tr("Your number") : tr("Your guess"));
    }
    if (m_view.named)
        m_ui->entry->setText(m_view.named->text());
    for (QWidget *input : std::initializer_list<QWidget *>{m_ui->entry, m_ui->keypad, m_ui->erase})
        input->setEnabled(!isWatching && phase != Phase::Correcting);
    m_ui->send->setText(actionText());
    // A guess may be sent ahead of its turn, but no answer ahead of its question.
    m_ui->send->setEnabled(!isWatching && !(m_view.isThoughtOf && mover.isComputer));
    m_ui->retract->setText(phase == Phase::Correcting ? tr("That was not my number")
                                                      : tr("Change my last answer"));
    m_ui->retract->setVisible(isAtOdds && !isWatching);
    m_ui->reminder->setVisible(m_view.isThoughtOf);
    m_ui->pad->setVisible(!m_view.isThoughtOf);
    m_ui->pad->setEnabled(!isWatching);
    m_ui->padTitle->setVisible(!m_view.isThoughtOf);
}

QString TurnPanel::promptFor(const Mover &mover) const
{
    if (mover.isComputer)
        return tr("The computer is thinking…");
    switch (m_view.phase) {
    case Phase::ChoosingSecrets:
        return tr("%1, type the secret that your rival must find.").arg(mover.name);
    case Phase::Answering:
        return tr("Is it %1? Type how many are dead, then how many are wounded.")
            .arg(m_view.asked.value_or(Code{}).text());
    case Phase::Contradicted:
        return tr("Those answers contradict each other. What was your number?");
    case Phase::Correcting:
        return tr("For your number, answer %1 should be: %2.")
            .arg(QString::number(firstWrongAnswer() + 1),
                 Wording::counts(m_view.correctionOf(firstWrongAnswer())));
    default:
        break;
    }
    if (std::ranges::any_of(m_view.attacks, &Attack::solved))
        return tr("%1, your rival has it. One last guess to draw!").arg(mover.name);
    if (m_view.options.hasTwoSeats())
        return tr("%1, it is your turn.").arg(mover.name);
    return m_view.attacks.front().lives() == 1 ? tr("This is your last life!")
                                               : tr("Type four different digits.");
}

QString TurnPanel::actionText() const
{
    switch (m_view.phase) {
    case Phase::ChoosingSecrets:
        return tr("Hide it");
    case Phase::Contradicted:
        return tr("Check my answers");
    case Phase::Correcting:
        return tr("Correct answer %1").arg(firstWrongAnswer() + 1);
    default:
        return m_view.isThoughtOf ? tr("Answer") : tr("Try it");
    }
}

int TurnPanel::firstWrongAnswer() const
{
    return firstAgainst(m_view.attacks.front().attempts, m_view.named.value_or(Code{})).value_or(0);
}

void TurnPanel::showPrompt()
{
    const QString note = m_complaint ? m_complaint() : warning();
    const bool isAlarming = !note.isEmpty() || m_view.phase == Phase::Contradicted;
    m_ui->prompt->setText(note.isEmpty() ? m_prompt : note);
    m_ui->entry->setTried(warning() == Remarks::repeatedGuess());
    m_ui->prompt->setForegroundRole(isAlarming ? QPalette::Highlight : QPalette::WindowText);
}

QString TurnPanel::warning() const
{
    if (m_view.phase != Phase::Guessing || m_view.isThoughtOf ||
        m_typist.index >= std::ssize(m_view.attacks))
        return {};
    return Remarks::onTyped(typed(), m_view.attacks[m_typist.index].attempts);
}

void TurnPanel::setPad(const Pad &pad)
{
    m_ui->pad->setPad(pad);
}

QString TurnPanel::prompt() const
{
    return m_ui->prompt->text();
}

QString TurnPanel::typed() const
{
    return m_ui->entry->text();
}

void TurnPanel::setTyped(const QString &text)
{
    m_ui->entry->setText(text);
    m_complaint = {};
    showPrompt();
}

bool TurnPanel::takeKey(QKeyEvent *event)
{
    const bool isDigit = event->text().size() == 1 && event->text().front().isDigit();
    const bool isForTiles =
        isDigit || event->key() == Qt::Key_Backspace || event->matches(QKeySequence::Paste);
    if (!isForTiles || !m_ui->entry->isVisible() || !m_ui->entry->isEnabled() ||
        m_ui->entry->hasFocus())
        return false;
    m_ui->entry->setFocus();
    // Not sent through the application, which would hand an unused key back to the page.
    m_ui->entry->event(event);
    return true;
}

void TurnPanel::takeFocus()
{
    if (m_ui->entry->isEnabled())
        m_ui->entry->setFocus();
    else
        m_ui->send->setFocus();
}

void TurnPanel::complain(const Phrase &why, int shakeMilliseconds)
{
    m_complaint = why;
    showPrompt();
    m_ui->entry->shake(shakeMilliseconds);
    // What is only unfinished can be typed on; anything else is replaced by the next key.
    if (typed().size() >= (m_view.phase == Phase::Answering ? 2 : codeLength) ||
        parseCode(typed()) == std::variant<Code, Typo>(Typo::NotDigits))
        m_ui->entry->selectAll();
}

void TurnPanel::send()
{
    if (m_view.phase == Phase::Correcting) {
        emit commanded(Correct{firstWrongAnswer()});
    } else if (m_view.phase == Phase::Answering) {
        if (const auto counts = parseCounts(typed()))
            emit commanded(Answer{*counts});
        else
            emit mistyped([] { return tr("Type two digits: the dead, then the wounded."); });
    } else if (const auto parsed = parseCode(typed()); std::holds_alternative<Typo>(parsed)) {
        emit mistyped([typo = std::get<Typo>(parsed)] { return Wording::typo(typo); });
    } else if (m_view.phase == Phase::Guessing) {
        emit commanded(Guess{std::get<Code>(parsed)});
    } else {
        emit commanded(ChooseSecret{std::get<Code>(parsed)});
    }
}

} // namespace sobremesa::muertos
