#pragma once

#include "ui/common/avatar.h"

#include <QLabel>

namespace sobremesa {

/// People and their points, the leader first. Those who do not fit are counted in the last cell.
class ScoreGrid : public QLabel
{
    Q_OBJECT

public:
    struct Entry {
        Avatar avatar;
        int points = 0;
        QString inWords;
    };

    using QLabel::QLabel;

    /// At most.
    void setGrid(int rows, int columns);
    void setEntries(const QList<Entry> &entries);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] int rowsUsed() const;
    void paintEntry(QPainter &painter, const QRectF &cell, const Entry &entry) const;

    QList<Entry> m_entries;
    int m_rows = 1;
    int m_columns = 1;
};

} // namespace sobremesa
