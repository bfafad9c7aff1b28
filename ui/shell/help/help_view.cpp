#include "ui/shell/help/help_view.h"

#include "ui/common/theme.h"

#include <QPainter>
#include <QTextBlock>
#include <QTextTable>

namespace sobremesa {
namespace {

void styleBlock(const QTextBlock &block, const QFont &font, const QPalette &palette)
{
    QTextCursor cursor(block);
    const qreal line = QFontMetricsF(font).height();
    QTextBlockFormat format = block.blockFormat();
    const int level = format.headingLevel();
    if (cursor.currentTable() == nullptr) {
        format.setTopMargin(level > 1 ? line : 0);
        format.setBottomMargin(line * (block.textList() != nullptr ? 0.35 : 0.6));
        cursor.setBlockFormat(format);
    }
    if (level > 0) {
        QTextCharFormat heading;
        heading.setFont(displayFont(font, level == 1 ? 2 : 1.3));
        heading.setForeground(level == 1 ? palette.highlight() : palette.text());
        heading.setAnchor(true);
        heading.setAnchorNames({block.text()});
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.setCharFormat(heading);
    }
}

void styleTable(QTextTable &table, const QPalette &palette)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(palette.mid());
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
}

} // namespace

HelpView::HelpView(QWidget *parent) : QTextEdit(parent)
{
    setReadOnly(true);
    setFrameShape(NoFrame);
    // A screen reader reads the line that the cursor comes to.
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    document()->documentLayout()->registerHandler(QTextFormat::ImageObject, this);
}

void HelpView::showPage(const QString &markdown, PaintFigure paintFigure)
{
    m_paintFigure = paintFigure;
    setMarkdown(markdown);
    document()->setDocumentMargin(1.4 * fontMetrics().height());
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        styleBlock(block, font(), palette());
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            styleTable(*table, palette());
    }
}

void HelpView::goToHeading(const QString &heading)
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && block.text() == heading)
            setTextCursor(QTextCursor(block));
    }
    scrollToAnchor(heading);
}

QSizeF HelpView::intrinsicSize(QTextDocument *document, int /*position*/,
                               const QTextFormat & /*format*/)
{
    const qreal room = document->textWidth() - 2 * document->documentMargin() - 2;
    const qreal width = std::clamp<qreal>(room, 1, 40 * fontMetrics().height());
    return {width, width * 200 / 640};
}

void HelpView::drawObject(QPainter *painter, const QRectF &rect, QTextDocument * /*document*/,
                          int /*position*/, const QTextFormat &format)
{
    if (m_paintFigure == nullptr)
        return;
    painter->save();
    painter->setFont(font());
    painter->setClipRect(rect, Qt::IntersectClip);
    m_paintFigure(format.toImageFormat().name().section(u':', 1), *painter, rect);
    painter->restore();
}

} // namespace sobremesa
