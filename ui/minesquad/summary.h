#pragma once

#include "core/minesquad/match.h"

#include <QFrame>

namespace Ui {
class Summary;
}

namespace sobremesa::minesquad {

/// How a level ended, what it scored, and the way on.
class Summary : public QFrame
{
    Q_OBJECT

public:
    explicit Summary(QWidget *parent = nullptr);
    ~Summary() override;

    void describe(const MineSquadMatch &match, bool offersButtons);

    bool eventFilter(QObject *button, QEvent *event) override;

signals:
    void sequelChosen();
    void setupChosen();

private:
    void describeOutcome(const MineSquadMatch &match);
    void describeScore(const View &view);

    std::unique_ptr<Ui::Summary> m_ui;
};

} // namespace sobremesa::minesquad
