#include "ui/viuda/chronicle.h"

#include "core/viuda/reading.h"
#include "ui/viuda/log_line.h"
#include "ui/viuda/narrator.h"

#include <QHeaderView>
#include <QTimer>

namespace sobremesa::viuda {
namespace {

/// Whom each of the event's lines is about.
QList<std::optional<Seat>> subjectsOf(const Event &event)
{
    QList<std::optional<Seat>> seats;
    std::visit(
        [&](const auto &what) {
            if constexpr (requires { what.seat; })
                seats = {what.seat};
            else if constexpr (requires { what.dealer; })
                seats = {std::nullopt, what.dealer};
        },
        event);
    if (const auto *showdown = std::get_if<Showdown>(&event)) {
        seats.emplace_back();
        for (const Seat seat : bestFirst(*showdown))
            seats.append(seat);
    }
    return seats;
}

} // namespace

Chronicle::Chronicle(QWidget *parent) : QTreeWidget(parent), m_lines(new LogLine(this))
{
    setItemDelegate(m_lines);
    setHeaderHidden(true);
    setIndentation(0);
    setRootIsDecorated(false);
    setExpandsOnDoubleClick(false);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width, and so the lines' heights.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(QFrame::NoFrame);
    connect(this, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem *item) { item->setExpanded(!item->isExpanded()); });
}

void Chronicle::setFourColours(bool fourColours)
{
    m_lines->setFourColours(fourColours);
    viewport()->update();
}

void Chronicle::beginAnew()
{
    clear();
    m_logged = 0;
}

std::span<const Event> Chronicle::catchUp(std::span<const Event> events,
                                          const QList<Avatar> &avatars, const Options &setup)
{
    constexpr std::size_t mostAtOnce = 2000;
    if (m_logged >= events.size())
        return {};
    const auto fresh = events.last(std::min(events.size() - m_logged, mostAtOnce));
    m_logged = events.size();
    QStringList names;
    QList<QIcon> faces;
    for (const Avatar &avatar : avatars) {
        names += avatar.shortName();
        faces += avatar.icon();
    }
    const Narrator speaker(names, setup);
    const Narrator painter(names, setup, true);
    for (const Event &event : fresh)
        add(event, speaker.tell(event), painter.tell(event), faces);
    if (latestRound() != nullptr)
        latestRound()->setExpanded(true);
    scrollToBottom();
    return fresh;
}

void Chronicle::add(const Event &event, const QStringList &spoken, const QStringList &drawn,
                    const QList<QIcon> &faces)
{
    const auto *dealt = std::get_if<Dealt>(&event);
    if (dealt == nullptr && latestRound() == nullptr)
        return;
    if (dealt != nullptr && latestRound() != nullptr)
        latestRound()->setExpanded(false);
    const auto subjects = subjectsOf(event);
    for (int line = 0; line < spoken.size(); ++line) {
        auto *item = new QTreeWidgetItem({spoken[line]});
        item->setData(0, LogLine::DrawnText, drawn[line]);
        if (const auto seat = subjects.value(line))
            item->setIcon(0, faces[seat->index]);
        if (line == 0 && subjects.size() > 1)
            item->setFont(0, QFont(font().family(), -1, QFont::Bold));
        if (dealt != nullptr && dealt->wild)
            item->setData(0, LogLine::WildRank, static_cast<int>(*dealt->wild));
        if (dealt != nullptr && line == 0)
            addTopLevelItem(item);
        else
            latestRound()->addChild(item);
    }
}

void Chronicle::resizeEvent(QResizeEvent *event)
{
    QTreeWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        doItemsLayout();
    scrollToBottom();
}

/// Reading begins at the latest line.
void Chronicle::focusInEvent(QFocusEvent *event)
{
    QTreeWidget::focusInEvent(event);
    if (event->reason() == Qt::ActiveWindowFocusReason)
        return;
    // Once a screen reader has been told of the log itself, or it would not say the line.
    QTimer::singleShot(0, this, [this] {
        setCurrentItem(nullptr);
        if (const QTreeWidgetItem *round = latestRound())
            setCurrentItem(round->child(round->childCount() - 1));
    });
}

} // namespace sobremesa::viuda
