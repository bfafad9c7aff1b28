#pragma once

#include "core/monopolio/tally.h"

#include <QLabel>

namespace sobremesa::monopolio {

/// Each seat's figures in numbers, for copying down. The table holds them too, so it asks for no
/// room, and shows only where some is left over.
class SeatTable : public QLabel
{
    Q_OBJECT

public:
    explicit SeatTable(QWidget *parent = nullptr);

    /// Also to be called after a change of language.
    void setTally(const Tally &tally);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<QStringList> m_rows; ///< The headings first.
};

} // namespace sobremesa::monopolio
