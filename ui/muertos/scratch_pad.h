#pragma once

#include "core/muertos/notes.h"
#include "ui/muertos/button_grid.h"

namespace sobremesa::muertos {

/// Squared paper: a row of digits for each place, under a row that strikes a digit out everywhere.
/// It knows nothing of the game, so it can hold only what the player wrote.
class ScratchPad : public ButtonGrid
{
    Q_OBJECT

public:
    explicit ScratchPad(QWidget *parent = nullptr);

    [[nodiscard]] const Pad &pad() const { return m_pad; }
    /// Also rewrites the cells' names in the current language.
    void setPad(const Pad &pad);

signals:
    void edited();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void mark(int row, int digit, bool pins);
    [[nodiscard]] QString nameOf(int row, int digit) const;

    Pad m_pad;
};

} // namespace sobremesa::muertos
