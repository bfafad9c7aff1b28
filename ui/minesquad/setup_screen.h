#pragma once

#include "ui/minesquad/progress.h"

#include <QButtonGroup>

namespace Ui {
class SetupScreen;
}

namespace sobremesa::minesquad {

/// Who plays, which level, which sapper and how. It remembers the last choices.
class SetupScreen : public QWidget
{
    Q_OBJECT

public:
    explicit SetupScreen(const PageServices &services);
    ~SetupScreen() override;

    /// Reads the player's progress anew, and offers their current level.
    void refresh();
    void retranslate();

signals:
    void playChosen(const sobremesa::MatchRequest &request);
    void rulesChosen();

private:
    [[nodiscard]] Progress progress() const;
    [[nodiscard]] Options options() const;
    void fill(QButtonGroup &group, const QString &setting, int usual,
              const QList<QAbstractButton *> &buttons);
    void showLevels();
    void showChoices();

    PageServices m_services;
    std::unique_ptr<Ui::SetupScreen> m_ui;
    QButtonGroup m_levels;
    QButtonGroup m_sappers;
    QButtonGroup m_modes;
    QButtonGroup m_difficulties;
};

} // namespace sobremesa::minesquad
