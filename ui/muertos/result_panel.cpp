#include "ui/muertos/result_panel.h"

#include "ui/muertos/wording.h"
#include "ui_result_panel.h"

#include <QClipboard>

namespace sobremesa::muertos {
namespace {

int guessesOf(const Attack &attack)
{
    return attack.solved() ? static_cast<int>(attack.attempts.size()) : 0;
}

/// The outcome of the first person at the table.
Outcome personsOutcome(const MuertosMatch &match, const Revealed &ending)
{
    return ending.outcomes[match.seats().first().isComputer() ? 1 : 0];
}

} // namespace

ResultPanel::ResultPanel(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::MuertosResult>())
{
    m_ui->setupUi(this);
    connect(m_ui->again, &QPushButton::clicked, this, &ResultPanel::againRequested);
    connect(m_ui->review, &QPushButton::clicked, this, &ResultPanel::reviewRequested);
    connect(m_ui->copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_toShare);
        m_ui->copy->setText(tr("Copied"));
    });
}

ResultPanel::~ResultPanel() = default;

bool ResultPanel::isFestive(const MuertosMatch &match, const Revealed &ending)
{
    if (match.terms().mode == Mode::Computer && personsOutcome(match, ending) == Outcome::Lost)
        return false;
    return std::ranges::any_of(match.view().attacks, &Attack::solved);
}

void ResultPanel::showResult(const MuertosMatch &match, const Revealed &ending,
                             const QStringList &names, const QList<SeatResult> &tally,
                             bool isWatching)
{
    const Terms &terms = match.terms();
    m_ui->retranslateUi(this);
    QList<Banner::Secret> secrets;
    for (int seat = 0; seat < std::ssize(ending.secrets); ++seat) {
        secrets.append({terms.hasTwoSeats() ? tr("For %1").arg(names[seat]) : tr("The secret was"),
                        ending.secrets[seat].text()});
    }
    m_ui->banner->setVerdict(verdictOf(match, ending, names), secrets, isFestive(match, ending));
    const int winner = ending.outcomes.front() == Outcome::Won ? 0 : 1;
    m_ui->banner->setWinner(terms.mode == Mode::Duel ? names[winner] : QString());
    m_ui->story->setText(storyOf(match, ending));
    m_ui->tally->setVisible(!tally.isEmpty());
    m_ui->tally->setResults(tally);
    m_ui->again->setVisible(!isWatching);
    m_ui->copy->setVisible(terms.mode == Mode::Daily && !isWatching);
    if (terms.mode == Mode::Daily) {
        m_ui->again->setText(tr("Play a Solo match"));
        m_toShare = Wording::toShare(terms.day, guessesOf(match.view().attacks.front()));
    }
}

QString ResultPanel::verdictOf(const MuertosMatch &match, const Revealed &ending,
                               const QStringList &names)
{
    const Outcome outcome = personsOutcome(match, ending);
    if (match.view().isThoughtOf)
        return ending.secrets.empty() ? tr("I GIVE UP") : tr("FOUND IT!");
    if (outcome == Outcome::Drew)
        return tr("A DRAW");
    if (match.terms().mode == Mode::Duel)
        return tr("%1 won!").arg(names[outcome == Outcome::Won ? 0 : 1]);
    return outcome == Outcome::Won ? tr("YOU WON!") : tr("YOU LOST");
}

QString ResultPanel::storyOf(const MuertosMatch &match, const Revealed &ending)
{
    const auto &attacks = match.view().attacks;
    const int guesses = std::max(guessesOf(attacks.front()), guessesOf(attacks.back()));
    if (match.view().isThoughtOf) {
        return guesses == 0
                   ? tr("Too many answers had to be corrected.")
                   : tr("The computer found your number in %n guess(es).", nullptr, guesses);
    }
    if (guesses == 0)
        return attacks.size() == 1 ? tr("Your seven lives are gone.")
                                   : tr("Neither secret was found.");
    const Outcome outcome = personsOutcome(match, ending);
    if (outcome == Outcome::Drew)
        return tr("Both secrets were found in %n guess(es).", nullptr, guesses);
    if (match.terms().mode == Mode::Computer && outcome == Outcome::Lost)
        return tr("The computer found its secret in %n guess(es).", nullptr, guesses);
    return tr("Found in %n guess(es).", nullptr, guesses);
}

void ResultPanel::animate(int milliseconds)
{
    m_ui->banner->animate(milliseconds);
}

QString ResultPanel::spoken() const
{
    return m_ui->banner->accessibleName() + u'\n' + m_ui->story->text();
}

} // namespace sobremesa::muertos
