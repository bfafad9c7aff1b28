#include "ui/muertos/coach_panel.h"

#include "ui/muertos/figures.h"
#include "ui/muertos/wording.h"
#include "ui_coach_panel.h"

namespace sobremesa::muertos {

CoachPanel::CoachPanel(QWidget *parent) : QFrame(parent), m_ui(std::make_unique<Ui::MuertosCoach>())
{
    m_ui->setupUi(this);
    m_ui->bulb->setPainter([](QPainter &painter, const QRectF &rect) {
        Figure::emblem(Mode::Practice, {}, painter, rect);
    });
    connect(m_ui->suggest, &QPushButton::clicked, this, &CoachPanel::suggestionRequested);
}

CoachPanel::~CoachPanel() = default;

void CoachPanel::advise(const Attempts &attempts, const QString &typed, bool isWatching)
{
    const auto possible = static_cast<int>(possibleSecrets(attempts).size());
    const auto parsed = parseCode(typed);
    const auto *guess = std::get_if<Code>(&parsed);
    const bool isRuledOut =
        guess != nullptr && (guess->hasRepeat() || firstAgainst(attempts, *guess));
    m_ui->retranslateUi(this);
    m_ui->possible->setText(QLocale().toString(possible));
    m_ui->possibleWords->setText(tr("secret(s) still possible", nullptr, possible));
    m_ui->warning->setText(guess == nullptr ? QString() : verdictOn(attempts, *guess));
    m_ui->warning->setForegroundRole(isRuledOut ? QPalette::Highlight : QPalette::Link);
    m_ui->suggest->setEnabled(!isWatching);
}

QString CoachPanel::verdict() const
{
    return m_ui->warning->text();
}

QString CoachPanel::verdictOn(const Attempts &attempts, Code guess)
{
    if (guess.hasRepeat())
        return tr("%1 repeats a digit: it would cost a life, and give no counts.")
            .arg(guess.text());
    const auto against = firstAgainst(attempts, guess);
    if (!against)
        return tr("%1 could be the secret.").arg(guess.text());
    const Code clue = attempts[*against].guess;
    return tr("%1 cannot be the secret. If it were, guess %2 (%3) would have got: %4.")
        .arg(guess.text(), QString::number(*against + 1), clue.text(),
             Wording::counts(score(guess, clue)));
}

} // namespace sobremesa::muertos
