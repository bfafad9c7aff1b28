#include "ui/common/seat_picker.h"

#include "ui/common/characters.h"

#include <QEvent>
#include <QGridLayout>

#include <utility>

namespace sobremesa {

void SeatPicker::setUp(const PageServices &services, const QString &game, int mostSeats,
                       PlayerBox::Choice otherSeats)
{
    m_players = &services.players;
    m_preferences = &services.preferences;
    m_game = game;
    m_otherSeats = otherSeats;
    m_count = mostSeats;

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    for (int seat = 0; seat < mostSeats; ++seat) {
        auto *label = m_labels.emplace_back(new QLabel(this));
        auto *box = m_boxes.emplace_back(new PlayerBox(this));
        box->setObjectName(QString("seat%1").arg(seat + 1));
        box->setPlayers(*m_players);
        label->setBuddy(box);
        connect(box, &PlayerBox::chosen, this,
                [this, seat](qint64 choice) { choose(seat, choice); });
    }
    connect(m_preferences, &Preferences::currentPlayerChanged, this, &SeatPicker::recall);
    connect(m_players, &PlayerBook::playersChanged, this, &SeatPicker::recall);
    arrange();
    retranslate();
    recall();
}

void SeatPicker::stack()
{
    m_isStacked = true;
    qobject_cast<QGridLayout *>(layout())->setSpacing(5);
    arrange();
}

bool SeatPicker::isCrowded() const
{
    constexpr int mostInAColumn = 5;
    return m_isStacked && m_count > mostInAColumn;
}

void SeatPicker::arrange()
{
    auto *grid = qobject_cast<QGridLayout *>(layout());
    const int columns = m_isStacked && !isCrowded() ? 1 : 2;
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, columns - 1);
    for (int seat = 0; seat < m_boxes.size(); ++seat) {
        grid->removeWidget(m_labels[seat]);
        grid->removeWidget(m_boxes[seat]);
        grid->addWidget(m_labels[seat], seat / columns, seat % columns * 2);
        grid->addWidget(m_boxes[seat], seat / columns, seat % columns * 2 + 1);
        m_boxes[seat]->setSizePolicy(isCrowded() ? QSizePolicy::Ignored : QSizePolicy::Preferred,
                                     QSizePolicy::Fixed);
    }
}

void SeatPicker::followInTabOrder(QWidget *previous)
{
    for (PlayerBox *box : m_boxes)
        setTabOrder(std::exchange(previous, box), box);
}

void SeatPicker::setComputerLevels(const QList<GameMode> &levels)
{
    m_levels = levels;
    QStringList titles;
    for (const GameMode &level : levels)
        titles.append(level.title);
    for (PlayerBox *box : m_boxes)
        box->setComputerLevels(titles);
}

void SeatPicker::setComputers(const QList<GameMode> &levels, PlayerBox::Choice otherSeats)
{
    if (std::exchange(m_otherSeats, otherSeats) == otherSeats && levels == m_levels)
        return;
    setComputerLevels(levels);
    recall();
}

/// A level that these rules do not have gives way to the usual one.
PlayerBox::Choice SeatPicker::lastChoice(int seat) const
{
    const QVariant last = m_preferences->seat(m_game, {seat});
    const bool isGone = !m_levels.isEmpty() && last.toLongLong() < -m_levels.size();
    return last.isValid() && !isGone ? last.toLongLong() : m_otherSeats;
}

void SeatPicker::setSeatCount(int count)
{
    m_count = count;
    for (int seat = 0; seat < m_boxes.size(); ++seat) {
        m_labels[seat]->setVisible(seat < count && (count > 1 || !m_isStacked));
        m_boxes[seat]->setVisible(seat < count);
    }
    arrange();
    retranslate();
    emit changed();
}

void SeatPicker::setPhones(const QList<Participant> &people)
{
    if (std::exchange(m_phones, people) != people)
        recall();
}

QList<Participant> SeatPicker::seats() const
{
    QList<Participant> seated = m_phones.mid(0, m_count);
    for (int seat = static_cast<int>(seated.size()); seat < m_count; ++seat)
        seated.append(participantOf(m_boxes[seat]->choice(), seat));
    return seated;
}

Participant SeatPicker::participantOf(PlayerBox::Choice choice, int seat) const
{
    if (choice < 0) {
        return {.kind = Participant::Kind::Computer,
                .name = Character::ofSeat(seat).name,
                .level = m_levels[-1 - choice].id};
    }
    const auto player = m_players->player(choice);
    return player ? player->seated() : Participant{};
}

void SeatPicker::recall()
{
    QList<PlayerBox::Choice> taken;
    for (int seat = 0; seat < m_boxes.size(); ++seat) {
        m_boxes[seat]->setPhone(m_phones.value(seat).name);
        if (seat < m_phones.size()) {
            taken.append(m_phones[seat].player);
            continue;
        }
        const PlayerBox::Choice choice = lastChoice(seat);
        const bool isElsewhere =
            choice > 0 && (taken.contains(choice) || !m_players->offers(choice));
        m_boxes[seat]->setChoice(isElsewhere ? (seat == 0 ? noPlayer : m_otherSeats) : choice);
        taken.append(choice);
    }
    emit changed();
}

void SeatPicker::choose(int seat, PlayerBox::Choice choice)
{
    // Someone who is seated elsewhere changes places with whoever was here.
    const PlayerBox::Choice before = lastChoice(seat);
    for (int other = 0; other < m_boxes.size(); ++other) {
        if (other != seat && choice > 0 && m_boxes[other]->choice() == choice)
            m_preferences->setSeat(m_game, {other}, before);
    }
    m_preferences->setSeat(m_game, {seat}, choice);
    recall();
}

void SeatPicker::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

void SeatPicker::retranslate()
{
    for (int seat = 0; seat < m_boxes.size(); ++seat) {
        const QString title = m_count == 1 ? tr("Who plays") : tr("Seat %1").arg(seat + 1);
        m_labels[seat]->setText(isCrowded() ? QLocale().toString(seat + 1) : title);
        m_boxes[seat]->setAccessibleName(title);
    }
}

} // namespace sobremesa
