#include "ui/muertos/contest_page.h"

#include "ui/common/dialogs.h"
#include "ui/common/readout.h"
#include "ui/muertos/sounds.h"
#include "ui_contest_page.h"

namespace sobremesa::muertos {

ContestPage::ContestPage(const PageServices &services)
    : PlayPageOf(services), m_ui(std::make_unique<Ui::ContestPage>())
{
    constexpr auto leadersKey = "muertos/only_leaders";
    m_ui->setupUi(this);
    new Readout(*this, {m_ui->contestants});
    m_ui->onlyLeaders->setChecked(services.preferences.value(leadersKey).toBool());
    m_redraw.setSingleShot(true);
    connect(&m_redraw, &QTimer::timeout, this, &ContestPage::retranslate);
    connect(&m_second, &QTimer::timeout, this, &ContestPage::tick);
    connect(m_ui->onlyLeaders, &QCheckBox::toggled, this, [this](bool isOn) {
        this->services().preferences.setValue(leadersKey, isOn);
        retranslate();
    });
    connect(m_ui->endRound, &QPushButton::clicked, this, &ContestPage::endRound);
    connect(m_ui->nextRound, &QPushButton::clicked, this,
            [this] { client().send(contest::NextRound{}); });
    connect(m_ui->leave, &QPushButton::clicked, this, &PlayPage::setupRequested);
}

ContestPage::~ContestPage() = default;

void ContestPage::matchChanged()
{
    startClock();
    retranslate();
    if (hasMatch())
        endIfOver();
}

void ContestPage::moved()
{
    constexpr int betweenFrames = 100;
    // A run of moves comes with no events, and is shown as a new round would be.
    const std::vector<contest::Event> events = client().events();
    const contest::Event last =
        events.empty() ? contest::Event{contest::Event::Kind::RoundBegan} : events.back();
    if (last.kind == contest::Event::Kind::Guessed || last.kind == contest::Event::Kind::Joined) {
        if (view().players[last.seat.index].hasFound)
            play(sounds::counts);
        if (!m_redraw.isActive())
            m_redraw.start(paced(betweenFrames));
        return;
    }
    startClock();
    retranslate();
    if (view().phase != contest::Phase::Over) {
        play(sounds::otherMove);
        if (isVisible() && !isWatching())
            takeFocus();
        announce(m_ui->round->text() + u'\n' + m_ui->contestants->accessibleName());
    }
    endIfOver();
}

void ContestPage::startClock()
{
    m_secondsLeft = hasMatch() && view().phase == contest::Phase::Playing && !isWatching()
                        ? view().options.seconds
                        : 0;
    runningChanged();
}

void ContestPage::runningChanged()
{
    if (isRunning() && m_secondsLeft > 0)
        m_second.start(std::chrono::seconds(1));
    else
        m_second.stop();
}

void ContestPage::tick()
{
    --m_secondsLeft;
    showClock();
    if (m_secondsLeft == 0)
        client().send(contest::EndRound{});
}

void ContestPage::showClock()
{
    m_ui->timeLeft->setText(QTime(0, 0).addSecs(m_secondsLeft).toString("m:ss"));
    m_ui->timeLeft->setVisible(m_secondsLeft > 0);
}

void ContestPage::endRound()
{
    const auto end = [this, round = view().round, asked = QPointer(&client())] {
        if (asked && view().round == round)
            client().send(contest::EndRound{});
    };
    Dialogs::ask(this, tr("End the round now?"), tr("Whoever has not found their secret pays 9."),
                 {{tr("End the round"), end}});
}

void ContestPage::retranslate()
{
    m_ui->retranslateUi(this);
    if (!hasMatch())
        return;
    const contest::View &now = view();
    const bool isPlaying = now.phase == contest::Phase::Playing;
    const QString round = isPlaying ? tr("Round %L1 of %L2") : tr("After round %L1 of %L2");
    m_ui->round->setText(round.arg(now.round).arg(now.options.rounds));
    m_ui->finished->setText(
        isPlaying ? tr("Finished: %L1 of %L2")
                        .arg(std::ranges::count_if(now.players, &contest::Progress::isDone))
                        .arg(now.players.size())
                  : tr("The lowest total wins."));
    m_ui->contestants->showContest(now, avatars(), m_ui->onlyLeaders->isChecked());
    m_ui->endRound->setVisible(isPlaying && !isWatching());
    m_ui->nextRound->setVisible(now.phase == contest::Phase::Standings && !isWatching());
    m_ui->leave->setVisible(now.phase != contest::Phase::Over && !isWatching());
    showClock();
}

EndingTexts ContestPage::endingTexts() const
{
    EndingTexts texts;
    for (const SeatResult &result : client().placing().value_or(Placing()).results)
        texts.figures << tr("Total: %L1").arg(result.figures["total"]);
    return texts;
}

} // namespace sobremesa::muertos
