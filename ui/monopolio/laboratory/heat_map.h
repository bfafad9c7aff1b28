#pragma once

#include "core/monopolio/tally.h"
#include "ui/common/drawing.h"
#include "ui/monopolio/ring.h"

namespace sobremesa::monopolio {

/// The board, with each square coloured and labelled by its share of all landings.
class HeatMap : public QWidget
{
    Q_OBJECT

public:
    explicit HeatMap(QWidget *parent = nullptr);

    /// Also to be called after a change of language.
    void setTally(const Tally &tally);

    [[nodiscard]] QByteArray png() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void paint(QPainter &painter, const QRectF &rect, const QPalette &colours) const;
    void paintLegend(QPainter &painter, const QRectF &rect, const Type &type) const;

    std::array<double, squareCount> m_shares{};
    bool m_isEmpty = true;
    std::array<Spot *, squareCount> m_squares{};
};

} // namespace sobremesa::monopolio
