#pragma once

#include "core/minesquad/view.h"
#include "ui/common/frame/play_page.h"

#include <QFrame>

namespace Ui {
class Summary;
}

namespace sobremesa::minesquad {

/// What a level that is over has scored, and the words for how it ended.
class Summary : public QFrame
{
    Q_OBJECT

public:
    explicit Summary(QWidget *parent = nullptr);
    ~Summary() override;

    static bool endsCampaign(const View &view);
    static EndingTexts textsOf(const View &view);

    void describe(const View &view);

private:
    std::unique_ptr<Ui::Summary> m_ui;
};

} // namespace sobremesa::minesquad
