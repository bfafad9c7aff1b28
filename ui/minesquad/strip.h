#pragma once

#include "ui/minesquad/prompts.h"

#include <QFrame>

#include <memory>

namespace Ui {
class Strip;
}

namespace sobremesa::minesquad {

/// Under the field: a lesson, a hint or the inquest, and with none of them the controls. It keeps
/// its room, so that the field does not jump.
class Strip : public QFrame
{
    Q_OBJECT

public:
    explicit Strip(QWidget *parent = nullptr);
    ~Strip() override;

    /// With no text for it, there is no button.
    void say(const QString &text, const QString &button);
    void remind(const Prompts &prompts);

signals:
    void dismissed();

private:
    void keepRoom();

    std::unique_ptr<Ui::Strip> m_ui;
};

} // namespace sobremesa::minesquad
