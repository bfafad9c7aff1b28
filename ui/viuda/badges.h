#pragma once

#include "ui/viuda/table_layout.h"

namespace sobremesa::viuda {

/// The wild, the pot with the Life, and the round, as they lie on the felt.
class Badges
{
    Q_DECLARE_TR_FUNCTIONS(Badges)

public:
    static void paint(QPainter &painter, const TableLayout &layout, const Table &table);
    /// The same in words.
    static QString text(const Table &table);

    static bool hasPot(const Options &setup) { return setup.wildByPot || setup.life; }
    /// Such as "Wild: threes and jokers".
    static QString wildText(const Table &table);
    /// Such as "Pot: 3. The Life is in play"; nothing where neither matters.
    static QString potText(const Table &table);

private:
    static QString lapText(const Table &table);
    static void paintWild(QPainter &painter, const QRectF &rect, const Table &table);
    static void paintPot(QPainter &painter, const QRectF &rect, const Table &table);
};

} // namespace sobremesa::viuda
