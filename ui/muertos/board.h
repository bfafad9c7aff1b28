#pragma once

#include "core/muertos/view.h"
#include "ui/common/avatar.h"

#include <QFrame>

namespace sobremesa::muertos {

class BoardHeader;
class HistoryRow;

/// One seat's side of the table: who it is, their lives, and a row for each guess.
class Board : public QFrame
{
    Q_OBJECT

public:
    explicit Board(QWidget *parent = nullptr);

    void showSeat(const View &view, Seat seat, const Avatar &avatar);
    /// Brings in the latest counts, and lets go of the life that they cost.
    void animateLatest(int milliseconds);

private:
    BoardHeader *m_header;
    QList<HistoryRow *> m_rows;
    HistoryRow *m_latest = nullptr;
};

} // namespace sobremesa::muertos
