#pragma once

#include "ui/viuda/card_art.h"

#include <QStyledItemDelegate>

class QTextDocument;

namespace sobremesa::viuda {

/// Draws a line of the log: a face, and a Narrator's text with its cards as cards.
class LogLine : public QStyledItemDelegate
{
public:
    enum Role {
        DrawnText = Qt::UserRole,
        WildRank, ///< Of a round, and absent if it has none.
    };

    using QStyledItemDelegate::QStyledItemDelegate;

    void setFourColours(bool fourColours) { m_fourColours = fourColours; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option,
                                 const QModelIndex &index) const override;

private:
    void write(QTextDocument &document, const QStyleOptionViewItem &option,
               const QModelIndex &index) const;

    bool m_fourColours = false;
};

} // namespace sobremesa::viuda
