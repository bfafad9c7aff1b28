#include "ui/viuda/log_line.h"

#include "ui/viuda/narrator.h"
#include "ui/viuda/small_cards.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextCursor>
#include <QTreeView>

namespace sobremesa::viuda {
namespace {

/// The room for a face, or for a round's arrow.
int indentOf(const QStyleOptionViewItem &option)
{
    return option.fontMetrics.height() * 3 / 2;
}

/// As one picture, so that a hand is never split between two lines.
void insertCards(QTextCursor &cursor, const QStyleOptionViewItem &option, const QList<Card> &cards,
                 const DeckStyle &style)
{
    const qreal height = qRound(option.fontMetrics.height() * 1.2);
    const qreal step = qRound(height * inlineCardWidth) + 2;
    const QSizeF size(step * cards.size(), height);
    const qreal ratio = option.widget->devicePixelRatio();
    QImage image((size * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(ratio, ratio);
    for (int place = 0; place < cards.size(); ++place)
        paintInlineCard(painter, {place * step + 1, 0, step - 2, height}, cards[place], style);
    painter.end();

    QTextImageFormat format;
    format.setName(cards.first().text());
    format.setWidth(size.width());
    format.setHeight(size.height());
    format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    cursor.document()->addResource(QTextDocument::ImageResource, QUrl(format.name()), image);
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
    const QString text = index.data(DrawnText).toString();
    static const QRegularExpression run(QString("(?:%1[0-e])+").arg(Narrator::cardMark));
    qsizetype written = 0;
    for (const QRegularExpressionMatch &found : run.globalMatch(text)) {
        cursor.insertText(text.sliced(written, found.capturedStart() - written), QTextCharFormat());
        QList<Card> cards;
        for (written = found.capturedStart(); written < found.capturedEnd(); written += 2)
            cards.emplace_back(text[written + 1].unicode() - u'0');
        insertCards(cursor, option, cards, style);
    }
    cursor.insertText(text.sliced(written), QTextCharFormat());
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
