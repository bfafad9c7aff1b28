#include "ui/muertos/setup_view.h"

#include "core/text/json_reader.h"
#include "ui/muertos/art.h"
#include "ui/muertos/daily_book.h"
#include "ui/muertos/figures.h"
#include "ui/muertos/mode_card.h"
#include "ui/muertos/wording.h"
#include "ui_setup_view.h"

#include <QClipboard>

namespace sobremesa::muertos {
namespace {

constexpr int cardsInRow = 3;
constexpr auto levelKey = "muertos/level";

QString choiceKey(const char *choice, Mode mode)
{
    return QString("muertos/%1_%2").arg(choice, idOf(mode, modeIds));
}

} // namespace

SetupView::SetupView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::MuertosSetup>())
{
    m_ui->setupUi(this);
    m_ui->example->setPainter(
        [](QPainter &painter, const QRectF &rect) { Figure::paint("example", painter, rect); });
    m_ui->masthead->setPainter(art::cover);
    addChoices();
    connect(m_ui->rules, &QPushButton::clicked, this, &SetupView::helpRequested);
    connect(m_ui->play, &QPushButton::clicked, this, &SetupView::requestMatch);
    connect(m_ui->more, &QPushButton::clicked, this, [this] {
        m_modes.checkedButton()->setFocus();
        showAllModes();
    });
    connect(m_ui->copyDay, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_toShare);
        m_ui->copyDay->setText(tr("Copied"));
    });
}

SetupView::~SetupView() = default;

void SetupView::addChoices()
{
    for (int id = 0; id < std::ssize(modeIds); ++id) {
        auto *card = new ModeCard(static_cast<Mode>(id), this);
        m_modes.addButton(card, id);
        m_ui->cards->addWidget(card, id / cardsInRow, id % cardsInRow);
        card->setVisible(id < cardsInRow);
    }
    m_modes.button(0)->setChecked(true);
    for (QAbstractButton *button : {m_ui->forgetful, m_ui->consistent, m_ui->perfect})
        m_levels.addButton(button, static_cast<int>(m_levels.buttons().size()));
}

void SetupView::orderTabs()
{
    QList<QWidget *> order;
    for (QAbstractButton *card : m_modes.buttons())
        order.append(card);
    order += {m_ui->more,    m_ui->forgetful, m_ui->consistent,
              m_ui->perfect, m_ui->typed,     m_ui->tally->findChild<QWidget *>("histogram"),
              m_ui->rules,   m_ui->play,      m_ui->copyDay};
    for (qsizetype index = 1; index < order.size(); ++index)
        setTabOrder(order[index - 1], order[index]);
    m_ui->seats->followInTabOrder(m_ui->more);
}

void SetupView::setUp(const PageServices &services)
{
    m_services = &services;
    Preferences &preferences = services.preferences;
    m_ui->seats->setUp(services, gameRules().id, 2);
    orderTabs();
    const int level = preferences.value(levelKey, static_cast<int>(Level::Consistent)).toInt();
    m_levels.button(std::clamp(level, 0, static_cast<int>(Level::Perfect)))->setChecked(true);
    chooseMode();

    connect(&m_modes, &QButtonGroup::idClicked, this, &SetupView::chooseMode);
    connect(&m_levels, &QButtonGroup::idClicked, this, [this](int id) {
        m_services->preferences.setValue(levelKey, id);
        refresh();
    });
    connect(m_ui->typed, &QCheckBox::clicked, this, [this](bool typed) {
        m_services->preferences.setValue(choiceKey("typed", mode()), typed);
    });
    connect(m_ui->seats, &SeatPicker::changed, this, &SetupView::refresh);
    connect(&services.players, &PlayerBook::resultsRead, this, &SetupView::refresh);
}

void SetupView::showAllModes()
{
    for (QAbstractButton *card : m_modes.buttons())
        card->show();
    m_ui->more->hide();
}

void SetupView::selectMode(Mode mode)
{
    if (static_cast<int>(mode) >= cardsInRow)
        showAllModes();
    m_modes.button(static_cast<int>(mode))->setChecked(true);
    chooseMode();
}

void SetupView::chooseMode()
{
    m_ui->typed->setChecked(m_services->preferences.value(choiceKey("typed", mode())).toBool());
    m_ui->seats->setSeatCount(mode() == Mode::Duel ? 2 : 1);
}

void SetupView::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void SetupView::resizeEvent(QResizeEvent * /*event*/)
{
    // Spare height is better spent on the pictures than on a few controls.
    m_ui->options->setMaximumHeight(std::max(13 * fontMetrics().height(), height() / 3));
}

void SetupView::refresh()
{
    m_ui->retranslateUi(this);
    for (QAbstractButton *card : m_modes.buttons()) {
        const auto ofCard = static_cast<Mode>(m_modes.id(card));
        card->setText(Wording::title(ofCard));
        card->setToolTip(Wording::summary(ofCard));
    }
    for (QAbstractButton *button : m_levels.buttons())
        button->setText(Wording::title(static_cast<Level>(m_levels.id(button))));
    m_ui->summary->setText(Wording::summary(mode()));
    m_ui->levelSummary->setText(Wording::summary(level()));
    m_ui->levels->setVisible(mode() == Mode::Computer);
    m_ui->typed->setVisible(Terms{.mode = mode()}.hasTwoSeats());
    m_ui->typed->setText(mode() == Mode::Duel ? tr("We choose each other's secret")
                                              : tr("I choose the number that it must find"));
    if (isVisible())
        showPlayersFigures();
}

void SetupView::showPlayersFigures()
{
    const PlayerId player = m_ui->seats->seats().first().player;
    const QDate today = QDate::currentDate();
    std::optional<int> guesses;
    if (mode() == Mode::Daily && player != noPlayer)
        guesses = DailyBook(m_services->players).guesses(player, today);
    const bool hadFocus = m_ui->play->hasFocus() || m_ui->copyDay->hasFocus();
    m_toShare = Wording::toShare(today, guesses.value_or(0));
    m_ui->today->setText(Wording::day(today) +
                         (guesses ? u'\n' + Wording::dayResult(*guesses) : QString()));
    m_ui->today->setVisible(mode() == Mode::Daily);
    m_ui->copyDay->setVisible(guesses.has_value());
    m_ui->play->setVisible(!guesses);
    if (hadFocus)
        (guesses ? m_ui->copyDay : m_ui->play)->setFocus();

    const bool isTallied = mode() == Mode::Solo || mode() == Mode::Daily;
    const bool showsTally = isTallied && player != noPlayer && !guesses;
    m_ui->guestNote->setVisible(isTallied && player == noPlayer);
    m_ui->tally->setVisible(showsTally);

    if (showsTally)
        m_ui->tally->setResults(
            m_services->players.results(player, gameRules().id, idOf(mode(), modeIds)));
}

void SetupView::rememberStarter(const Terms &next)
{
    m_services->preferences.setValue(choiceKey("starter", next.mode), next.starter.index);
}

void SetupView::requestMatch()
{
    Preferences &preferences = m_services->preferences;
    QList<Participant> seats = m_ui->seats->seats();
    const bool typed = m_ui->typed->isChecked();
    const Terms terms{.mode = mode(),
                      .day = QDate::currentDate(),
                      .starter = {preferences.value(choiceKey("starter", mode())).toBool() ? 1 : 0},
                      .typedSecret = {typed && mode() == Mode::Duel, typed}};
    if (mode() == Mode::Computer)
        seats.append({.kind = Participant::Kind::Computer, .level = idOf(level(), levelIds)});
    // A match of the day opens only for whoever is playing, so that must now be this person.
    if (mode() == Mode::Daily && preferences.currentPlayer() != seats.first().player)
        preferences.setCurrentPlayer(seats.first().player);
    emit matchRequested({seats, terms.toJson()});
}

} // namespace sobremesa::muertos
