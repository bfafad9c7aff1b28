#pragma once

#include "core/muertos/terms.h"

#include <QRadioButton>

namespace sobremesa::muertos {

/// A way to play, as a picture to choose.
class ModeCard : public QRadioButton
{
public:
    ModeCard(Mode mode, QWidget *parent);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    [[nodiscard]] bool hitButton(const QPoint &point) const override
    {
        return rect().contains(point);
    }

private:
    Mode m_mode;
};

} // namespace sobremesa::muertos
