#include "ui/common/frame/setup_frame.h"

#include "core/text/error.h"
#include "ui_setup_frame.h"

namespace sobremesa {

SetupFrame::SetupFrame(PageServices services, const GameModule &game,
                       GameSetup *(*makeChoices)(const PageServices &), QString (*annexTitle)())
    : m_services(std::move(services)),
      m_game(game),
      m_annexTitle(annexTitle),
      m_ui(std::make_unique<Ui::SetupFrame>()),
      m_choices(makeChoices(m_services))
{
    m_ui->setupUi(this);
    m_ui->icon->setPainter(game.paintIcon);
    // It has whatever room is left, and a thin strip of it would only be noise.
    m_ui->cover->setPainter([this](QPainter &painter, const QRectF &rect) {
        if (rect.height() > 4 * fontMetrics().height())
            m_game.paintCover(painter, rect);
    });
    m_ui->unfinished->setDirection(QBoxLayout::TopToBottom);
    m_ui->annex->setVisible(annexTitle != nullptr);
    setUpSeats();
    m_choices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_ui->right->insertWidget(0, m_choices, 1);
    SetupFrame::retranslate();

    connect(m_ui->play, &QPushButton::clicked, this, &SetupFrame::request);
    connect(m_ui->rules, &QPushButton::clicked, this, &SetupFrame::helpRequested);
    connect(m_ui->annex, &QPushButton::clicked, this, &SetupFrame::annexRequested);
    connect(m_ui->unfinished, &ResumeOffer::resumeChosen, this, &SetupFrame::resumeRequested);
    connect(m_ui->unfinished, &ResumeOffer::abandonChosen, this, &SetupFrame::abandonRequested);
    connect(m_choices, &GameSetup::changed, this, &SetupFrame::countSeats);
    connect(m_ui->seats, &SeatPicker::changed, this, &SetupFrame::refresh);
    connect(&m_services.players, &PlayerBook::resultsRead, this, &SetupFrame::refresh);
    connect(m_services.clock.get(), &Clock::dayChanged, this, &SetupFrame::refresh);
}

SetupFrame::~SetupFrame() = default;

void SetupFrame::setUpSeats()
{
    Preferences &preferences = m_services.preferences;
    const Seating seating = m_choices->seating();
    QWidget *previous = m_ui->play;
    const bool asksHowMany = !seating.settled && seating.fewest < seating.most;
    for (int count = seating.fewest; asksHowMany && count <= seating.most; ++count) {
        auto *button = new QPushButton(m_ui->who);
        button->setObjectName(QString("seats%1").arg(count));
        button->setCheckable(true);
        m_counts.addButton(button, count);
        m_ui->counts->addWidget(button);
        previous = button;
    }
    if (asksHowMany) {
        const int last = preferences.value(key("seats"), seating.usual).toInt();
        m_counts.button(std::clamp(last, seating.fewest, seating.most))->setChecked(true);
    }
    m_ui->seats->setUp(m_services, m_game.rules.id, seating.most, seating.others);
    m_ui->seats->stack();
    m_ui->seats->followInTabOrder(previous);
    setTabOrder(m_ui->seats->findChildren<PlayerBox *>().last(), m_ui->byLot);
    m_ui->byLot->setVisible(!seating.reasonForLot.isEmpty());
    m_ui->byLot->setChecked(preferences.value(key("seats_by_lot"), true).toBool());

    connect(&m_counts, &QButtonGroup::idToggled, this, [this] {
        m_services.preferences.setValue(key("seats"), m_counts.checkedId());
        countSeats();
    });
    connect(m_ui->byLot, &QCheckBox::toggled, this,
            [this](bool byLot) { m_services.preferences.setValue(key("seats_by_lot"), byLot); });
}

void SetupFrame::welcome()
{
    m_seats.clear();
    refresh();
}

void SetupFrame::offer(const GamePage::Offer &offer)
{
    m_seed = offer.chosenSeed;
    showNote();
    const bool hadFocus = m_ui->unfinished->isAncestorOf(window()->focusWidget());
    m_ui->unfinished->setMatches(offer.unfinished);
    if (hadFocus)
        takeFocus();
}

bool SetupFrame::drawsLots() const
{
    return !m_ui->byLot->isHidden() && m_ui->byLot->isChecked();
}

void SetupFrame::retranslate()
{
    m_ui->retranslateUi(this);
    const GameTexts texts = m_game.texts();
    m_ui->title->setText(texts.title);
    m_ui->tagline->setText(texts.tagline);
    m_ui->annex->setText(m_annexTitle != nullptr ? m_annexTitle() : QString());
    for (QAbstractButton *button : m_counts.buttons()) {
        button->setText(QLocale().toString(m_counts.id(button)));
        button->setAccessibleName(tr("%n player(s)", nullptr, m_counts.id(button)));
    }
    const Seating seating = m_choices->seating();
    m_ui->byLot->setToolTip(seating.reasonForLot);
    m_ui->seats->setComputerLevels(seating.levels);
    countSeats();
    refresh();
}

void SetupFrame::countSeats()
{
    const Seating seating = m_choices->seating();
    m_ui->seats->setSeatCount(seating.settled.value_or(
        m_counts.buttons().isEmpty() ? seating.most : m_counts.checkedId()));
}

void SetupFrame::refresh()
{
    const QList<Participant> seats = m_ui->seats->seats();
    if (std::exchange(m_seats, seats) != seats)
        m_choices->welcome(seats);
    const QWidget *focused = window()->focusWidget();
    m_choices->refresh(seats);
    m_ui->play->setEnabled(m_choices->canPlay());
    showNote();
    if (isVisible() && isAncestorOf(focused) && (!focused->isVisible() || !focused->isEnabled()))
        takeFocus();
}

void SetupFrame::showNote(const QString &complaint)
{
    QString note = complaint;
    if (note.isEmpty() && m_seed) {
        note = tr("The next match has the chosen seed %1, so it will stay off the leaderboards.")
                   .arg(*m_seed);
    }
    m_ui->note->setText(note);
    m_ui->note->setVisible(!note.isEmpty());
}

void SetupFrame::request()
{
    MatchRequest request;
    try {
        request = m_choices->request(m_ui->seats->seats());
    } catch (const Error &error) {
        showNote(error.message());
        m_services.sounds.playCue(cue::refuse);
        emit complained(error.message());
        return;
    }
    request.seatByLot = drawsLots();
    emit matchRequested(request);
}

} // namespace sobremesa
