#pragma once

#include "ui/shell/window/services.h"

namespace Ui {
class HomePage;
}

namespace sobremesa {

/// Who is playing, the games, tonight's scoreboard, and the matches to continue.
class HomePage : public Page
{
    Q_OBJECT

public:
    explicit HomePage(const Services &services);
    ~HomePage() override;
    Q_DISABLE_COPY_MOVE(HomePage)

    void takeFocus() override;

signals:
    void gameChosen(const QString &game);
    void continueChosen(const QString &id);
    void abandonChosen(const QString &id);

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;

private:
    void showSaves();

    Services m_services;
    std::unique_ptr<Ui::HomePage> m_ui;
    bool m_hasShownSaves = false;
};

} // namespace sobremesa
