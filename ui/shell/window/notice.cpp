#include "ui/shell/window/notice.h"

#include "ui/common/announcer.h"
#include "ui/common/drawing.h"
#include "ui/common/theme.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace sobremesa {

Notice::Notice(QWidget *parent) : QWidget(parent)
{
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 10, 6);
    row->addWidget(m_text, 1);
    hide();
}

void Notice::setText(const QString &text)
{
    if (text != m_text->text())
        Announcer(*this).say(text);
    m_text->setText(text);
    qDeleteAll(findChildren<QPushButton *>());
    setVisible(!text.isEmpty());
}

void Notice::addButton(const QString &text, const std::function<void()> &act)
{
    auto *button = new QPushButton(text, this);
    // A click leaves the keys with the game.
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, act, Qt::QueuedConnection);
}

void Notice::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), blend(palette().base().color(), paint::gold, 0.25));
    painter.fillRect(0, 0, 5, height(), paint::gold);
}

} // namespace sobremesa
