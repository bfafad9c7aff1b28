#pragma once

#include "core/muertos/game.h"
#include "ui/common/frame/play_page.h"

namespace Ui {
class MuertosPage;
}

namespace sobremesa::muertos {

/// Joins the panels to the match.
class MuertosPage : public PlayPageOf<Rules>
{
    Q_OBJECT

public:
    explicit MuertosPage(const PageServices &services);
    ~MuertosPage() override;

    void takeFocus() override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] EndingTexts endingTexts() const override;
    /// Of who guesses in each seat.
    [[nodiscard]] QList<Avatar> avatars() const override;

protected:
    void matchChanged() override;
    void moved() override;
    [[nodiscard]] QString situation() const override;
    void hinted() override;
    void endingChanged() override;
    void retranslate() override;

    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] bool isComputersTurn() const;
    [[nodiscard]] QString subtitle() const;
    [[nodiscard]] int animation(int milliseconds) const;

    void showMatch();
    void showCoach();
    void showSecrets();

    void send(const Command &command);
    void onGuessed(const Guessed &event);
    void complain(const std::function<QString()> &why);

    std::unique_ptr<Ui::MuertosPage> m_ui;
    bool m_isOwnMove = false;
};

} // namespace sobremesa::muertos
