#include "ui/monopolio/board_page.h"

#include "core/monopolio/wording.h"
#include "ui/monopolio/balance_chart.h"
#include "ui/monopolio/sounds.h"
#include "ui_board_page.h"

namespace sobremesa::monopolio {

BoardPage::BoardPage(const PageServices &services)
    : PlayPage(services), m_ui(std::make_unique<Ui::BoardPage>())
{
    m_ui->setupUi(this);
    connect(&m_animation, &TurnAnimation::shown, m_ui->board, &BoardView::setScene);
    connect(&m_animation, &TurnAnimation::sounded, this, &BoardPage::play);
    connect(&m_animation, &TurnAnimation::finished, this, &BoardPage::onTurnActed);
    connect(m_ui->toResult, &QPushButton::clicked, this, [this] { setEndingShown(true); });
    connect(m_ui->exportLedger, &QAbstractButton::clicked, this, &PlayPage::logExportRequested);
    connect(m_ui->rules, &QPushButton::clicked, this, &PlayPage::helpRequested);
    connect(m_ui->laboratory, &QPushButton::clicked, this, &PlayPage::annexRequested);
    connect(m_ui->newMatch, &QPushButton::clicked, this, &PlayPage::setupRequested);
}

BoardPage::~BoardPage()
{
    m_animation.disconnect(this);
}

void BoardPage::addControls(const QList<QWidget *> &panels, int linesForPlot)
{
    m_linesForPlot = linesForPlot;
    for (int index = 0; index < panels.size(); ++index)
        m_ui->sideColumn->insertWidget(index, panels[index]);
    // They were made last, so what was there goes after them.
    QWidget *previous = panels.last()->findChildren<QAbstractButton *>().constLast();
    for (QWidget *next :
         QList<QWidget *>{m_ui->toResult, m_ui->balances, m_ui->exportLedger, m_ui->ledger,
                          m_ui->rules, m_ui->laboratory, m_ui->newMatch})
        setTabOrder(std::exchange(previous, next), next);
}

BoardView &BoardPage::board() const
{
    return *m_ui->board;
}

void BoardPage::resizeEvent(QResizeEvent * /*event*/)
{
    m_ui->plotCard->setVisible(height() >= m_linesForPlot * fontMetrics().height());
}

void BoardPage::retranslate()
{
    m_ui->retranslateUi(this);
    skipActing();
    if (hasMatch())
        showMatch();
}

void BoardPage::matchChanged()
{
    {
        const QSignalBlocker quiet(m_animation);
        m_animation.stop();
    }
    if (!hasMatch())
        return;
    m_ui->doors->setVisible(!isWatching());
    showMatch();
}

EndingTexts BoardPage::endingTexts() const
{
    const View view = sceneNow().view;
    EndingTexts texts{.details = tr("Ledger")};
    texts.story =
        view.bankrupt
            ? tr("%1 went bankrupt in round %2.")
                  .arg(names()[view.bankrupt->index], QLocale().toString(view.round))
            : tr("Nobody went bankrupt in %Ln round(s).", nullptr, static_cast<int>(view.round));
    for (const Money balance : view.balances)
        texts.figures << Wording::money(balance);
    return texts;
}

void BoardPage::actTurn(const Turn &turn, int speed)
{
    setActing(true);
    m_ui->board->setReducedMotion(services().preferences.reducedMotion());
    const qreal pace = isRunning() ? paced(1000) / 1000.0 / (isWatching() ? 1 : speed) : 0;
    if (pace == 0 && isRunning())
        play(sounds::dice);
    const Scene before = std::exchange(m_shown, sceneNow());
    m_shown.turn = turn;
    m_animation.act(before, m_shown, pace);
}

void BoardPage::onTurnActed()
{
    const QString words = m_ui->ledger->addTurn(m_animation.turn());
    showState();
    announce((words + u' ' + wordsAfterTurn()).trimmed());
    if (shown().phase == Phase::Over)
        endIfOver();
    setActing(false);
}

void BoardPage::showMatch()
{
    m_ui->board->setInPlay(true);
    m_ui->board->setPlayers(avatars());
    m_ui->ledger->setTurns(history().turns(), names());
    catchUp();
}

void BoardPage::catchUp()
{
    m_shown = sceneNow();
    if (!history().turns().empty())
        m_shown.turn = history().turns().back();
    showState();
    if (shown().phase == Phase::Over)
        endIfOver();
}

void BoardPage::showState()
{
    m_ui->board->setScene(m_shown);
    m_ui->balances->setContent(BalanceChart::of(history(), names()));
    m_ui->toResult->setVisible(hasEnded());
    m_ui->side->setVisible(!isEndingShown());
    showControls();
}

} // namespace sobremesa::monopolio
