#pragma once

#include "core/monopolio/negocios/game.h"
#include "ui/monopolio/board_page.h"

namespace sobremesa::monopolio {

class RoutePanel;

/// The board in Negocios, with the choice of dice beside it.
class NegociosPage : public PlayPageOf<negocios::Rules, BoardPage>
{
    Q_OBJECT

public:
    explicit NegociosPage(const PageServices &services);

protected:
    [[nodiscard]] const History &history() const override { return client().seen(); }
    [[nodiscard]] Scene sceneNow() const override;
    [[nodiscard]] QString wordsAfterTurn() const override;
    void showControls() override;
    void setActing(bool isActing) override;

    void matchChanged() override;
    void moved() override;
    [[nodiscard]] QString situation() const override;
    void hinted() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void hurry();
    void offerHint();
    bool takeKey(const QKeyEvent &event);

    RoutePanel *m_routes;
};

} // namespace sobremesa::monopolio
