#pragma once

#include "core/viuda/table.h"
#include "ui/common/game_page.h"

#include <QButtonGroup>

namespace Ui {
class ViudaSetup;
}

namespace sobremesa::viuda {

/// Who plays, and by which house rules. It remembers the last choices.
class SetupPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SetupPanel(QWidget *parent = nullptr);
    ~SetupPanel() override;

    void setUp(const PageServices &services);
    void retranslate();

signals:
    void playChosen(const sobremesa::MatchRequest &request);
    void rulesChosen();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    [[nodiscard]] Setup setup() const;
    void recall();
    void remember();

    std::unique_ptr<Ui::ViudaSetup> m_ui;
    QButtonGroup m_counts;
    Preferences *m_preferences = nullptr;
};

} // namespace sobremesa::viuda
