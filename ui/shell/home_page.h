#pragma once

#include "core/storage/matches.h"
#include "ui/shell/services.h"

namespace Ui {
class HomePage;
}

namespace sobremesa {

/// Who is playing, the games, and the matches to continue.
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
    void continueChosen(const sobremesa::matches::Summary &save);
    void abandonChosen(const sobremesa::matches::Summary &save);

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;

private:
    void showSaves();
    QWidget *newSaveCard(const matches::Summary &save, const GameModule &game);

    Services m_services;
    std::unique_ptr<Ui::HomePage> m_ui;
    int m_savesShown;
    bool m_hasShownSaves = false;
};

} // namespace sobremesa
