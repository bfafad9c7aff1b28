#pragma once

#include "ui/common/page_services.h"

#include <QBoxLayout>
#include <QFrame>

namespace Ui {
class EveningBoard;
}

namespace sobremesa {

/// Tonight's scoreboard. It hides while nobody is on it.
class EveningBoard : public QFrame
{
    Q_OBJECT

public:
    explicit EveningBoard(QWidget *parent = nullptr);
    ~EveningBoard() override;
    Q_DISABLE_COPY_MOVE(EveningBoard)

    /// As a strip across a page, or with its title above the scores.
    void setUp(const PageServices &services, QBoxLayout::Direction direction);
    void setWanted(bool wanted);
    /// An evening can end by itself, so a page calls this when it comes into sight.
    void refresh();

protected:
    void changeEvent(QEvent *event) override;

private:
    std::unique_ptr<Ui::EveningBoard> m_ui;
    std::optional<PageServices> m_services;
    bool m_isWanted = true;
};

} // namespace sobremesa
