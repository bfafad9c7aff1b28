#pragma once

#include "core/minesquad/setup.h"

#include <QPushButton>

namespace sobremesa::minesquad {

/// Shows a free field's code, and copies it. It hides for any other field.
class CodeButton : public QPushButton
{
    Q_OBJECT

public:
    explicit CodeButton(QWidget *parent = nullptr);

    void describe(const Options &options);

private:
    QString m_code;
};

} // namespace sobremesa::minesquad
