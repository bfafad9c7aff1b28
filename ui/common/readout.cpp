#include "ui/common/readout.h"

#include "ui/common/drawing.h"
#include "ui/common/theme.h"

#include <QKeyEvent>

namespace sobremesa {

Readout::Readout(QWidget &owner, QList<QWidget *> parts)
    : QWidget(&owner), m_parts(std::move(parts))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    for (QWidget *part : std::as_const(m_parts)) {
        part->installEventFilter(this);
        connect(part, &QObject::destroyed, this, [this, part] { m_parts.removeOne(part); });
    }
    placeStop();
}

QList<QWidget *> Readout::shownParts() const
{
    QList<QWidget *> shown = m_parts;
    shown.removeIf([this](const QWidget *part) { return !part->isVisibleTo(parentWidget()); });
    return shown;
}

void Readout::placeStop()
{
    const QList<QWidget *> shown = shownParts();
    const auto focused = std::ranges::find_if(shown, &QWidget::hasFocus);
    const QWidget *stop = focused != shown.end() ? *focused : shown.value(0);
    for (QWidget *part : std::as_const(m_parts))
        part->setFocusPolicy(part == stop ? Qt::TabFocus : Qt::NoFocus);
}

void Readout::outline(const QWidget &part)
{
    setGeometry({part.mapTo(parentWidget(), QPoint()), part.size()});
    raise();
    show();
}

bool Readout::moveFrom(QWidget *part, int key)
{
    const QList<QWidget *> shown = shownParts();
    const qsizetype now = shown.indexOf(part);
    const QMap<int, qsizetype> goals{{Qt::Key_Up, now - 1},   {Qt::Key_Left, now - 1},
                                     {Qt::Key_Down, now + 1}, {Qt::Key_Right, now + 1},
                                     {Qt::Key_Home, 0},       {Qt::Key_End, shown.size() - 1}};
    if (!goals.contains(key))
        return false;
    shown.value(goals[key], part)->setFocus(Qt::TabFocusReason);
    return true;
}

bool Readout::eventFilter(QObject *watched, QEvent *event)
{
    auto *part = qobject_cast<QWidget *>(watched);
    switch (event->type()) {
    case QEvent::KeyPress:
        return moveFrom(part, static_cast<QKeyEvent *>(event)->key());
    case QEvent::FocusOut:
        hide();
        [[fallthrough]];
    case QEvent::FocusIn:
    case QEvent::ShowToParent:
    case QEvent::HideToParent:
        placeStop();
        [[fallthrough]];
    case QEvent::Move:
    case QEvent::Resize:
        if (part->hasFocus())
            outline(*part);
        return false;
    default:
        return false;
    }
}

void Readout::paintEvent(QPaintEvent * /*event*/)
{
    // Light on dark, to show on any ground.
    QPainter painter(this);
    drawPanel(painter, rect(), 8, Qt::NoBrush, QPen(paint::ink, 4));
    drawPanel(painter, rect().adjusted(1, 1, -1, -1), 7, Qt::NoBrush, QPen(paint::gold, 2));
}

} // namespace sobremesa
