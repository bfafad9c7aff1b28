#pragma once

#include "ui/minesquad/pad/pad_input.h"

#include <QLineEdit>

namespace sobremesa::minesquad {

/// For a field's code. With a gamepad, A begins and ends; between the two, left and right pick a
/// sign, and up and down change it.
class CodeEdit : public QLineEdit
{
public:
    using QLineEdit::QLineEdit;

protected:
    bool event(QEvent *event) override;

private:
    bool dial(PadInput input);

    std::optional<int> m_dialled;
};

} // namespace sobremesa::minesquad
