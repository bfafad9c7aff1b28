#include "ui/common/player_box.h"

#include "core/text/names.h"
#include "ui/common/avatar.h"
#include "ui/common/new_player_dialog.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QStylePainter>

#include <utility>

namespace sobremesa {
namespace {

void paintPlus(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.line("O50 50 44 M50 30 L50 70 M30 50 L70 50", QColor(0x94, 0x80, 0x6A), 8);
}

} // namespace

PlayerBox::PlayerBox(QWidget *parent) : QComboBox(parent)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    setMaxVisibleItems(14);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QComboBox::activated, this, &PlayerBox::onActivated);
}

void PlayerBox::setPlayers(PlayerBook &players)
{
    m_players = &players;
    connect(&players, &PlayerBook::playersChanged, this, [this] {
        m_hasRoster = hasFocus();
        refill();
    });
    refill();
}

void PlayerBox::setComputerLevels(const QStringList &titles)
{
    m_levels = titles;
    refill();
}

void PlayerBox::setChoice(Choice choice)
{
    m_choice = choice;
    if (findData(choice) < 0)
        refill();
    setCurrentIndex(std::max(findData(choice), 0));
}

void PlayerBox::setPhone(const QString &name)
{
    if (std::exchange(m_phone, name) != name)
        refill();
}

void PlayerBox::refill()
{
    if (m_players == nullptr)
        return;
    clear();
    setEnabled(m_phone.isEmpty());
    if (!m_phone.isEmpty()) {
        addItem(drawnIcon(paintPhone), isolated(m_phone), noPlayer);
        return;
    }
    addItem(Avatar().icon(), Avatar().name(), noPlayer);
    for (int level = 0; level < m_levels.size(); ++level)
        addItem(Avatar::computer().icon(), m_levels[level], computer(level));
    QList<Player> listed;
    if (m_hasRoster)
        listed = m_players->players();
    if (const auto chosen = m_players->player(std::max(m_choice, noPlayer));
        chosen && !listed.contains(*chosen))
        listed.prepend(*chosen);
    for (const Player &player : listed) {
        const Avatar avatar(player);
        // Alone in its row it needs no isolating, which would hide its first letter from the keys.
        const QString groups = player.isNamesake && m_hasRoster && !player.groups.isEmpty()
                                   ? " · " + player.groups.join(", ")
                                   : QString();
        addItem(avatar.icon(), (player.name.isRightToLeft() ? player.name : avatar.name()) + groups,
                player.id);
    }
    addItem(drawnIcon(paintPlus), tr("New player…"));
    setCurrentIndex(std::max(findData(m_choice), 0));
}

void PlayerBox::loadRoster()
{
    if (!std::exchange(m_hasRoster, true))
        refill();
}

void PlayerBox::onActivated()
{
    if (currentData().isValid()) {
        m_choice = choice();
        emit chosen(m_choice);
        return;
    }
    setChoice(m_choice);
    auto *dialog = new NewPlayerDialog(*m_players, this);
    connect(dialog, &NewPlayerDialog::added, this, [this](PlayerId player) {
        setChoice(player);
        emit chosen(player);
    });
    dialog->open();
}

void PlayerBox::showPopup()
{
    loadRoster();
    view()->setMinimumWidth(
        std::min(view()->sizeHintForColumn(0) + fontMetrics().height(), window()->width()));
    QComboBox::showPopup();
}

void PlayerBox::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refill();
    QComboBox::changeEvent(event);
}

void PlayerBox::keyPressEvent(QKeyEvent *event)
{
    loadRoster();
    QComboBox::keyPressEvent(event);
}

/// Where there is little room, the icon says "Computer", and the text only its level.
void PlayerBox::paintEvent(QPaintEvent * /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    option.currentText = shownText();
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

QString PlayerBox::shownText() const
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room =
        style()
            ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this)
            .width() -
        option.iconSize.width() - 6;
    if (choice() < 0 && m_phone.isEmpty() &&
        fontMetrics().horizontalAdvance(option.currentText) > room)
        option.currentText = option.currentText.section(": ", -1);
    return fontMetrics().elidedText(option.currentText, Qt::ElideRight, room);
}

void PlayerBox::wheelEvent(QWheelEvent *event)
{
    // A stray turn of the wheel must not hand someone's game to their neighbour.
    event->ignore();
}

} // namespace sobremesa
