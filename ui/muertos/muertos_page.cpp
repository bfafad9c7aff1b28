#include "ui/muertos/muertos_page.h"

#include "ui/muertos/finale.h"
#include "ui/muertos/sounds.h"
#include "ui/muertos/wording.h"
#include "ui_muertos_page.h"

#include <QClipboard>
#include <QKeyEvent>

namespace sobremesa::muertos {

MuertosPage::MuertosPage(const PageServices &services)
    : PlayPageOf(services), m_ui(std::make_unique<Ui::MuertosPage>())
{
    m_ui->setupUi(this);
    connect(m_ui->help, &QPushButton::clicked, this, &PlayPage::helpRequested);
    connect(m_ui->leave, &QPushButton::clicked, this, &PlayPage::setupRequested);
    connect(m_ui->copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(
            Wording::toShare(view().options.day, guessesTaken(view().attacks.front())));
        m_ui->copy->setText(tr("Copied"));
    });
    connect(m_ui->turn, &TurnPanel::commanded, this, &MuertosPage::send);
    connect(m_ui->turn, &TurnPanel::mistyped, this, &MuertosPage::complain);
    connect(m_ui->turn, &TurnPanel::edited, this, [this] {
        play(cue::tap);
        showCoach();
        if (const QString warning = m_ui->turn->warning(); !warning.isEmpty())
            announce(warning);
        else if (m_ui->coach->isVisible())
            announce(m_ui->coach->verdict());
    });
    connect(m_ui->turn, &TurnPanel::padEdited, this, [this](const Pad &pad) {
        play(cue::tap);
        client().setNotes(withPad({}, client().seat().value_or(Seat{}), pad));
    });
    connect(m_ui->coach, &CoachPanel::suggestionRequested, this, [this] { askForHint(); });
    connect(m_ui->reviewView, &ReviewView::closed, this, [this] { setEndingShown(true); });
    connect(&services.players, &PlayerBook::resultsRead, this, &MuertosPage::retranslate);
}

MuertosPage::~MuertosPage() = default;

QSize MuertosPage::minimumSizeHint() const
{
    // The drawn parts take any size, but with less room than this they would crowd the text out.
    return PlayPage::minimumSizeHint().expandedTo(QSize(isEndingShown() ? 24 : 35, 18) *
                                                  fontMetrics().height());
}

void MuertosPage::keyPressEvent(QKeyEvent *event)
{
    if (!m_ui->turn->takeKey(event))
        PlayPage::keyPressEvent(event);
}

void MuertosPage::takeFocus()
{
    if (hasEnded())
        PlayPage::takeFocus();
    else
        m_ui->turn->takeFocus();
}

void MuertosPage::matchChanged()
{
    m_ui->turn->setTyped({});
    m_ui->views->setCurrentWidget(m_ui->table);
    if (!hasMatch())
        return;
    table().sitAtTurn();
    connect(&client(), &AnyClient::seatsChanged, this, [this] {
        table().sitAtTurn();
        retranslate();
    });
    retranslate();
    endIfOver();
}

void MuertosPage::retranslate()
{
    m_ui->retranslateUi(this);
    if (!hasMatch())
        return;
    showMatch();
    if (m_ui->views->currentWidget() == m_ui->reviewView)
        m_ui->reviewView->setNames(names());
}

void MuertosPage::endingChanged()
{
    if (!isEndingShown())
        m_ui->reviewView->setGame(view(), *view().ending);
    m_ui->views->setCurrentWidget(isEndingShown() ? m_ui->table : m_ui->reviewView);
    retranslate();
    updateGeometry();
}

EndingTexts MuertosPage::endingTexts() const
{
    EndingTexts texts = Finale::texts(view(), client().seats());
    texts.revealed = m_ui->secrets->accessibleName();
    if (const auto &ending = view().ending;
        ending && !view().isThoughtOf && view().options.mode != Mode::Duel) {
        const int person = client().seats().first().isComputer() && names().size() > 1 ? 1 : 0;
        if (ending->outcomes[person] != Outcome::Drew)
            texts.addressee = names()[person];
    }
    return texts;
}

QList<Avatar> MuertosPage::avatars() const
{
    return hasMatch() && view().isThoughtOf ? QList{Avatar::computer()} : PlayPage::avatars();
}

bool MuertosPage::isComputersTurn() const
{
    return view().phase == Phase::Guessing &&
           (view().isThoughtOf || client().holderOf(view().turn) == Holder::Bot);
}

QString MuertosPage::subtitle() const
{
    const Options &options = view().options;
    QStringList parts;
    if (options.mode == Mode::Computer)
        parts.append(Wording::title(options.level));
    if (options.mode == Mode::Daily)
        parts.append(Wording::day(options.day));
    if (options.mode == Mode::Thought && !view().ending)
        parts.append(tr("Think of four different digits"));
    if (options.hasTwoSeats()) {
        const Series score =
            view().ending ? options.series.after(view().ending->outcomes) : options.series;
        const QLocale locale;
        parts.append(QString("%1 %2 – %3 %4")
                         .arg(names()[0], locale.toString(score.wins[0]),
                              locale.toString(score.wins[1]), names()[1]));
        if (score.draws > 0)
            parts.append(tr("%n draw(s)", nullptr, score.draws));
    }
    if (client().isAssisted(client().seat().value_or(Seat{})))
        parts.append(tr("Assisted"));
    return parts.join(" · ");
}

int MuertosPage::animation(int milliseconds) const
{
    return services().preferences.reducedMotion() ? 0 : paced(milliseconds);
}

void MuertosPage::showMatch()
{
    const QList<Avatar> seated = avatars();
    m_ui->mode->setText(Wording::title(view().options.mode));
    m_ui->subtitle->setText(subtitle());
    m_ui->leave->setVisible(!isWatching() && !view().ending);
    m_ui->board1->showSeat(view(), {0}, seated[0]);
    if (seated.size() > 1)
        m_ui->board2->showSeat(view(), {1}, seated[1]);
    m_ui->board2->setVisible(seated.size() > 1);
    m_ui->columns->setStretchFactor(m_ui->board1, seated.size() > 1 ? 10 : 13);
    m_ui->sideCard->setVisible(!view().ending);
    showCoach();
    showSecrets();
    if (view().ending)
        return;
    m_ui->turn->showTurn(view(), {names()[view().turn.index], isComputersTurn()},
                         isWatching() || client().holderOf(view().turn) == Holder::Phone ||
                             table().ownSeats().isEmpty());
    m_ui->turn->setPad(readPad(client().notes(), client().seat().value_or(Seat{})));
}

void MuertosPage::showCoach()
{
    const bool isCoached = view().options.mode == Mode::Practice && !view().ending;
    m_ui->coach->setVisible(isCoached);
    if (isCoached)
        m_ui->coach->advise(view().attacks.front().attempts, m_ui->turn->typed(), isWatching());
}

void MuertosPage::showSecrets()
{
    const Options &options = view().options;
    const auto &ending = view().ending;
    QList<SecretsView::Secret> secrets;
    for (int seat = 0; ending && seat < std::ssize(ending->secrets); ++seat) {
        secrets.append(
            {options.hasTwoSeats() ? tr("For %1").arg(names()[seat]) : tr("The secret was"),
             ending->secrets[seat].text()});
    }
    m_ui->secrets->setSecrets(secrets);
    m_ui->copy->setVisible(ending && options.mode == Mode::Daily && !isWatching());
    const PlayerId player = client().seats().first().player;
    const bool isTallied = ending && isKept() && player != noPlayer &&
                           (options.mode == Mode::Solo || options.mode == Mode::Daily);
    const QList<SeatResult> tally =
        isTallied ? services().players.results(player, Rules::id, client().mode())
                  : QList<SeatResult>();
    m_ui->tallyCard->setVisible(!tally.isEmpty());
    if (!tally.isEmpty())
        m_ui->tally->setResults(tally);
}

QString MuertosPage::situation() const
{
    return m_ui->turn->prompt();
}

void MuertosPage::send(const Command &command)
{
    // The computer's pause is only for show, so a guess that is ready cuts it short.
    table().driver().hurry();
    if (client().isFinished())
        return;
    m_isOwnMove = true;
    const Verdict verdict = client().send(command);
    m_isOwnMove = false;
    if (verdict != Verdict::Accepted) {
        complain([refusal = client().refusal().value_or(Refusal::OutOfTurn)] {
            return Wording::refusal(refusal);
        });
    }
}

void MuertosPage::moved()
{
    const Event event = client().events().front();
    table().sitAtTurn();
    // The computer's move leaves alone what someone is typing or noting meanwhile.
    if (m_isOwnMove || isWatching())
        m_ui->turn->setTyped({});
    showMatch();
    if (m_isOwnMove && !view().ending)
        takeFocus();
    if (const auto *guessed = std::get_if<Guessed>(&event)) {
        onGuessed(*guessed);
    } else if (!view().ending) {
        play(sounds::otherMove);
        announce(m_ui->turn->prompt());
    }
    m_ui->secrets->animate(view().ending ? animation(1000) : 0);
    endIfOver();
}

void MuertosPage::onGuessed(const Guessed &event)
{
    (event.seat.index == 0 ? m_ui->board1 : m_ui->board2)->animateLatest(animation(600));
    if (view().ending)
        return;
    if (view().phase == Phase::Contradicted)
        play(cue::refuse);
    else
        play(event.attempt.counts ? sounds::counts : sounds::lostLife);
    QStringList news{tr("%1 tried %2: %3.")
                         .arg(names()[event.seat.index], event.attempt.guess.text(),
                              Wording::counts(event.attempt.counts))};
    if (!view().isThoughtOf)
        news.append(Wording::lives(view().attacks[event.seat.index].lives()));
    announce((news << m_ui->turn->prompt()).join(u'\n'));
}

void MuertosPage::complain(const std::function<QString()> &why)
{
    m_ui->turn->complain(why, animation(350));
    m_ui->turn->takeFocus();
    play(cue::refuse);
    announce(why());
}

void MuertosPage::hinted()
{
    m_ui->turn->setTyped(client().hint().value_or(Code{}).text());
    showCoach();
    takeFocus();
    announce(m_ui->coach->verdict());
}

} // namespace sobremesa::muertos
