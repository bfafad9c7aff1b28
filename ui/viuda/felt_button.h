#pragma once

#include <QPushButton>

namespace sobremesa::viuda {

/// A button that lies on the table, and so takes the table's colours and scale.
class FeltButton : public QPushButton
{
public:
    using QPushButton::QPushButton;

    /// The table sets its size, and its text is drawn to fit.
    [[nodiscard]] QSize sizeHint() const override { return size(); }

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace sobremesa::viuda
