#include "ui/common/log_view.h"

#include <QScrollBar>

namespace sobremesa {

LogView::LogView(QWidget *parent) : QPlainTextEdit(parent)
{
    setReadOnly(true);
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

void LogView::showLatest()
{
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace sobremesa
