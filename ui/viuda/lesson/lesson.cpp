#include "ui/viuda/lesson/lesson.h"

#include "ui/common/characters.h"
#include "ui/viuda/wording.h"

#include <QHBoxLayout>

namespace sobremesa::viuda {

Lesson::Lesson(const PageServices &services) : m_services(services), m_page(new ViudaPage(services))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_page);
    m_page->setGuide(this);
    m_rivalsPause.setSingleShot(true);
    connect(&m_rivalsPause, &QTimer::timeout, this, [this] { m_match->play(m_match->scripted()); });
    connect(m_page, &PlayPage::setupRequested, this, &Lesson::leave);
    connect(m_page, &PlayPage::helpRequested, this, &Annex::helpRequested);
}

Lesson::~Lesson()
{
    delete m_page; // Before the screen that it points at.
}

void Lesson::showEvent(QShowEvent * /*event*/)
{
    if (!m_match)
        begin(false);
    m_page->setRunning(true);
    cueRival();
}

void Lesson::hideEvent(QHideEvent * /*event*/)
{
    m_page->setRunning(false);
    m_rivalsPause.stop();
}

void Lesson::begin(bool isRetold)
{
    const auto player = m_services.players.player(m_services.preferences.currentPlayer());
    QList<Participant> seats{player ? player->seated() : Participant{}};
    for (const int seat : {1, 2})
        seats.append({Participant::Kind::Computer, Character::ofSeat(seat).name, "easy"});
    m_page->follow(nullptr, false);
    m_screen.reset();
    m_match = std::make_unique<LessonMatch>(seats, isRetold);
    m_screen = std::make_unique<Screen>(*m_match, false);
    connect(m_match.get(), &AnyHost::played, this, &Lesson::cueRival);
    m_page->follow(m_screen.get(), false);
    cueRival();
}

void Lesson::leave()
{
    emit closeRequested();
    m_page->follow(nullptr, false);
    m_screen.reset();
    m_match.reset();
}

void Lesson::cueRival()
{
    constexpr int timeToRead = 2200;
    if (m_match->table().isPlaying() && !isLearnersTurn())
        m_rivalsPause.start(m_services.preferences.paced(timeToRead));
}

bool Lesson::isLearnersTurn() const
{
    return m_match->isDue({0});
}

bool Lesson::isAtLastStep() const
{
    return m_match->step() == LessonMatch::Step::ForcedSwap;
}

Prompt Lesson::prompt() const
{
    const QStringList headings{tr("The widow"), tr("Swapping"), tr("The wild"), tr("Knocking"),
                               tr("The forced swap")};
    const QStringList tasks{
        tr("The lowest hand will lose a chip, and yours is poor. Take the widow: five new cards, unseen."),
        tr("Jaguar has left a king. Choose your three, then that king, and press Swap."),
        tr("In this round aces are wild: one stands for any card. Swap your five for the ace."),
        tr("Four kings will hardly be the lowest hand. Knock, to end the round."),
        tr("Jaguar has knocked, so you must swap a card, like it or not. Give the eight, which you do not need.")};
    const QStringList meanwhile{
        tr("A pair of kings! Your old cards lie face up, for anyone to swap with."),
        tr("Three kings. Everyone sees both cards of a swap, so watch what the others leave."),
        tr("The ace counts as a fourth king. The wild rank changes with each round."),
        tr("Your hand is fixed. Each of the others must now swap one card."),
        tr("Back to before your knock. This time, someone else will knock first.")};
    const auto step = static_cast<int>(m_match->step());
    Prompt prompt{tr("%1 of %2: %3").arg(step + 1).arg(headings.size()).arg(headings[step]),
                  isLearnersTurn() ? tasks[step] : meanwhile[step]};
    if (m_match->table().isPlaying())
        return prompt;
    if (isAtLastStep())
        return {tr("That is the whole game!"),
                tr("Round follows round, and the last player with chips wins.")};
    return {
        tr("The showdown"),
        tr("Jaguar has the lowest hand, and loses a chip. You need not have the best: just never the worst.")};
}

QString Lesson::objection(const Command &command) const
{
    return m_match->allows(command) ? QString()
                                    : tr("In a real match you could. For now: %1")
                                          .arg(Wording::move(m_match->scripted()));
}

QString Lesson::nextText() const
{
    return isAtLastStep() ? tr("Finish") : tr("One more thing");
}

void Lesson::goOn()
{
    if (isAtLastStep())
        leave();
    else
        begin(true);
}

} // namespace sobremesa::viuda
