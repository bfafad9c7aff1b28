#include "ui/muertos/scratch_pad.h"

#include "ui/muertos/art.h"

#include <QLayout>

namespace sobremesa::muertos {
namespace {

/// Row 0 is for every place at once.
constexpr int padRows = codeLength + 1;

class PadCell : public QAbstractButton
{
public:
    explicit PadCell(bool isHeading) : m_isHeading(isHeading) {}

    void setMark(Mark mark)
    {
        m_mark = mark;
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        if (hasFocus() || (underMouse() && isEnabled()))
            drawPanel(painter, rect(), 5, palette().base(),
                      QPen(palette().highlight(), hasFocus() ? 2 : 1));
        art::note(painter, rect(), text(), m_mark, palette(), m_isHeading);
    }

private:
    bool m_isHeading;
    Mark m_mark = Mark::None;
};

} // namespace

ScratchPad::ScratchPad(QWidget *parent) : ButtonGrid(digitCount, 0, parent)
{
    for (int row = 0; row < padRows; ++row) {
        for (int digit = 0; digit < digitCount; ++digit) {
            auto *cell = new PadCell(row == 0);
            cell->setText(QString::number(digit));
            cell->setObjectName(QString("note%1_%2").arg(row).arg(digit));
            cell->setContextMenuPolicy(Qt::CustomContextMenu);
            connect(cell, &PadCell::clicked, this, [=, this] { mark(row, digit, false); });
            connect(cell, &PadCell::customContextMenuRequested, this,
                    [=, this] { mark(row, digit, true); });
            add(cell);
        }
    }
    setPad({});
}

void ScratchPad::setPad(const Pad &pad)
{
    m_pad = pad;
    for (int row = 0; row < padRows; ++row) {
        for (int digit = 0; digit < digitCount; ++digit) {
            auto *cell = static_cast<PadCell *>(buttons()[row * digitCount + digit]);
            const Mark everywhere = pad.isStruckEverywhere(digit) ? Mark::Struck : Mark::None;
            cell->setMark(row == 0 ? everywhere : pad.marks[row - 1][digit]);
            cell->setAccessibleName(nameOf(row, digit));
        }
    }
}

void ScratchPad::mark(int row, int digit, bool pins)
{
    Pad pad = m_pad;
    if (row == 0)
        pad.toggleEverywhere(digit);
    else if (pins)
        pad.togglePin(row - 1, digit);
    else
        pad.cycle(row - 1, digit);
    setPad(pad);
    emit edited();
}

QString ScratchPad::nameOf(int row, int digit) const
{
    if (row == 0) {
        return (m_pad.isStruckEverywhere(digit) ? tr("%1 in every place: struck out")
                                                : tr("%1 in every place"))
            .arg(digit);
    }
    const std::array names{tr("%1 in place %2"), tr("%1 in place %2: struck out"),
                           tr("%1 in place %2: pinned")};
    return names.at(static_cast<std::size_t>(m_pad.marks[row - 1][digit])).arg(digit).arg(row);
}

void ScratchPad::resizeEvent(QResizeEvent * /*event*/)
{
    layout()->setContentsMargins(width() / 6, 2, 4, 2);
    layout()->activate(); // Before the margin is drawn, which goes by the cells.
}

void ScratchPad::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    drawPanel(painter, rect(), 8, palette().alternateBase(), QPen(palette().mid(), 1));
    for (int row = 0; row < padRows; ++row) {
        const QRect first = buttons()[row * digitCount]->geometry();
        if (row > 0)
            painter.fillRect(1, first.top(), width() - 2, 1, palette().mid());
        // The margin shows which of the four places the row is about.
        const Sketch sketch(painter, QRectF(4, first.top(), first.left() - 8, first.height()),
                            {64, 24});
        for (int place = 0; place < codeLength; ++place) {
            const QColor ink = palette().color(QPalette::Active, QPalette::PlaceholderText);
            drawPanel(painter, QRectF(4 + place * 14.5, 5, 12, 14), 3,
                      row == 0 || row == place + 1 ? QBrush(ink) : Qt::NoBrush, QPen(ink, 1));
        }
    }
}

} // namespace sobremesa::muertos
