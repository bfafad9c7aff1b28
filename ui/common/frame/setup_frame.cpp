#include "ui/common/frame/setup_frame.h"

#include "core/phones/room.h"
#include "core/text/error.h"
#include "ui/common/dialogs.h"
#include "ui_setup_frame.h"

namespace sobremesa {

SetupFrame::SetupFrame(PageServices services, const GameModule &game, const GameParts &parts)
    : m_services(std::move(services)),
      m_game(game),
      m_parts(parts),
      m_ui(std::make_unique<Ui::SetupFrame>()),
      m_choices(parts.makeSetup(m_services))
{
    m_ui->setupUi(this);
    m_ui->icon->setPainter(game.paintIcon);
    // It has whatever room is left, and a thin strip of it would only be noise.
    m_ui->cover->setPainter([this](QPainter &painter, const QRectF &rect) {
        if (rect.height() > 4 * fontMetrics().height())
            m_game.paintCover(painter, rect);
    });
    m_ui->unfinished->setDirection(QBoxLayout::TopToBottom);
    setUpDoors();
    m_ui->phones->setVisible(m_services.room != nullptr && parts.play.makeHandset != nullptr);
    setUpSeats();
    m_choices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_ui->right->insertWidget(0, m_choices, 1);
    SetupFrame::retranslate();

    connect(m_ui->play, &QPushButton::clicked, this, &SetupFrame::request);
    connect(m_ui->rules, &QPushButton::clicked, this, &SetupFrame::helpRequested);
    connect(&m_doors, &QButtonGroup::idClicked, this, &SetupFrame::annexRequested);
    connect(m_ui->unfinished, &ResumeOffer::resumeChosen, this, &SetupFrame::resumeRequested);
    connect(m_ui->unfinished, &ResumeOffer::abandonChosen, this, &SetupFrame::abandonRequested);
    connect(m_choices, &GameSetup::changed, this, &SetupFrame::countSeats);
    connect(m_choices, &GameSetup::matchRequested, this, &SetupFrame::matchRequested);
    connect(m_ui->seats, &SeatPicker::changed, this, &SetupFrame::refresh);
    connect(&m_services.players, &PlayerBook::resultsRead, this, &SetupFrame::refresh);
    connect(m_services.clock.get(), &Clock::dayChanged, this, &SetupFrame::refresh);
    connect(m_ui->phones, &QPushButton::clicked, this, &SetupFrame::lobbyRequested);
    if (!m_ui->phones->isHidden())
        connect(m_services.room, &Room::changed, this, &SetupFrame::followRoom,
                Qt::QueuedConnection);
}

SetupFrame::~SetupFrame() = default;

void SetupFrame::setUpDoors()
{
    QWidget *previous = m_ui->phones;
    for (int index = 0; index < m_parts.annexes.size(); ++index) {
        auto *button = new QPushButton(m_ui->content);
        button->setObjectName(index == 0 ? QString("annex") : QString("annex%1").arg(index + 1));
        m_doors.addButton(button, index);
        m_ui->doors->insertWidget(m_ui->doors->indexOf(previous) + 1, button);
        setTabOrder(std::exchange(previous, button), button);
    }
}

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
        if (seating.most - seating.fewest > 3) {
            m_ui->whoColumn->insertWidget(0, m_ui->whoTitle); // The buttons need the whole row.
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            m_ui->counts->setStretchFactor(button, 1);
        }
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

void SetupFrame::takeFocus()
{
    QWidget *saved = nullptr;
    if (m_choices->leadsWithWhatIsSaved() && !m_seats.isEmpty()) {
        saved = m_ui->unfinished->resumeButtonOf(m_seats.first().player);
        saved = saved != nullptr ? saved : m_choices->savedOffer();
    }
    if (saved != nullptr) {
        // Enter does not press the primary button now, so it must be seen which it does.
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        saved->setFocus();
    } else {
        Page::takeFocus();
    }
    m_offered = focusWidget();
}

void SetupFrame::welcome()
{
    m_seats.clear();
    followRoom();
}

void SetupFrame::offer(const GamePage::Offer &offer)
{
    m_seed = offer.chosenSeed;
    showNote();
    const QWidget *focused = window()->focusWidget();
    const bool hadFocus =
        m_ui->unfinished->isAncestorOf(focused) || (m_offered && m_offered == focused);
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
    for (QAbstractButton *button : m_doors.buttons())
        button->setText(m_parts.annexes[m_doors.id(button)].title());
    for (QAbstractButton *button : m_counts.buttons()) {
        button->setText(QLocale().toString(m_counts.id(button)));
        button->setAccessibleName(tr("%n player(s)", nullptr, m_counts.id(button)));
    }
    countSeats();
    refresh();
}

void SetupFrame::countSeats()
{
    const Seating seating = m_choices->seating();
    const QList<Participant> people = phonePeople();
    m_ui->byLot->setToolTip(seating.reasonForLot);
    m_ui->seats->setComputers(seating.levels, seating.others);
    m_ui->seats->setVisible(!seating.isWholeRoom);
    m_ui->roomCount->setVisible(seating.isWholeRoom);
    m_ui->roomCount->setText(people.size() < 2 ? tr("This needs two phones or more.")
                                               : tr("Everyone in the room: %n phone(s).", nullptr,
                                                    static_cast<int>(people.size())));
    m_ui->seats->setPhones(people);
    m_ui->seats->setSeatCount(seating.settled.value_or(
        m_counts.buttons().isEmpty() ? seating.most : m_counts.checkedId()));
}

QList<Participant> SetupFrame::phonePeople() const
{
    QList<Participant> people;
    if (!m_ui->phones->isHidden()) {
        for (const Member &member : m_services.room->members().all())
            people.append(member.person);
    }
    return people;
}

QList<Participant> SetupFrame::seats() const
{
    return m_choices->seating().isWholeRoom ? phonePeople() : m_ui->seats->seats();
}

void SetupFrame::followRoom()
{
    // The table grows for whoever arrives, and may be made smaller again.
    const qsizetype phones = phonePeople().size();
    if (std::exchange(m_phonesSeen, phones) < phones && !m_counts.buttons().isEmpty() &&
        m_counts.checkedId() < phones)
        m_counts.button(std::min(static_cast<int>(phones), m_choices->seating().most))
            ->setChecked(true);
    countSeats();
    startIfAllHaveCome();
}

void SetupFrame::awaitPhones(int count)
{
    m_awaitedPhones = count;
    m_choices->suitPhones();
}

void SetupFrame::startIfAllHaveCome()
{
    constexpr int usualTable = 4;
    Room *room = m_services.room;
    if (m_awaitedPhones == 0 ||
        std::ranges::count_if(room->members().all(), [=](const Member &one) {
            return room->isPresent(one.id);
        }) < m_awaitedPhones)
        return;
    const Seating seating = m_choices->seating();
    QList<Participant> people = room->enrol(seating.isWholeRoom ? Members::most : seating.most);
    m_awaitedPhones = 0;
    while (!seating.isWholeRoom && people.size() < usualTable)
        people.append(m_ui->seats->participantOf(seating.others, static_cast<int>(people.size())));
    Dialogs::attempt(this, tr("The match cannot be started."), [&] {
        MatchRequest request = m_choices->request(people);
        request.insteadOf = room->latestMatchOf(m_game.rules.id);
        emit matchRequested(request);
    });
}

void SetupFrame::refresh()
{
    const QList<Participant> seats = this->seats();
    if (std::exchange(m_seats, seats) != seats)
        m_choices->welcome(seats);
    const QWidget *focused = window()->focusWidget();
    m_choices->refresh(seats);
    m_ui->play->setEnabled(m_choices->canPlay() &&
                           seats.size() >= (m_choices->seating().isWholeRoom ? 2 : 1));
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
        if (!phonePeople().isEmpty())
            m_services.room->enrol(static_cast<int>(seats().size()));
        m_ui->seats->setPhones(phonePeople());
        request = m_choices->request(seats());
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
