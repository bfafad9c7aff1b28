#pragma once

#include "core/monopolio/view.h"

#include <QFrame>

namespace Ui {
class LimitPanel;
}

namespace sobremesa::monopolio {

/// At the round limit: why nobody is bankrupt, and the ways to go on.
class LimitPanel : public QFrame
{
    Q_OBJECT

public:
    explicit LimitPanel(QWidget *parent = nullptr);
    ~LimitPanel() override;

    /// It hides at any other time.
    void describe(const View &view, bool offersChoices);
    [[nodiscard]] QString spoken() const;

signals:
    void commanded(const sobremesa::monopolio::Command &command);

private:
    std::unique_ptr<Ui::LimitPanel> m_ui;
};

} // namespace sobremesa::monopolio
