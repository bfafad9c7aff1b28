#include "ui/muertos/contest_board.h"

#include "ui/common/theme.h"
#include "ui/muertos/art.h"
#include "ui/muertos/wording.h"

#include <QPaintEvent>

namespace sobremesa::muertos {
namespace {

// Sixty cells drawn in one go would keep the phones waiting.
constexpr int cellsAtOnce = 4;
constexpr int betweenTouches = 8;

} // namespace

void ContestBoard::showContest(const contest::View &view, const QList<Avatar> &avatars,
                               bool onlyLeaders)
{
    constexpr int lastLeader = 3;
    const bool isPlaying = view.phase == contest::Phase::Playing;
    m_entries.clear();
    for (int seat = 0; seat < std::ssize(view.players); ++seat) {
        const int place = isPlaying ? 0 : view.placeOf({seat});
        if (!onlyLeaders || (isPlaying ? view.players[seat].hasFound : place <= lastLeader))
            m_entries.append({avatars[seat], view.players[seat], place});
    }
    std::ranges::stable_sort(m_entries, {}, &Entry::place);
    QStringList lines;
    for (const Entry &entry : std::as_const(m_entries)) {
        const QString line = entry.avatar.name() + ": " + wordsFor(entry);
        lines << (isPlaying ? line : QLocale().toString(entry.place) + ". " + line);
    }
    setAccessibleName(lines.join(u'\n'));
    const QStringList linesBefore = std::exchange(m_lines, lines);
    if (lines.size() != linesBefore.size()) {
        update();
        return;
    }
    for (int index = 0; index < lines.size(); ++index) {
        if (lines[index] != linesBefore[index] && !m_stale.contains(index))
            m_stale.append(index);
    }
    if (!m_stale.isEmpty())
        m_touchingUp.start(betweenTouches, this);
}

void ContestBoard::timerEvent(QTimerEvent * /*event*/)
{
    const QList<QRectF> all = cells();
    for (int done = 0; done < cellsAtOnce && !m_stale.isEmpty(); ++done)
        update(all.value(m_stale.takeFirst()).toAlignedRect().adjusted(-1, -1, 1, 1));
    if (m_stale.isEmpty())
        m_touchingUp.stop();
}

QString ContestBoard::wordsFor(const Entry &entry)
{
    if (entry.place > 0)
        return tr("Total: %L1").arg(entry.progress.total);
    return entry.progress.hasFound ? tr("Found in %n!", nullptr, entry.progress.guesses)
                                   : Wording::lives(entry.progress.lives());
}

QList<QRectF> ContestBoard::cells() const
{
    constexpr qreal shape = 3.6; // A cell's width, in heights.
    const QRectF room = QRectF(rect()).adjusted(8, 8, -8, -8);
    const int count = static_cast<int>(m_entries.size());
    int columns = 1;
    qreal high = 0;
    for (int tried = 1; tried <= count; ++tried) {
        const int rows = (count + tried - 1) / tried;
        const qreal fits =
            std::min({room.height() / rows, room.width() / tried / shape, room.height() / 3.5});
        if (fits > high) {
            high = fits;
            columns = tried;
        }
    }
    const int rows = (count + columns - 1) / columns;
    const QSizeF size(std::min(room.width() / columns, high * shape * 1.5), high);
    const QPointF corner = room.center() - QPointF(size.width() * columns, high * rows) / 2;
    const qreal gap = high / 20 + 1;
    QList<QRectF> all;
    // Down each column, as a ranking is read.
    for (int index = 0; index < count; ++index) {
        const auto [column, row] = std::div(index, rows);
        const QRectF cell(corner + QPointF(column * size.width(), row * high), size);
        all.append(cell.adjusted(gap, gap, -gap, -gap));
    }
    return all;
}

void ContestBoard::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    drawPanel(painter, rect(), 12, art::dusk(rect()));
    const QList<QRectF> all = cells();
    for (int index = 0; index < all.size(); ++index) {
        if (event->region().intersects(all[index].toAlignedRect()))
            paintEntry(painter, all[index], m_entries[index]);
    }
}

void ContestBoard::paintEntry(QPainter &painter, const QRectF &cell, const Entry &entry) const
{
    const contest::Progress &progress = entry.progress;
    const qreal unit = cell.height();
    const bool shines = entry.place > 0 ? entry.place == 1 : progress.hasFound;
    drawPanel(painter, cell, unit / 5, shines ? paint::gold : paint::paper);
    const QRectF face = squareAround({cell.left() + unit / 2, cell.center().y()}, unit * 0.78);
    if (entry.place > 0)
        drawLine(painter, face, QLocale().toString(entry.place), {unit * 0.62, paint::plum, true});
    else
        entry.avatar.paint(painter, face);
    const QRectF name(cell.left() + unit, cell.top() + unit * 0.06, cell.width() - unit * 1.1,
                      unit * 0.48);
    const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    drawLine(painter, name, entry.avatar.name(), {unit * 0.36, paint::ink, true, left});
    const QRectF below = name.translated(0, unit * 0.42);
    if (entry.place > 0 || progress.isDone()) {
        drawLine(painter, below, wordsFor(entry), {unit * 0.3, paint::ink, false, left});
        return;
    }
    const qreal step = std::min(below.width() / startingLives, below.height() * 0.85);
    for (int life = 0; life < startingLives; ++life) {
        art::heart(painter,
                   squareAround({below.left() + step * (life + 0.5), below.center().y()}, step),
                   life < progress.lives() ? paint::red : paint::sand);
    }
}

} // namespace sobremesa::muertos
