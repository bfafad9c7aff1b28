#include "ui/common/frame/ending.h"

#include "core/match/ranking.h"
#include "ui/common/readout.h"
#include "ui_ending.h"

#include <QKeyEvent>

namespace sobremesa {
namespace {

bool hasWon(const SeatResult &result)
{
    return result.outcome == Outcome::Won;
}

/// Whether the people at the table have nothing to mourn.
bool isGoodForPeople(const QList<Participant> &seats, const Placing &placing)
{
    for (int seat = 0; seat < seats.size(); ++seat) {
        if (!seats[seat].isComputer() && placing.results[seat].outcome != Outcome::Lost)
            return true;
    }
    return std::ranges::all_of(seats, &Participant::isComputer);
}

} // namespace

Ending::Ending(PageServices services, const GameModule &game)
    : m_services(std::move(services)), m_game(game), m_ui(std::make_unique<Ui::Ending>())
{
    m_ui->setupUi(this);
    new Readout(*this, {m_ui->podium, m_ui->otherPlaces, m_ui->story, m_ui->notable});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_ui->tonight->setUp(m_services, QBoxLayout::TopToBottom);
    for (const auto &[button, signal] : {std::pair(m_ui->again, &Ending::againChosen),
                                         std::pair(m_ui->changeSetup, &Ending::setupChosen),
                                         std::pair(m_ui->watchMatch, &Ending::watchChosen),
                                         std::pair(m_ui->details, &Ending::detailsChosen)}) {
        connect(button, &QPushButton::clicked, this, signal);
        button->installEventFilter(this);
    }
}

Ending::~Ending() = default;

/// Neither keys that were meant for the game, held or still being tapped, nor the second click of a
/// pair, must skip the ending.
bool Ending::eventFilter(QObject * /*button*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return event->type() == QEvent::MouseButtonDblClick;
    constexpr std::array gameKeys{Qt::Key_Space, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                  Qt::Key_Down};
    const auto &press = static_cast<QKeyEvent &>(*event);
    return press.isAutoRepeat() ||
           (!m_startled.hasExpired() && std::ranges::count(gameKeys, press.key()) > 0);
}

void Ending::readAhead(PlayerBook &players, const QString &game, const Match &match)
{
    for (const Participant &seat : match.seats()) {
        if (seat.player != noPlayer)
            static_cast<void>(players.results(seat.player, game, match.mode()));
    }
}

void Ending::describe(const Facts &facts)
{
    const Placing placing = facts.client.placing().value_or(Placing());
    const EndingTexts &texts = facts.texts;
    m_isFestive = texts.isFestive.value_or(isGoodForPeople(facts.client.seats(), placing));
    m_ui->retranslateUi(this);

    QList<Podium::Step> steps;
    for (int seat = 0; seat < placing.places.size(); ++seat) {
        const bool isCrowned =
            placing.places.size() == 1 ? m_isFestive : hasWon(placing.results[seat]);
        steps.append(
            {facts.avatars[seat], placing.places[seat], texts.figures.value(seat), isCrowned});
    }
    m_ui->podium->setAddressee(texts.addressee);
    m_ui->podium->setResult(texts.verdict.isEmpty() ? verdictOf(placing, facts.avatars)
                                                    : texts.verdict,
                            steps, m_isFestive);
    m_revealed = texts.revealed;
    m_ui->otherPlaces->setText(m_ui->podium->otherPlaces());
    m_ui->story->setText(texts.story);
    m_ui->notable->setText(notables(facts, placing).join(u'\n'));
    for (QLabel *label : {m_ui->otherPlaces, m_ui->story, m_ui->notable})
        label->setVisible(!label->text().isEmpty());

    m_ui->tonight->setWanted(facts.isKept);
    m_ui->details->setText(texts.details);
    m_ui->details->setVisible(!texts.details.isEmpty());
    if (!texts.again.isEmpty())
        m_ui->again->setText(texts.again);
    for (QPushButton *button : {m_ui->again, m_ui->changeSetup, m_ui->watchMatch})
        button->setVisible(!facts.isWatching);
}

QString Ending::verdictOf(const Placing &placing, const QList<Avatar> &avatars)
{
    const auto winners = std::ranges::count_if(placing.results, hasWon);
    if (placing.results.size() == 1)
        return winners == 1 ? tr("You won!") : tr("You lost");
    if (winners != 1)
        return winners == 0 ? tr("A draw") : tr("A shared win!");
    const auto winner = std::ranges::find_if(placing.results, hasWon);
    return tr("%1 wins!").arg(avatars[winner - placing.results.begin()].shortName());
}

QStringList Ending::notables(const Facts &facts, const Placing &placing) const
{
    constexpr int mostLines = 3;
    const AnyClient &client = facts.client;
    QStringList feats;
    QStringList helped;
    bool isAnyoneRanked = false;
    int people = 0;
    for (int seat = 0; seat < placing.results.size(); ++seat) {
        const Participant &person = client.seats()[seat];
        if (person.isComputer())
            continue;
        ++people;
        const QString name = facts.avatars[seat].shortName();
        if (client.isAssisted({seat}))
            helped << name;
        isAnyoneRanked = isAnyoneRanked || client.isRanked({seat});
        if (facts.isKept && client.isRanked({seat}) && person.player != noPlayer &&
            isCounted(m_game.rules.id, client.mode())) {
            feats += featsOf(
                name, m_services.players.results(person.player, m_game.rules.id, client.mode()),
                placing.results[seat]);
        }
    }
    QString mark;
    if (people > 0 && helped.size() == people)
        mark = tr("Played with help, so it stays off the leaderboards.");
    else if (people > 0 && !isAnyoneRanked)
        mark = tr("Played with a chosen seed, so it stays off the leaderboards.");
    else if (!helped.isEmpty())
        mark = tr("Off the leaderboards for having had help: %1.").arg(helped.join(", "));
    return mark.isEmpty() ? feats.mid(0, mostLines) : feats.mid(0, mostLines - 1) << mark;
}

QStringList Ending::featsOf(const QString &name, const QList<SeatResult> &results,
                            const SeatResult &latest) const
{
    const Feats feats(results, latest);
    QStringList said;
    for (const RankedFigure &figure : m_game.texts().bests) {
        if (const auto old = feats.beaten(figure.key, figure.lowerIsBetter)) {
            said << tr("A personal best for %1! %2: %3 (it was %4).")
                        .arg(name, figure.title, figure.text(latest.figures.value(figure.key)),
                             figure.text(*old));
        }
    }
    if (feats.isFirstWin())
        said << tr("A first win for %1 in this mode!").arg(name);
    else if (feats.streak() > 1)
        said << tr("%Ln win(s) in a row for %1!", nullptr, feats.streak()).arg(name);
    for (QString &line : said)
        line.prepend("★ ");
    return said;
}

void Ending::celebrate()
{
    constexpr int celebration = 3200;
    const Preferences &preferences = m_services.preferences;
    m_startled.setRemainingTime(preferences.paced(celebration / 2));
    m_ui->podium->animate(preferences.reducedMotion() ? 0 : preferences.paced(celebration));
    m_services.sounds.playCue(m_isFestive ? cue::win : cue::lose);
}

QString Ending::spoken() const
{
    QStringList said{m_ui->podium->addressee(), m_ui->podium->accessibleName(), m_revealed,
                     m_ui->story->text(), m_ui->notable->text()};
    said.removeAll(QString());
    return said.join(u'\n');
}

} // namespace sobremesa
