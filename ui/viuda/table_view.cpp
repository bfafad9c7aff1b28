#include "ui/viuda/table_view.h"

#include "ui/common/readout.h"
#include "ui/common/role.h"
#include "ui/viuda/badges.h"
#include "ui/viuda/felt_button.h"
#include "ui/viuda/table_art.h"
#include "ui/viuda/wording.h"

namespace sobremesa::viuda {
namespace {

template <typename Widget>
Widget *namedChild(QWidget *parent, const QString &name)
{
    auto *child = new Widget(parent);
    child->setObjectName(name);
    return child;
}

void put(QWidget &widget, const QRectF &rect, bool visible = true)
{
    widget.setGeometry(rect.toRect());
    widget.setVisible(visible && !rect.isEmpty());
}

} // namespace

TableView::TableView(QWidget *parent)
    : QWidget(parent),
      // These labels are blank: they give screen readers the words that the table paints.
      m_round(namedChild<QLabel>(this, "round")),
      m_banner(namedChild<QLabel>(this, "banner")),
      m_handName(namedChild<QLabel>(this, "handName"))
{
    for (int seat = 0; seat < mostSeats; ++seat)
        m_seats[seat] = namedChild<QLabel>(this, QString("plate%1").arg(seat + 1));
    new Readout(*this, findChildren<QWidget *>());
    for (int index = 0; index < spotCount; ++index)
        addButton(Spot::at(index));
    m_reveal = namedChild<FeltButton>(this, "reveal");
    m_reveal->setProperty("role", "primary");
    m_sort = namedChild<FeltButton>(this, "sort");
    m_sort->setCheckable(true);
    m_bubble = namedChild<Bubble>(this, "remark");

    setAttribute(Qt::WA_OpaquePaintEvent);
}

void TableView::addButton(Spot spot)
{
    const QString row = spot.row == middleRow ? "middle" : QString("seat%1card").arg(spot.row + 1);
    auto *card = m_buttons[spot.index()] =
        namedChild<CardButton>(this, row + QString::number(spot.place + 1));
    connect(card, &CardButton::clicked, this, [this, spot] { choose(spot); });
    connect(card, &CardButton::arrowPressed, this, [this, spot](int key) { moveFocus(spot, key); });
    connect(card, &CardButton::dragged, this, [this, spot](QPointF at) { drag(spot, at); });
    connect(card, &CardButton::dropped, this, [this, spot](QPointF at) {
        drag(spot, at);
        drop();
    });
    connect(card, &CardButton::attentionChanged, this, &TableView::describe);
}

void TableView::clear(bool interactive)
{
    m_isInteractive = interactive;
    m_scene = {};
    m_choice = {};
    m_bubble->hide();
    m_painter.moveFrom({}, {}, 0);
}

void TableView::showScene(Scene scene, int milliseconds)
{
    Scene before = std::exchange(m_scene, std::move(scene));
    if (before.isOrdered() != m_scene.isOrdered())
        m_bubble->hide();
    m_choice.carryOver(before, m_scene);
    m_painter.moveFrom(std::move(before), std::exchange(m_dropping, std::nullopt), milliseconds);
    arrange();
}

void TableView::retranslate(const QList<Avatar> &avatars)
{
    m_sort->setText(tr("Sort cards"));
    m_reveal->setText(tr("Show my cards"));
    m_scene.avatars = avatars;
    m_bubble->hide();
    arrange();
}

void TableView::showRemark(const Remark &remark)
{
    m_speaker = remark.seat;
    m_bubble->cover(m_layout.plates[m_speaker.index], m_layout.unit);
    m_bubble->say(remark.text);
}

void TableView::setDeck(bool hasFourColours, bool isJumbo)
{
    m_painter.setJumbo(isJumbo);
    m_painter.setFourColours(hasFourColours);
    update();
}

void TableView::paintEvent(QPaintEvent * /*event*/)
{
    TablePainter::Handling handling{.choice = m_choice, .wouldBe = wouldBe()};
    if (const auto spot = attended(); spot && (m_choice.drag || button(*spot).underMouse()))
        handling.pointedAt = spot;
    const auto *focused = std::ranges::find_if(m_buttons, &QWidget::hasFocus);
    if (focused != m_buttons.end() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        handling.focused = Spot::at(static_cast<int>(focused - m_buttons.begin()));
    m_painter.paint(handling);
}

void TableView::resizeEvent(QResizeEvent * /*event*/)
{
    m_painter.forgetSizes();
    arrange();
}

void TableView::arrange()
{
    if (m_scene.avatars.isEmpty())
        return;
    m_layout = TableLayout(size(), m_scene);
    const bool isCurtained = m_scene.viewpoint.isCurtained;
    for (int index = 0; index < spotCount; ++index) {
        const Spot spot = Spot::at(index);
        const bool isCovered = isCurtained && spot.row == m_scene.nearRow();
        put(button(spot), m_layout.card(spot), m_scene.hasRow(spot.row) && !isCovered);
        button(spot).setCursor(isChoosable(spot.row) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
    for (int seat = 0; seat < mostSeats; ++seat)
        put(*m_seats[seat], m_layout.plates[seat]);
    m_bubble->cover(m_layout.plates[m_speaker.index], m_layout.unit);
    put(*m_round, m_layout.wild);
    put(*m_banner, m_layout.banner);
    put(*m_handName, m_layout.handName, m_scene.hand(m_scene.nearRow()).has_value());

    const QRectF reveal =
        m_layout.curtain.marginsRemoved(QMarginsF(100, 90, 100, 20) * m_layout.unit);
    put(*m_reveal, reveal, isCurtained);
    put(*m_sort, m_layout.sortButton,
        m_isInteractive && m_scene.viewpoint.showsNearHand && !m_scene.isOrdered());
    describe();
}

void TableView::describe()
{
    if (m_scene.avatars.isEmpty())
        return;
    const auto *focused = qobject_cast<CardButton *>(window()->focusWidget());
    const bool hasFocus = focused != nullptr && focused->parent() == this;
    for (int index = 0; index < spotCount; ++index) {
        const Spot spot = Spot::at(index);
        CardButton &card = button(spot);
        updateAccessibleName(card, nameOf(spot));
        card.setChecked(m_choice.has(m_scene.face(spot)));
        // The cards are one stop of the Tab key, and the arrows move among them.
        const bool isTabStop = hasFocus ? &card == focused : spot == Spot{m_scene.nearRow(), 0};
        card.setFocusPolicy(isTabStop ? Qt::StrongFocus : Qt::ClickFocus);
    }
    for (int seat = 0; seat < m_scene.avatars.size(); ++seat) {
        m_seats[seat]->setAccessibleName(TableArt::seatText(m_scene, {seat}));
        setPlainToolTip(*m_seats[seat], m_seats[seat]->accessibleName());
    }
    m_round->setAccessibleName(Badges::text(m_scene.table));
    m_banner->setAccessibleName(TableArt::bannerText(m_scene));
    m_handName->setAccessibleName(TableArt::handText(m_scene, wouldBe()));
    update();
}

QString TableView::nameOf(Spot spot) const
{
    if (!m_scene.hasRow(spot.row) || (spot.row != middleRow && spot.row >= m_scene.avatars.size()))
        return {};
    const Face face = m_scene.face(spot);
    const Wild wild = m_scene.table.wild();
    QString card = face ? Wording::capitalised(Wording::card(*face)) : tr("Face-down card");
    if (const auto hand = m_scene.hand(spot.row); hand && spot.row != middleRow)
        card = Wording::cardIn(*hand, spot.place, wild);
    else if (face && face->rank() == wild)
        card = tr("%1, wild").arg(card);
    return spot.row == middleRow
               ? tr("%1 (in the middle)").arg(card)
               : tr("%1 (held by %2)").arg(card, m_scene.avatars[spot.row].name());
}

void TableView::setChoice(Face give, Face take)
{
    m_choice.give = give;
    m_choice.take = take;
    describe();
    emit choiceChanged();
}

bool TableView::isChoosable(int row) const
{
    return m_isInteractive && SwapChoice::isChoosable(m_scene, row);
}

void TableView::choose(Spot spot)
{
    if (!isChoosable(spot.row)) {
        if (m_isInteractive && m_scene.table.phase == Phase::FaceDown)
            emit faceDownTouched();
        return;
    }
    const Face card = m_choice.has(m_scene.face(spot)) ? Face() : m_scene.face(spot);
    if (spot.row == middleRow)
        setChoice(m_choice.give, card);
    else
        setChoice(card, m_choice.take);
}

void TableView::choosePlace(int place)
{
    if (choice())
        setChoice({}, {});
    const Spot spot{m_choice.give ? middleRow : m_scene.nearRow(), place};
    if (isChoosable(spot.row))
        button(spot).setFocus(Qt::TabFocusReason);
    choose(spot);
}

bool TableView::takeFocus()
{
    QWidget &target = m_scene.viewpoint.isCurtained ? static_cast<QWidget &>(*m_reveal)
                                                    : button({m_scene.nearRow(), 0});
    if (target.isHidden())
        return false;
    target.setFocus();
    return true;
}

void TableView::moveFocus(Spot from, int key)
{
    Spot to = from;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        to.place = (from.place + (key == Qt::Key_Left ? handSize - 1 : 1)) % handSize;
    } else {
        // Upwards from the near hand come the middle, and then the other hands in their turn.
        const int seats = m_scene.table.setup.seats;
        QList<int> rows{m_scene.nearRow(), middleRow};
        for (int step = 1; step < seats; ++step)
            rows += (m_scene.nearRow() + step) % seats;
        rows.removeIf([&](int row) { return button({row, 0}).isHidden(); });
        to.row = rows.value(rows.indexOf(from.row) + (key == Qt::Key_Up ? 1 : -1), from.row);
    }
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    button(to).setFocus(Qt::TabFocusReason);
}

void TableView::drag(Spot from, QPointF position)
{
    if (!isChoosable(from.row))
        return;
    m_choice.drag = {from, position};
    describe();
}

void TableView::drop()
{
    const auto swap = m_choice.drag ? m_choice.swapInView(m_scene, attended()) : std::nullopt;
    m_dropping = std::exchange(m_choice.drag, std::nullopt);
    if (swap) {
        setChoice(swap->give, swap->take);
        emit dropped();
    }
    m_dropping.reset();
    describe();
}

std::optional<Spot> TableView::attended() const
{
    std::optional<Spot> focused;
    for (int index = 0; index < spotCount; ++index) {
        const Spot spot = Spot::at(index);
        if (!isChoosable(spot.row))
            continue;
        if (m_choice.drag ? spot.row != m_choice.drag->from.row &&
                                m_layout.card(spot).contains(m_choice.drag->position)
                          : button(spot).underMouse())
            return spot;
        if (!m_choice.drag && button(spot).hasFocus())
            focused = spot;
    }
    return focused;
}

std::optional<Hand> TableView::wouldBe() const
{
    const auto swap = m_choice.swapInView(m_scene, attended());
    const auto hand = m_scene.hand(m_scene.nearRow());
    return swap && hand ? std::optional(swapped(*hand, swap->give, swap->take)) : std::nullopt;
}

} // namespace sobremesa::viuda
