#include "ui/monopolio/checker/findings_view.h"

#include "core/monopolio/checker/verdicts.h"

namespace sobremesa::monopolio {

FindingsView::FindingsView(QWidget *parent) : QTextEdit(parent)
{
    setReadOnly(true);
    setTabChangesFocus(true);
    setFrameShape(QFrame::NoFrame);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void FindingsView::setReport(const checker::Report &report)
{
    clear();
    QTextBlockFormat apart;
    apart.setTopMargin(fontMetrics().height() / 4.0);
    QTextCursor end(document());
    for (const QString &finding : checker::Verdicts::details(report)) {
        QTextCharFormat type;
        type.setFontWeight(document()->isEmpty() ? QFont::Bold : QFont::Normal);
        if (!document()->isEmpty())
            end.insertBlock(apart);
        end.insertText(finding, type);
    }
    moveCursor(QTextCursor::Start);
}

} // namespace sobremesa::monopolio
