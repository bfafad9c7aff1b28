#pragma once

#include "core/minesquad/view.h"
#include "ui/common/picture.h"
#include "ui/minesquad/prompts.h"

#include <memory>

namespace Ui {
class Curtain;
}

namespace sobremesa::minesquad {

/// What stands in place of the field before a level and during a pause: the front's briefing.
class Curtain : public Picture
{
    Q_OBJECT

public:
    explicit Curtain(QWidget *parent = nullptr);
    ~Curtain() override;

    void describe(const View &view, const Prompts &prompts);

signals:
    void goChosen();
    void leaveChosen();

protected:
    void changeEvent(QEvent *event) override;

private:
    void sizePictures();
    void describeEnemies(const View &view);

    std::unique_ptr<Ui::Curtain> m_ui;
};

} // namespace sobremesa::minesquad
