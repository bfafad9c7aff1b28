#pragma once

#include <QLabel>

namespace sobremesa {

/// One line of plain text that gives way to its neighbours: it shrinks a little, and then is cut.
class FittedLabel : public QLabel
{
public:
    explicit FittedLabel(QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace sobremesa
