#pragma once

#include "core/monopolio/game.h"
#include "ui/monopolio/board_page.h"

namespace sobremesa::monopolio {

class LimitPanel;
class ThrowPanel;

/// The board under the rules of chance: a button for the dice, and the choice at the round limit.
class MonopolioPage : public PlayPageOf<Rules, BoardPage>
{
    Q_OBJECT

public:
    explicit MonopolioPage(const PageServices &services);

    [[nodiscard]] QList<Avatar> avatars() const override;

protected:
    [[nodiscard]] const History &history() const override { return client().seen(); }
    [[nodiscard]] Scene sceneNow() const override { return {view()}; }
    [[nodiscard]] QString wordsAfterTurn() const override;
    void showControls() override;
    void setActing(bool isActing) override;

    void matchChanged() override;
    void moved() override;
    void runningChanged() override;
    void retranslate() override;

private:
    void throwDice();

    ThrowPanel *m_controls;
    LimitPanel *m_limit;
    Phase m_greeted = Phase::Playing;
};

} // namespace sobremesa::monopolio
