#include "ui/shell/records/scope_bar.h"

#include "ui_scope_bar.h"

namespace sobremesa {
namespace {

enum Period : std::uint8_t { AnyTime, Today, LastWeek, LastMonth, Between };

} // namespace

ScopeBar::ScopeBar(const Services &services, QWidget *parent)
    : QWidget(parent), m_services(services), m_ui(std::make_unique<Ui::ScopeBar>())
{
    m_ui->setupUi(this);
    m_ui->fromDate->setDate(QDate::currentDate().addMonths(-1));
    m_ui->toDate->setDate(QDate::currentDate());
    fill();
    for (QComboBox *box : {m_ui->scopeGame, m_ui->scopeMode, m_ui->period}) {
        connect(box, &QComboBox::activated, this, [this] {
            fill();
            emit changed();
        });
    }
    for (QDateEdit *date : {m_ui->fromDate, m_ui->toDate})
        connect(date, &QDateEdit::dateChanged, this, &ScopeBar::changed);
}

ScopeBar::~ScopeBar() = default;

matches::Scope ScopeBar::scope() const
{
    matches::Scope scope{m_services.roster.currentGroup(),
                         m_ui->scopeGame->currentData().toString(),
                         m_ui->scopeMode->currentData().toString()};
    const int period = m_ui->period->currentIndex();
    if (period == Between)
        std::tie(scope.from, scope.to) =
            std::minmax({m_ui->fromDate->date(), m_ui->toDate->date()});
    else if (period != AnyTime)
        scope.from = QDate::currentDate().addDays(-std::array{0, 6, 29}[period - Today]);
    return scope;
}

void ScopeBar::fill()
{
    m_ui->retranslateUi(this);
    const matches::Scope was{.game = m_ui->scopeGame->currentData().toString(),
                             .mode = m_ui->scopeMode->currentData().toString()};
    const int period = std::max(m_ui->period->currentIndex(), 0);
    for (QComboBox *box : {m_ui->scopeGame, m_ui->scopeMode, m_ui->period})
        box->clear();
    m_ui->scopeGame->addItem(tr("All games"));
    for (const GameModule &game : m_services.games)
        m_ui->scopeGame->addItem(drawnIcon(game.paintIcon), game.texts().title, game.rules.id);
    m_ui->scopeGame->setCurrentIndex(std::max(m_ui->scopeGame->findData(was.game), 0));
    m_ui->scopeMode->addItem(tr("All modes"));
    const GameModule *game = m_services.game(was.game);
    for (const GameMode &mode : game != nullptr ? game->texts().modes : QList<GameMode>())
        m_ui->scopeMode->addItem(mode.title, mode.id);
    m_ui->scopeMode->setCurrentIndex(std::max(m_ui->scopeMode->findData(was.mode), 0));
    m_ui->scopeMode->setVisible(game != nullptr);
    m_ui->period->addItems(
        {tr("Any date"), tr("Today"), tr("Last 7 days"), tr("Last 30 days"), tr("Between…")});
    m_ui->period->setCurrentIndex(period);
    for (QDateEdit *date : {m_ui->fromDate, m_ui->toDate}) {
        date->setLocale(QLocale());
        date->setDisplayFormat(
            QLocale().dateFormat(QLocale::ShortFormat).replace("yyyy", "yy").replace("yy", "yyyy"));
        date->setVisible(period == Between);
    }
}

void ScopeBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        fill();
    QWidget::changeEvent(event);
}

} // namespace sobremesa
