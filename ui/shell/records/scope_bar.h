#pragma once

#include "core/storage/matches.h"
#include "ui/shell/window/services.h"

namespace Ui {
class ScopeBar;
}

namespace sobremesa {

/// Narrows results to a game, a mode and some dates, within the current group.
class ScopeBar : public QWidget
{
    Q_OBJECT

public:
    ScopeBar(const Services &services, QWidget *parent);
    ~ScopeBar() override;
    Q_DISABLE_COPY_MOVE(ScopeBar)

    [[nodiscard]] matches::Scope scope() const;

signals:
    void changed();

protected:
    void changeEvent(QEvent *event) override;

private:
    void fill();

    Services m_services;
    std::unique_ptr<Ui::ScopeBar> m_ui;
};

} // namespace sobremesa
