#include "ui/muertos/muertos_page.h"

#include "ui/muertos/daily_book.h"
#include "ui/muertos/wording.h"
#include "ui_muertos_page.h"

#include <QKeyEvent>

namespace sobremesa::muertos {
namespace {

bool isTallied(const MuertosMatch &match)
{
    return match.seats().first().player != noPlayer &&
           (match.terms().mode == Mode::Solo || match.terms().mode == Mode::Daily);
}

} // namespace

MuertosPage::MuertosPage(const PageServices &services)
    : GamePage(services), m_ui(std::make_unique<Ui::MuertosPage>())
{
    m_ui->setupUi(this);
    m_ui->setup->setUp(this->services());
    connectPanels();
    limitSize();
    connect(&services.preferences, &Preferences::currentPlayerChanged, this,
            &MuertosPage::followViewer);
    m_computer.setSingleShot(true);
    connect(&m_computer, &QTimer::timeout, this,
            [this] { match()->play(match()->computersGuess()); });
}

MuertosPage::~MuertosPage() = default;

void MuertosPage::connectPanels()
{
    connect(m_ui->setup, &SetupView::matchRequested, this, &GamePage::matchRequested);
    connect(m_ui->setup, &SetupView::helpRequested, this, &GamePage::helpRequested);
    connect(m_ui->help, &QPushButton::clicked, this, &GamePage::helpRequested);
    connect(m_ui->leave, &QPushButton::clicked, this, &GamePage::setupRequested);

    connect(m_ui->turn, &TurnPanel::commanded, this, &MuertosPage::send);
    connect(m_ui->turn, &TurnPanel::mistyped, this, &MuertosPage::complain);
    connect(m_ui->turn, &TurnPanel::edited, this, [this] {
        play(Sound::Tap);
        showCoach();
        if (m_ui->coach->isVisible())
            announce(m_ui->coach->verdict());
    });
    connect(m_ui->turn, &TurnPanel::padEdited, this, [this](const Pad &pad) {
        play(Sound::Tap);
        match()->setNotes(withPad(match()->record().notes, padSeat(), pad));
    });
    connect(m_ui->coach, &CoachPanel::suggestionRequested, this, &MuertosPage::suggest);

    connect(m_ui->result, &ResultPanel::againRequested, this, &MuertosPage::playAgain);
    connect(m_ui->result, &ResultPanel::reviewRequested, this, &MuertosPage::openReview);
    connect(m_ui->reviewView, &ReviewView::againRequested, this, &MuertosPage::playAgain);
    connect(m_ui->reviewView, &ReviewView::closed, this, [this] { showView(m_ui->table); });
    connect(&services().players, &PlayerBook::resultsRead, this, [this] {
        if (match() == nullptr || match()->seats().first().player == noPlayer)
            return;
        readTally();
        if (match()->isFinished())
            showMatch();
    });
}

QSize MuertosPage::minimumSizeHint() const
{
    // The drawn parts take any size, but with less room than this they would crowd the text out.
    return GamePage::minimumSizeHint().expandedTo(QSize(35, 18) * fontMetrics().height());
}

/// Any larger, and the tiles would dwarf the words beside them.
void MuertosPage::limitSize()
{
    m_ui->screens->setMaximumSize(QSize(68, 36) * fontMetrics().height());
}

void MuertosPage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        limitSize();
    GamePage::changeEvent(event);
}

void MuertosPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_ui->reviewView->isVisible())
        showView(m_ui->table);
    else if (!m_ui->turn->takeKey(event))
        GamePage::keyPressEvent(event);
}

void MuertosPage::takeFocus()
{
    if (match() != nullptr && !match()->isFinished())
        m_ui->turn->takeFocus();
    else
        GamePage::takeFocus();
}

void MuertosPage::matchChanged()
{
    m_ui->turn->setTyped({});
    m_tally.clear();
    m_isVeiled = m_isVeiled && match() != nullptr;
    if (MuertosMatch *played = match()) {
        connect(played, &MuertosMatch::advanced, this, [this] {
            onMoved();
            play(Sound::Card);
            announce(m_ui->turn->prompt());
        });
        connect(played, &MuertosMatch::guessed, this, &MuertosPage::onGuessed);
        connect(played, &MuertosMatch::revealed, this, &MuertosPage::onRevealed);
        connect(played, &MuertosMatch::refused, this, [this](Refusal refusal) {
            complain([refusal] { return Wording::refusal(refusal); });
        });
        readTally();
    }

    m_ui->views->setCurrentWidget(m_ui->table);
    if (match() != nullptr)
        m_ui->setup->selectMode(match()->terms().mode);
    retranslate();
    scheduleComputer();
}

void MuertosPage::readTally()
{
    MuertosMatch &played = *match();
    if (!isKept() || !isTallied(played))
        return;
    m_tally = services().players.results(played.seats().first().player, played.record().game,
                                         played.mode());
    if (played.terms().mode == Mode::Daily && DailyBook(services().players).isSecondTry(played))
        played.markAssisted();
}

/// The shell guards the opening of a match, but one may be open when the next person sits down.
void MuertosPage::followViewer()
{
    if (match() == nullptr)
        return;
    const PlayerId viewer = services().preferences.currentPlayer();
    m_isVeiled = !DailyBook::whyHidden(match()->record(), viewer, services().players).isEmpty();
    retranslate();
    if (!m_isVeiled)
        return;
    announce({}); // The last words may have held the secret.
    // A game's tab then lets go of the match. A replay that was played on keeps it, under the veil.
    if (!isWatching())
        emit setupRequested();
}

void MuertosPage::runningChanged()
{
    scheduleComputer();
}

void MuertosPage::scheduleComputer()
{
    if (match() != nullptr && match()->isComputersTurn() && isRunning() && !isWatching())
        m_computer.start(paced(match()->view().isThoughtOf ? 500 : 900));
    else
        m_computer.stop();
}

void MuertosPage::retranslate()
{
    m_ui->retranslateUi(this);
    // Hidden rather than stacked, so that none asks for room while another is shown.
    m_ui->setup->setVisible(match() == nullptr);
    m_ui->game->setVisible(match() != nullptr && !m_isVeiled);
    m_ui->veil->setVisible(m_isVeiled);
    m_ui->veil->setText(DailyBook::reasonForHiding());
    if (match() == nullptr) {
        m_ui->setup->refresh();
        return;
    }
    showMatch();
    if (m_ui->views->currentWidget() == m_ui->reviewView)
        m_ui->reviewView->setNames(names());
}

QList<Avatar> MuertosPage::guessers() const
{
    return match()->view().isThoughtOf ? QList{Avatar::computer()} : avatars();
}

QStringList MuertosPage::names() const
{
    QStringList brief;
    for (const Avatar &avatar : guessers())
        brief.append(Wording::brief(avatar.name()));
    return brief;
}

Seat MuertosPage::padSeat() const
{
    const Seat turn = match()->view().turn;
    return match()->seats()[turn.index].isComputer() ? Seat{1 - turn.index} : turn;
}

QString MuertosPage::subtitle() const
{
    const Terms &terms = match()->terms();
    QStringList parts;
    if (terms.mode == Mode::Computer)
        parts.append(Wording::title(terms.level));
    if (terms.mode == Mode::Daily)
        parts.append(Wording::day(terms.day));
    if (terms.mode == Mode::Thought)
        parts.append(tr("Think of four different digits"));
    if (terms.hasTwoSeats()) {
        const auto ending = match()->ending();
        const Series score = ending ? terms.series.after(ending->outcomes) : terms.series;
        const QLocale locale;
        parts.append(QString("%1 %2 – %3 %4")
                         .arg(names()[0], locale.toString(score.wins[0]),
                              locale.toString(score.wins[1]), names()[1]));
        if (score.draws > 0)
            parts.append(tr("%n draw(s)", nullptr, score.draws));
    }
    if (match()->record().assisted)
        parts.append(tr("Assisted"));
    return parts.join(" · ");
}

int MuertosPage::animation(int milliseconds) const
{
    return services().preferences.reducedMotion() ? 0 : paced(milliseconds);
}

void MuertosPage::showMatch()
{
    const View &view = match()->view();
    const auto ending = match()->ending();
    const QList<Avatar> seated = guessers();
    m_ui->mode->setText(Wording::title(match()->terms().mode));
    m_ui->subtitle->setText(subtitle());
    m_ui->leave->setVisible(!isWatching());
    m_ui->board1->showSeat(view, {0}, seated[0]);
    if (seated.size() > 1)
        m_ui->board2->showSeat(view, {1}, seated[1]);
    m_ui->board2->setVisible(seated.size() > 1);
    showCoach();

    m_ui->columns->setStretchFactor(m_ui->board1, seated.size() > 1 ? 10 : 13);
    if (ending) {
        m_ui->result->showResult(*match(), *ending, names(), m_tally, isWatching());
        m_ui->side->setCurrentWidget(m_ui->result);
    } else {
        m_ui->turn->showTurn(*match(), names()[view.turn.index], isWatching());
        m_ui->turn->setPad(readPad(match()->record().notes, padSeat()));
        m_ui->side->setCurrentWidget(m_ui->turn);
    }
}

void MuertosPage::showCoach()
{
    const bool isCoached = match()->terms().mode == Mode::Practice && !match()->isFinished();
    m_ui->coach->setVisible(isCoached);
    if (isCoached)
        m_ui->coach->advise(match()->view().attacks.front().attempts, m_ui->turn->typed(),
                            isWatching());
}

void MuertosPage::showView(QWidget *view)
{
    m_ui->views->setCurrentWidget(view);
    takeFocus();
}

void MuertosPage::send(const Command &command)
{
    // The computer's pause is only for show, so a guess that is ready cuts it short.
    if (match()->isComputersTurn())
        match()->play(match()->computersGuess());
    if (match()->isFinished())
        return;
    m_isOwnMove = true;
    match()->play(command);
    m_isOwnMove = false;
}

void MuertosPage::onMoved()
{
    // The computer's move leaves alone what someone is typing or noting meanwhile.
    if (m_isOwnMove || isWatching())
        m_ui->turn->setTyped({});
    showMatch();
    scheduleComputer();
    if (m_isOwnMove || (match()->isFinished() && !isWatching()))
        takeFocus();
}

void MuertosPage::onGuessed(const Guessed &event)
{
    if (match()->terms().mode == Mode::Daily && isKept())
        DailyBook(services().players).note(*match());
    onMoved();
    (event.seat.index == 0 ? m_ui->board1 : m_ui->board2)->animateLatest(animation(600));
    if (match()->isFinished() || m_isVeiled)
        return;
    const View &view = match()->view();
    if (view.phase == Phase::Contradicted)
        play(Sound::Refuse);
    else
        play(event.attempt.counts ? Sound::Guess : Sound::Loss);
    QStringList news{tr("%1 tried %2: %3.")
                         .arg(names()[event.seat.index], event.attempt.guess.text(),
                              Wording::counts(event.attempt.counts))};
    if (!view.isThoughtOf)
        news.append(Wording::lives(view.attacks[event.seat.index].lives()));
    announce((news << m_ui->turn->prompt()).join(u'\n'));
}

void MuertosPage::onRevealed(const Revealed &ending)
{
    const Record &record = match()->record();
    if (isKept() && isTallied(*match()) && record.result && !record.assisted && !record.chosenSeed)
        m_tally.append(record.result->seats.first());
    if (isKept() && match()->terms().hasTwoSeats())
        m_ui->setup->rememberStarter(match()->terms().next(ending));
    showMatch();
    if (m_isVeiled)
        return;
    m_ui->result->animate(animation(2600));
    play(ResultPanel::isFestive(*match(), ending) ? Sound::Win : Sound::Lose);
    announce(m_ui->result->spoken());
}

void MuertosPage::complain(const std::function<QString()> &why)
{
    m_ui->turn->complain(why, animation(350));
    m_ui->turn->takeFocus();
    play(Sound::Refuse);
    announce(why());
}

void MuertosPage::suggest()
{
    m_ui->turn->setTyped(suggestGuess(match()->view().attacks.front().attempts).text());
    showCoach();
    takeFocus();
    announce(m_ui->coach->verdict());
}

void MuertosPage::openReview()
{
    if (const auto ending = match()->ending()) {
        m_ui->reviewView->setGame(match()->view(), *ending, isWatching());
        m_ui->reviewView->setNames(names());
        showView(m_ui->reviewView);
    }
}

void MuertosPage::playAgain()
{
    if (const auto ending = match()->ending()) {
        const Terms &terms = match()->terms();
        // A day has only one number.
        emit matchRequested({match()->seats(),
                             (terms.mode == Mode::Daily ? Terms{} : terms.next(*ending)).toJson()});
    }
}

} // namespace sobremesa::muertos
