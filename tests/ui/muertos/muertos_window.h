#pragma once

#include "core/muertos/match.h"
#include "core/muertos/solver.h"
#include "tests/support/window.h"

namespace sobremesa::test {

/// The window, with the moves of Muertos y Heridos made through its widgets.
class MuertosWindow : public Window
{
public:
    using Window::Window;

    [[nodiscard]] muertos::MuertosMatch &game() const { return *match<muertos::MuertosMatch>(); }

    void chooseMode(const QString &id) const
    {
        if (find("mode_" + id) == nullptr)
            click("more");
        click("mode_" + id);
    }

    void enter(const QString &digits) const
    {
        type(digits);
        press(Qt::Key_Return);
    }

    /// What only a test may know: the secret that a seat attacks, if it was drawn.
    [[nodiscard]] muertos::Code secret(int seat = 0) const
    {
        return game().terms().start(game().record().seed).secrets[seat].value_or(muertos::Code{});
    }

    /// A guess with no repeat that is not that seat's secret.
    [[nodiscard]] QString miss(int seat = 0) const
    {
        return secret(seat).text() == "1234" ? "5678" : "1234";
    }

    [[nodiscard]] QString row(int number, int board = 1) const
    {
        return onBoard(board, QString("row%1").arg(number));
    }
    [[nodiscard]] QString lives(int board = 1) const { return onBoard(board, "lives"); }

    void restartAndContinue()
    {
        restart();
        continueSaved();
    }

    /// The first seed whose Solo match has this secret.
    static Seed seedOf(const QString &secret)
    {
        Seed seed = 0;
        while (muertos::Terms{}.start(seed).secrets[0].value_or(muertos::Code{}).text() != secret)
            ++seed;
        return seed;
    }

private:
    [[nodiscard]] QString onBoard(int board, const QString &name) const
    {
        return get(QString("board%1").arg(board)).findChild<QWidget *>(name)->accessibleName();
    }
};

} // namespace sobremesa::test
