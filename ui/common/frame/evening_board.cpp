#include "ui/common/frame/evening_board.h"

#include "core/match/evening.h"
#include "ui/common/dialogs.h"
#include "ui/common/readout.h"
#include "ui_evening_board.h"

namespace sobremesa {

EveningBoard::EveningBoard(QWidget *parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::EveningBoard>())
{
    m_ui->setupUi(this);
    new Readout(*this, {m_ui->scores});
    connect(m_ui->newEvening, &QAbstractButton::clicked, this, [this] {
        Dialogs::ask(
            window(), tr("Start a new evening?"),
            tr("Tonight’s scoreboard goes back to nothing. The records keep every match."),
            {{tr("New evening"), [books = m_services->books()] { Evening(books).beginAnew(); }}});
    });
}

EveningBoard::~EveningBoard() = default;

void EveningBoard::setUp(const PageServices &services, QBoxLayout::Direction direction)
{
    m_services.emplace(services);
    if (direction == QBoxLayout::LeftToRight) {
        m_ui->header->insertWidget(1, m_ui->scores, 100);
        m_ui->scores->setGrid(1, 6);
    } else {
        m_ui->scores->setGrid(3, 2);
    }
    connect(&services.preferences, &Preferences::changed, this, [this](const QString &key) {
        if (key == Evening::key)
            refresh();
    });
    connect(&services.players, &PlayerBook::playersChanged, this, &EveningBoard::refresh);
    connect(services.clock.get(), &Clock::dayChanged, this, &EveningBoard::refresh);
    refresh();
}

void EveningBoard::setWanted(bool wanted)
{
    m_isWanted = wanted;
    refresh();
}

void EveningBoard::refresh()
{
    const QList<Evening::Row> rows = Evening(m_services->books()).rows();
    setVisible(m_isWanted && !rows.isEmpty());
    const bool numbersGuests =
        std::ranges::any_of(rows, [](const Evening::Row &row) { return row.guest > 1; });
    QList<ScoreGrid::Entry> entries;
    for (const Evening::Row &row : rows) {
        const auto player = m_services->players.player(row.player);
        const Avatar avatar =
            player ? Avatar(*player) : (numbersGuests ? Avatar::guest(row.guest) : Avatar());
        entries.append(
            {avatar, row.points,
             tr("%1: %Ln point(s), won %2 of %3", nullptr, row.points)
                 .arg(avatar.name(), QLocale().toString(row.won), QLocale().toString(row.played))});
    }
    m_ui->scores->setEntries(entries);
}

void EveningBoard::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange && m_services) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QFrame::changeEvent(event);
}

} // namespace sobremesa
