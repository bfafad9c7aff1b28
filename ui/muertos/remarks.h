#pragma once

#include "core/muertos/solver.h"

#include <QCoreApplication>

namespace sobremesa::muertos {

/// What there is to say of a guess, in words for a child.
class Remarks
{
    Q_DECLARE_TR_FUNCTIONS(sobremesa::muertos::Remarks)

public:
    /// While it is being typed. Empty when nothing is amiss.
    static QString onTyped(const QString &typed, const Attempts &earlier);
    /// Once the game is over, a text for each guess.
    static QStringList onEach(const std::vector<ReviewStep> &steps);

    static QString repeatedDigit() { return tr("A digit is repeated."); }
    static QString repeatedGuess() { return tr("You have tried that one already."); }

private:
    static QString on(const ReviewStep &step, const Attempts &earlier);
    static QString nameOfGuess(int index);
};

} // namespace sobremesa::muertos
