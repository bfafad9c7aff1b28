#include "ui/viuda/log_line.h"

#include "ui/viuda/narrator.h"
#include "ui/viuda/small_cards.h"

#include <QAbstractTextDocumentLayout>
#include <QTextCursor>
#include <QTreeView>

namespace sobremesa::viuda {
namespace {

/// The room for a face, or for a round's arrow.
int indentOf(const QStyleOptionViewItem &option)
{
    return option.fontMetrics.height() * 3 / 2;
}

void insertCard(QTextCursor &cursor, const QStyleOptionViewItem &option, Card card,
                const DeckStyle &style)
{
    const qreal height = qRound(option.fontMetrics.height() * 1.2);
    const QSizeF size(qRound(height * inlineCardWidth) + 2, height);
    const qreal ratio = option.widget->devicePixelRatio();
    QImage image((size * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintInlineCard(painter, QRectF(image.rect()).adjusted(ratio, 0, -ratio, 0), card, style);
    painter.end();

    QTextImageFormat format;
    format.setName(card.text());
    format.setWidth(size.width());
    format.setHeight(size.height());
    format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    cursor.document()->addResource(QTextDocument::ImageResource, QUrl(card.text()), image);
    // Joined to the card before, so that a hand is never split between two lines.
    if (cursor.charFormat().isImageFormat())
        cursor.insertText(QChar(0x2060), QTextCharFormat());
    cursor.insertImage(format);
}

} // namespace

void LogLine::write(QTextDocument &document, const QStyleOptionViewItem &option,
                    const QModelIndex &index) const
{
    QFont font = option.font;
    font.setBold(index.data(Qt::FontRole).value<QFont>().bold());
    document.setDefaultFont(font);
    document.setDocumentMargin(2);
    const auto *view = qobject_cast<const QTreeView *>(option.widget);
    document.setTextWidth(view->viewport()->width() - indentOf(option));

    const QVariant wild = index.parent().data(WildRank);
    const DeckStyle style{wild.isValid() ? Wild(static_cast<Rank>(wild.toInt())) : Wild(),
                          m_fourColours};
    QTextCursor cursor(&document);
    QStringList pieces = index.data(DrawnText).toString().split(Narrator::cardMark);
    cursor.insertText(pieces.takeFirst());
    for (const QString &piece : std::as_const(pieces)) {
        const int card = piece.isEmpty() ? -1 : piece.front().unicode() - u'0';
        const bool isCard = card >= 0 && card < deckSize + jokerCount;
        if (isCard)
            insertCard(cursor, option, Card(card), style);
        cursor.insertText(piece.mid(isCard ? 1 : 0), QTextCharFormat());
    }
}

QSize LogLine::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QTextDocument document;
    write(document, option, index);
    return {indentOf(option), qCeil(document.size().height()) + (index.parent().isValid() ? 1 : 8)};
}

void LogLine::paint(QPainter *painter, const QStyleOptionViewItem &option,
                    const QModelIndex &index) const
{
    const QPalette &palette = option.palette;
    const bool isRound = !index.parent().isValid();
    const QRectF rect = QRectF(option.rect).adjusted(0, isRound ? 2 : 0, 0, isRound ? -2 : 0);
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    drawPanel(*painter, rect, 5, isRound ? palette.window() : QBrush(),
              hasFocus ? QPen(palette.highlight(), 2) : Qt::NoPen);

    const qreal side = option.fontMetrics.height() + 2;
    const QRectF corner(rect.topLeft() + QPointF(2, isRound ? 3 : 2), QSizeF(side, side));
    if (isRound) {
        Sketch(*painter, corner)
            .line(option.state.testFlag(QStyle::State_Open) ? "M28 40 L50 62 L72 40"
                                                            : "M40 28 L62 50 L40 72",
                  palette.text().color(), 10);
    } else {
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, corner.toRect());
    }

    QTextDocument document;
    write(document, option, index);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette = palette;
    painter->save();
    painter->translate(rect.left() + indentOf(option), rect.top() + (isRound ? 2 : 0));
    document.documentLayout()->draw(painter, context);
    painter->restore();
}

} // namespace sobremesa::viuda
