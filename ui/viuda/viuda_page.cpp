#include "ui/viuda/viuda_page.h"

#include "core/viuda/evaluator.h"
#include "core/viuda/risk.h"
#include "ui/common/dialogs.h"
#include "ui/common/keys.h"
#include "ui/viuda/badges.h"
#include "ui/viuda/narrator.h"
#include "ui/viuda/settings.h"
#include "ui/viuda/sounds.h"
#include "ui/viuda/table_art.h"
#include "ui/viuda/wording.h"
#include "ui_viuda_page.h"

namespace sobremesa::viuda {
namespace {

constexpr auto sortedKey = "viuda/sorted";

} // namespace

ViudaPage::ViudaPage(const PageServices &services)
    : PlayPageOf(services),
      m_ui(std::make_unique<Ui::ViudaPage>()),
      m_director(services.preferences)
{
    m_ui->setupUi(this);
    m_ui->table->sortButton().setChecked(services.preferences.value(sortedKey, true).toBool());
    connect(&m_director, &Director::changed, this, &ViudaPage::onChanged);
    connect(&services.preferences, &Preferences::changed, this, &ViudaPage::applyPreferences);
    connectParts();
    applyPreferences();
    ViudaPage::retranslate();
}

ViudaPage::~ViudaPage() = default;

void ViudaPage::setGuide(Guide *guide)
{
    m_guide = guide;
    retranslate();
}

void ViudaPage::connectParts()
{
    connect(m_ui->panel, &MovePanel::commanded, this, &ViudaPage::attempt);
    connect(m_ui->panel, &MovePanel::obstructed, this, &ViudaPage::explain);
    connect(m_ui->panel, &MovePanel::hintChosen, this, [this] {
        m_ui->showChart->setChecked(false);
        if (m_guide == nullptr)
            askForHint();
    });
    connect(m_ui->panel, &MovePanel::nextChosen, this,
            [this] { m_guide != nullptr ? m_guide->goOn() : m_director.dealNextRound(); });
    connect(m_ui->panel, &MovePanel::hideChosen, &m_director, &Director::hideNewHand);
    connect(m_ui->panel, &MovePanel::takeBackChosen, m_ui->standIns, &StandInButton::takeBack);
    connect(m_ui->panel, &MovePanel::reviewChosen, this, [this] {
        (new ReviewDialog(this, client().seen(), view().table, peopleWhoLost(),
                          fourColourDeck.isOn(services().preferences)))
            ->open();
    });
    connect(m_ui->panel, &MovePanel::skipChosen, &m_director, &Director::skipToResult);
    connect(m_ui->panel, &MovePanel::resultChosen, this, [this] { setEndingShown(true); });
    connect(m_ui->newMatch, &QPushButton::clicked, this, &PlayPage::setupRequested);
    connect(m_ui->help, &QPushButton::clicked, this, &PlayPage::helpRequested);
    connect(m_ui->showChart, &QPushButton::toggled, this, &ViudaPage::showChart);

    m_ui->table->curtainButton().installEventFilter(m_ui->panel);
    connect(&m_ui->table->curtainButton(), &QPushButton::clicked, &m_director,
            &Director::liftCurtain);
    connect(&m_ui->table->sortButton(), &QPushButton::toggled, this, [this](bool sorted) {
        services().preferences.setValue(sortedKey, sorted);
        showScene(paced(300));
    });
    connect(m_ui->table, &TableView::choiceChanged, this, [this] {
        m_hint.reset();
        m_explanation.clear();
        showPanel();
        announce(TableArt::handText(m_ui->table->scene(), m_ui->table->wouldBe()));
    });
    connect(m_ui->table, &TableView::dropped, m_ui->panel, &MovePanel::swapChosenCards);
    connect(m_ui->table, &TableView::faceDownTouched, this,
            [this] { explain(Wording::refusal(Refusal::WidowIsFaceDown)); });
}

void ViudaPage::applyPreferences()
{
    const bool fourColours = fourColourDeck.isOn(services().preferences);
    m_ui->log->setFourColours(fourColours);
    m_ui->table->setDeck(fourColours, jumboIndices.isOn(services().preferences));
    m_ui->chart->setFourColours(fourColours);
}

void ViudaPage::matchChanged()
{
    m_ui->table->clear(!isWatching());
    m_ui->log->beginAnew();
    m_ui->side->show();
    m_ui->newMatch->setVisible(!isWatching());
    m_news = hasMatch() && client().moveCount() == 0 && !isWatching() ? 1 : 0;
    m_director.follow(hasMatch() ? &table() : nullptr);
    if (hasMatch())
        connect(&client(), &AnyClient::seatsChanged, this, &ViudaPage::onSeatsChanged);
    showChart(false);
    m_ui->showChart->setChecked(false);
}

/// A new match tells of its deal instead.
QString ViudaPage::situation() const
{
    return client().moveCount() == 0 ? QString() : prompt().heading;
}

void ViudaPage::moved()
{
    m_news = client().events().size();
    m_ui->panel->forgetKnock();
    m_director.onMoved();
}

void ViudaPage::runningChanged()
{
    if (!isRunning())
        m_director.drawCurtain();
    m_director.setRunning(isRunning() && !m_ui->showChart->isChecked());
}

/// The chart covers the table, so play waits for it.
void ViudaPage::showChart(bool shown)
{
    m_ui->stage->setCurrentWidget(shown ? static_cast<QWidget *>(m_ui->chart) : m_ui->table);
    m_director.setRunning(isRunning() && !shown);
    if (hasMatch() && isVisible() && (shown || !isWatching()))
        takeFocus();
}

void ViudaPage::endingChanged()
{
    m_ui->showChart->setChecked(false);
    m_ui->side->setVisible(!isEndingShown());
}

EndingTexts ViudaPage::endingTexts() const
{
    EndingTexts texts{.story = Prompt::forOnlookers(m_ui->table->scene(), names()).detail,
                      .details = tr("Moves")};
    for (const SeatResult &result : client().placing().value_or(Placing()).results) {
        texts.figures << (result.outcome == Outcome::Won
                              ? tr("%n chip(s)", nullptr, static_cast<int>(result.figures["chips"]))
                              : tr("Round %L1").arg(result.figures["rounds"]));
    }
    return texts;
}

void ViudaPage::retranslate()
{
    m_ui->retranslateUi(this);
    if (m_guide != nullptr) {
        m_ui->newMatch->setText(tr("Leave"));
        m_ui->newMatch->setAccessibleName({});
        m_ui->newMatch->setToolTip({});
    }
    m_ui->panel->retranslate();
    m_ui->chart->retranslate();
    m_ui->table->retranslate(avatars());
    if (!hasMatch())
        return;
    m_explanation.clear();
    m_ui->log->beginAnew();
    catchUpLog();
    showPanel();
}

void ViudaPage::takeFocus()
{
    if (m_ui->showChart->isChecked())
        m_ui->showChart->setFocus();
    else if (m_ui->table->scene().isOrdered() ||
             m_director.viewpoint().linger == Viewpoint::Linger::UntilHidden ||
             !m_ui->table->takeFocus())
        PlayPage::takeFocus();
}

void ViudaPage::onChanged(int milliseconds)
{
    m_hint.reset();
    m_explanation.clear();
    if (m_director.isSkipping()) {
        showPanel();
        return;
    }
    const bool keepsFocus = isFocusSettled();
    showScene(milliseconds);
    const auto logged = catchUpLog();
    showPanel();
    if (isVisible() && !keepsFocus)
        takeFocus();
    if (m_news > 0)
        tell(logged.last(std::min(m_news, logged.size())));
    if (m_ui->table->scene().isOrdered())
        endIfOver();
}

void ViudaPage::tell(std::span<const Event> events)
{
    const bool isEnding = m_ui->table->scene().isOrdered() && client().isFinished();
    QStringList news;
    const Narrator narrator(names(), view().table.setup);
    const bool chats = computerRemarks.isOn(services().preferences) && m_guide == nullptr;
    for (const Event &event : events) {
        news += narrator.tell(event);
        if (const auto remark =
                chats ? Remark::on(event, client().seats(), client().moveCount()) : std::nullopt)
            m_ui->table->showRemark(*remark);
        if (const auto cue = sounds::of(event, client().seats()); cue && !isEnding)
            play(*cue);
    }
    if (m_guide != nullptr)
        news << prompt().heading << prompt().detail;
    else if (m_director.awaitsPerson() ||
             m_director.viewpoint().linger == Viewpoint::Linger::UntilHidden)
        news << prompt().heading << TableArt::handText(m_ui->table->scene(), {});
    else if (m_director.viewpoint().isCurtained)
        news << prompt().heading;
    if (!news.isEmpty())
        announce(news.join(u'\n'));
}

/// The focus follows play from a button that has done its work, but is not taken from someone who
/// is reading the log or considering a card.
bool ViudaPage::isFocusSettled() const
{
    const QWidget *focused = window()->focusWidget();
    if (isWatching() || focused == m_ui->log)
        return true;
    return focused != nullptr && focused != this && !m_ui->panel->isAncestorOf(focused) &&
           m_ui->table->scene().viewpoint == m_director.viewpoint();
}

void ViudaPage::showScene(int milliseconds)
{
    Scene scene(view(), client().seen(), m_director.viewpoint(), avatars(),
                m_ui->table->sortButton().isChecked());
    for (int seat = 0; seat < scene.table.setup.seats; ++seat)
        scene.isAway[seat] = !isWatching() && client().standInAt({seat}) != StandIn::None;
    m_ui->table->showScene(scene, services().preferences.reducedMotion() ? 0 : milliseconds);
    const auto hand = scene.viewpoint.showsNearHand ? scene.hand(scene.nearRow()) : std::nullopt;
    m_ui->chart->setHeld(hand ? std::optional(strengthOf(*hand, scene.table.wild()).category())
                              : std::nullopt);
}

void ViudaPage::onSeatsChanged()
{
    const Scene &shown = m_ui->table->scene();
    for (int seat = 0; seat < shown.table.setup.seats && !m_director.isSkipping(); ++seat) {
        if (shown.isAway[seat] != (client().standInAt({seat}) != StandIn::None))
            showScene(0);
    }
    showPanel();
}

QList<ReviewDialog::Loser> ViudaPage::peopleWhoLost() const
{
    const Scene &scene = m_ui->table->scene();
    QList<ReviewDialog::Loser> losers;
    for (int seat = 0; scene.isOrdered() && seat < scene.table.setup.seats; ++seat) {
        const auto &shown = scene.showdown->seats[seat];
        if (shown && shown->isLoser() && !client().seats()[seat].isComputer())
            losers.append({{seat}, names()[seat]});
    }
    return losers;
}

void ViudaPage::showPanel()
{
    const Table &now = view().table;
    QList<StandInButton::Person> people;
    for (int seat = 0; seat < now.setup.seats; ++seat) {
        if (now.isIn({seat}) && client().holderOf({seat}) != Holder::Bot)
            people.append({{seat}, names()[seat]});
    }
    const bool isOpenToChange = !isWatching() && m_guide == nullptr && now.phase != Phase::Over;
    m_ui->standIns->offer(client(), isOpenToChange ? people : QList<StandInButton::Person>());
    m_ui->chart->setWilds(Badges::wildText(now) + (now.setup.jokers && now.wild()
                                                       ? ". " + tr("Five wilds are a royal flush.")
                                                       : QString()));
    m_ui->panel->showSituation(
        {.table = view().table,
         .choice = m_ui->table->choice(),
         .canAct = !isWatching() && !m_director.isSkipping(),
         .hasPeople = m_director.isAttended(),
         .hasOwnSeats = !table().ownSeats().isEmpty(),
         .awaitsPerson = m_director.awaitsPerson(),
         .viewpoint = m_director.viewpoint(),
         .isSomeoneAway = !m_ui->standIns->absent().isEmpty(),
         .canReview = !m_director.isSkipping() && m_guide == nullptr && !peopleWhoLost().isEmpty(),
         .guidedNext = m_guide != nullptr ? std::optional(m_guide->nextText()) : std::nullopt});
    const Prompt usual = prompt();
    m_ui->panel->showPrompt(
        {usual.heading, m_explanation.isEmpty() ? usual.detail : m_explanation});
}

Prompt ViudaPage::prompt() const
{
    const Scene &scene = m_ui->table->scene();
    if (m_director.isSkipping())
        return Prompt::whileSkipping();
    if (m_guide != nullptr && (scene.table.isPlaying() || scene.isOrdered()))
        return m_guide->prompt();
    if (m_hint)
        return Prompt::forHint(*m_hint, view());
    return m_director.awaitsPerson() ? Prompt::forMover(scene, m_ui->table->choice(), names())
                                     : Prompt::forOnlookers(scene, names());
}

std::span<const Event> ViudaPage::catchUpLog()
{
    const std::span<const Event> events = client().seen().events;
    std::size_t shown = events.size();
    if (!view().table.isPlaying() && !m_ui->table->scene().isOrdered()) {
        while (!std::holds_alternative<Showdown>(events[--shown])) {
        }
    }
    return m_ui->log->catchUp(events.first(shown), avatars(), view().table.setup);
}

void ViudaPage::attempt(const Command &command)
{
    if (const QString why = m_guide != nullptr ? m_guide->objection(command) : QString();
        !why.isEmpty())
        explain(why);
    else if (knockWarning.isOn(services().preferences) && !(m_hint && m_hint->command == command) &&
             isRashKnock(view(), client().seen().memory, command))
        askAboutKnock(command);
    else
        send(command);
}

void ViudaPage::askAboutKnock(const Command &command)
{
    const auto knock = [this, command, asked = QPointer(&client()),
                        number = client().moveNumber()] {
        if (asked && asked->moveNumber() == number)
            send(command);
    };
    const auto knockAndStopAsking = [this, knock] {
        services().preferences.setValue(knockWarning.key, false);
        knock();
    };
    const Prompt question = Prompt::forRashKnock();
    Dialogs::ask(this, question.heading, question.detail,
                 {{tr("Knock anyway"), knock, true},
                  {tr("Knock, and stop asking"), knockAndStopAsking, true}});
}

void ViudaPage::send(const Command &command)
{
    m_ui->showChart->setChecked(false);
    m_ui->table->clearChoice();
    if (client().send(command) == Verdict::AgainstTheRules)
        explain(Wording::refusal(client().refusal().value_or(Refusal::RoundOver)));
}

void ViudaPage::explain(const QString &why)
{
    m_explanation = why;
    showPanel();
    play(cue::refuse);
    announce(why);
}

void ViudaPage::hinted()
{
    const Advice advice = client().hint().value_or(Advice{});
    const auto *swap = std::get_if<Swap>(&advice.command);
    m_ui->table->setChoice(swap != nullptr ? swap->give : Face(),
                           swap != nullptr ? swap->take : Face());
    m_hint = advice;
    showPanel();
    m_ui->panel->suggest(advice.command);
    announce(prompt().detail);
}

void ViudaPage::keyPressEvent(QKeyEvent *event)
{
    const bool isPlain =
        (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) == 0;
    if (!isPlain || !handleKey(*event))
        PlayPage::keyPressEvent(event);
}

bool ViudaPage::handleKey(const QKeyEvent &event)
{
    if (event.key() == Qt::Key_Escape && m_ui->showChart->isChecked()) {
        m_ui->showChart->setChecked(false);
        return true;
    }
    if (isWatching())
        return false;
    if (event.isAutoRepeat())
        return true;
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        return handleEnter();
    if (!m_ui->panel->offersMoves())
        return false;
    const int digit = event.text().toInt();
    if (event.key() == Qt::Key_Escape)
        m_ui->table->setChoice({}, {});
    else if (digit >= 1 && digit <= handSize)
        m_ui->table->choosePlace(digit - 1);
    return m_ui->panel->takeKey(shortcutOf(event)) || event.key() == Qt::Key_Escape || digit > 0;
}

/// False where Enter means what it does on any page: the button in focus, or the primary one.
bool ViudaPage::handleEnter()
{
    auto *focused = qobject_cast<QAbstractButton *>(focusWidget());
    const bool isOnCard = qobject_cast<CardButton *>(focused) != nullptr;
    if (isOnCard && !view().table.isPlaying()) {
        if (m_ui->table->scene().isOrdered())
            return false;
        m_director.hurry();
    } else if (isOnCard && m_ui->table->choice()) {
        m_ui->panel->swapChosenCards();
    } else if (focused != nullptr && focused->isCheckable() &&
               !m_ui->panel->isAncestorOf(focused)) {
        focused->click();
    } else {
        return false;
    }
    return true;
}

} // namespace sobremesa::viuda
