#pragma once

#include "core/muertos/code.h"

#include <QFrame>

namespace Ui {
class MuertosCoach;
}

namespace sobremesa::muertos {

/// The hints of Practice.
class CoachPanel : public QFrame
{
    Q_OBJECT

public:
    explicit CoachPanel(QWidget *parent = nullptr);
    ~CoachPanel() override;

    void advise(const Attempts &attempts, const QString &typed, bool isWatching);
    /// What it says of the number that is typed, if anything.
    [[nodiscard]] QString verdict() const;

signals:
    void suggestionRequested();

private:
    static QString verdictOn(const Attempts &attempts, Code guess);

    std::unique_ptr<Ui::MuertosCoach> m_ui;
};

} // namespace sobremesa::muertos
