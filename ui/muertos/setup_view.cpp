#include "ui/muertos/setup_view.h"

#include "core/muertos/contest.h"
#include "core/muertos/daily_book.h"
#include "core/muertos/game.h"
#include "core/text/json_reader.h"
#include "ui/common/avatar.h"
#include "ui/muertos/art.h"
#include "ui/muertos/figures.h"
#include "ui/muertos/wording.h"
#include "ui_setup_view.h"

#include <QClipboard>

namespace sobremesa::muertos {
namespace {

constexpr int modesAtFirst = 3;

void paintModeCard(Mode mode, const Clock *clock, QPainter &painter, const QRectF &rect)
{
    const qreal edge = rect.height() / 10;
    const qreal flags = rect.height() > 90 ? rect.width() / 7 : 0;
    drawPanel(painter, rect, 6, art::dusk(rect));
    if (flags > 0)
        art::bunting(painter, {rect.left() + 6, rect.top(), rect.width() - 12, flags});
    Figure::emblem(mode, clock->today(), painter, rect.adjusted(edge, flags + edge, -edge, -edge));
}

void paintContestCard(QPainter &painter, const QRectF &rect)
{
    drawPanel(painter, rect, 6, art::dusk(rect));
    const Sketch sketch(painter, rect, {150, 80});
    for (const int place : {0, 1, 2})
        paintPhone(painter, {10.0 + place * 38, place == 1 ? 8.0 : 18.0, 54, 54});
}

} // namespace

SetupView::SetupView(PageServices services)
    : m_services(std::move(services)), m_ui(std::make_unique<Ui::MuertosSetup>())
{
    m_ui->setupUi(this);
    m_ui->example->setPainter(std::bind_front(Figure::paint, QString("example")));
    setUpCards();
    rememberChoice(m_levels, {m_ui->forgetful, m_ui->consistent, m_ui->perfect},
                   m_services.preferences, "muertos/level", static_cast<int>(Level::Consistent));
    m_ui->contestRounds->setRange(1, contest::mostRounds);
    m_ui->contestMinutes->setRange(0, contest::longestRoundSeconds / 120);
    rememberNumber(*m_ui->contestRounds, m_services.preferences, "muertos/contest_rounds",
                   contest::Options().rounds);
    rememberNumber(*m_ui->contestMinutes, m_services.preferences, "muertos/contest_minutes", 0);
    if (m_modes.checkedId() >= modesAtFirst)
        showAllModes();
    connect(m_ui->typed, &QCheckBox::clicked, this,
            [this](bool typed) { m_services.preferences.setValue(typedKey(), typed); });
    connect(m_ui->more, &QPushButton::clicked, this, [this] {
        m_modes.checkedButton()->setFocus();
        showAllModes();
    });
    connect(m_ui->copyDay, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(
            Wording::toShare(m_services.clock->today(), m_daysGuesses.value_or(0)));
        m_ui->copyDay->setText(tr("Copied"));
    });
}

SetupView::~SetupView() = default;

void SetupView::setUpCards()
{
    QList<QAbstractButton *> cards;
    for (int id = 0; id < std::ssize(modeIds); ++id) {
        auto *card = findChild<ChoiceCard *>(QString("mode_") + modeIds[id]);
        card->setPicture(
            std::bind_front(paintModeCard, static_cast<Mode>(id), m_services.clock.get()));
        card->setVisible(id < modesAtFirst);
        cards.append(card);
    }
    m_ui->mode_contest->setPicture(paintContestCard);
    m_ui->mode_contest->hide();
    cards.append(m_ui->mode_contest);
    rememberChoice(m_modes, cards, m_services.preferences, "muertos/mode");
}

void SetupView::showAllModes()
{
    for (QAbstractButton *card : m_modes.buttons())
        card->show();
    m_ui->more->hide();
}

QString SetupView::typedKey() const
{
    return "muertos/typed_" + idOf(mode(), modeIds);
}

Seating SetupView::seating() const
{
    return {.most = Rules::mostSeats,
            .settled = mode() == Mode::Duel ? 2 : 1,
            .isWholeRoom = isContest()};
}

void SetupView::suitPhones()
{
    showAllModes();
    m_ui->mode_contest->setChecked(true);
}

void SetupView::refresh(const QList<Participant> &seats)
{
    m_ui->retranslateUi(this);
    const QString aboutContest =
        tr("Everyone on a phone, each with a secret of their own. The fewest guesses in all wins.");
    m_ui->mode_contest->setText(Wording::contest());
    m_ui->mode_contest->setToolTip(aboutContest);
    m_ui->contestOptions->setVisible(isContest());
    for (QAbstractButton *card : m_modes.buttons().first(modeIds.size())) {
        const auto ofCard = static_cast<Mode>(m_modes.id(card));
        card->setText(Wording::title(ofCard));
        card->setToolTip(Wording::summary(ofCard));
    }
    for (QAbstractButton *button : m_levels.buttons())
        button->setText(Wording::title(static_cast<Level>(m_levels.id(button))));
    m_ui->summary->setText(isContest() ? aboutContest : Wording::summary(mode()));
    m_ui->levelSummary->setText(Wording::summary(level()));
    m_ui->levels->setVisible(mode() == Mode::Computer);
    m_ui->typed->setChecked(m_services.preferences.value(typedKey()).toBool());
    m_ui->typed->setVisible(Options{.mode = mode()}.hasTwoSeats());
    m_ui->typed->setText(mode() == Mode::Duel ? tr("We choose each other's secret")
                                              : tr("I choose the number that it must find"));
    showPlayersFigures(seats.value(0).player);
}

void SetupView::showPlayersFigures(PlayerId player)
{
    const QDate today = m_services.clock->today();
    const DailyBook book(m_services.books());
    const bool isPlayersDay = mode() == Mode::Daily && player != noPlayer;
    m_daysGuesses = isPlayersDay ? book.guesses(player, today) : std::nullopt;
    QStringList ofDay{Wording::day(today)};
    if (m_daysGuesses)
        ofDay << Wording::dayResult(*m_daysGuesses);
    else if (isPlayersDay && !book.firstTry(player, today).isEmpty())
        ofDay << tr("You have begun it already, and only that first try counts.");
    m_ui->mode_daily->update();
    m_ui->today->setText(ofDay.join(u'\n'));
    m_ui->today->setVisible(mode() == Mode::Daily);
    m_ui->copyDay->setVisible(m_daysGuesses.has_value());

    const bool isTallied = mode() == Mode::Solo || mode() == Mode::Daily;
    const bool showsTally = isTallied && player != noPlayer && !m_daysGuesses;
    m_ui->guestNote->setVisible(isTallied && player == noPlayer);
    m_ui->tally->setVisible(showsTally);
    if (showsTally)
        m_ui->tally->setResults(
            m_services.players.results(player, Rules::id, idOf(mode(), modeIds)));
}

MatchRequest SetupView::request(const QList<Participant> &seats)
{
    if (isContest()) {
        return {seats,
                contest::Options{m_ui->contestRounds->value(), m_ui->contestMinutes->value() * 60,
                                 static_cast<int>(seats.size())}
                    .toJson()};
    }
    Preferences &preferences = m_services.preferences;
    const bool typed = m_ui->typed->isChecked();
    Options options{.mode = mode(),
                    .day = m_services.clock->today(),
                    .typedSecret = {typed && mode() == Mode::Duel, typed}};
    options.starter = {preferences.value(options.starterKey()).toBool() ? 1 : 0};
    MatchRequest request{seats, options.toJson()};
    if (mode() == Mode::Computer)
        request.seats.append(
            {.kind = Participant::Kind::Computer, .level = idOf(level(), levelIds)});
    if (mode() != Mode::Daily)
        return request;
    const PlayerId player = seats.first().player;
    request.insteadOf = DailyBook(m_services.books()).firstTry(player, options.day);
    // A match of the day opens only for whoever is playing, so that must now be this person.
    if (preferences.currentPlayer() != player)
        preferences.setCurrentPlayer(player);
    return request;
}

} // namespace sobremesa::muertos
