#include "ui/common/log_view.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTimer>

namespace sobremesa {

LogView::LogView(QWidget *parent) : QPlainTextEdit(parent)
{
    setReadOnly(true);
    // A screen reader reads the line that the cursor comes to.
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(QFrame::NoFrame);
    setMaximumBlockCount(1000);
}

void LogView::add(const QString &text, bool isHeading)
{
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    if (!document()->isEmpty())
        end.insertBlock();
    QTextCharFormat format;
    format.setFontWeight(isHeading ? QFont::Bold : QFont::Normal);
    end.insertText(text, format);
    showLatest();
}

void LogView::addTogether(const std::function<void()> &adds)
{
    QTextCursor whole(document());
    whole.beginEditBlock();
    adds();
    whole.endEditBlock();
    showLatest();
}

void LogView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    showLatest();
}

void LogView::focusInEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusInEvent(event);
    // Reading begins at the latest line. Orca would not say where the focus is, were it moved now.
    if (event->reason() != Qt::ActiveWindowFocusReason)
        QTimer::singleShot(0, this,
                           [this] { setTextCursor(QTextCursor(document()->lastBlock())); });
}

void LogView::showLatest()
{
    if (!hasFocus())
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace sobremesa
