#pragma once

#include "core/viuda/match.h"
#include "tests/support/window.h"
#include "ui/viuda/table_view.h"

namespace sobremesa::viuda {

/// The window on La Viuda's set-up. With seed 7, at four seats, the first holds 6s 6c Ad Kc 3s and
/// plays third; if it passes, it next sees 4c 2d 8c 4d 3d in the middle.
class ViudaWindow : public test::Window
{
public:
    explicit ViudaWindow(Seed seed = 7) { openGame("viuda", seed); }

    [[nodiscard]] ViudaMatch &game() const { return *match<ViudaMatch>(); }
    [[nodiscard]] const Scene &scene() const { return get<TableView>().scene(); }
    [[nodiscard]] bool offers(const QString &name) const
    {
        return find(name) != nullptr && get(name).isEnabled();
    }

    void waitUntil(const std::function<bool()> &isSo) const
    {
        QDeadlineTimer deadline(std::chrono::seconds(60));
        while (!isSo()) {
            if (deadline.hasExpired())
                throw Error("The page is stuck, and shows:\n" + allText());
            QCoreApplication::processEvents();
        }
    }

    /// Until the computer players have moved.
    void waitForPerson() const
    {
        waitUntil([this] {
            return offers("hint") || offers("reveal") || offers("hideCards") || offers("next") ||
                   offers("again");
        });
    }

    void start() const
    {
        click("play");
        waitForPerson();
    }

    void clickAndWait(const QString &name) const
    {
        click(name);
        waitForPerson();
    }

    /// Passes if it can, and else swaps the first cards; or goes on to the next round.
    void playByMouse() const
    {
        for (const char *name : {"reveal", "hideCards", "next", "pass"}) {
            if (offers(name))
                return clickAndWait(name);
        }
        click(QString("seat%1card1").arg(game().table().turn.number()));
        click("middle1");
        clickAndWait("swap");
    }

    /// How many of a seat's cards are named on the page.
    [[nodiscard]] int cardsShown(int seatNumber) const
    {
        int shown = 0;
        for (int place = 1; place <= handSize; ++place) {
            const QWidget *card = find(QString("seat%1card%2").arg(seatNumber).arg(place));
            shown += card != nullptr && !card->accessibleName().startsWith("Face-down") ? 1 : 0;
        }
        return shown;
    }
};

} // namespace sobremesa::viuda
