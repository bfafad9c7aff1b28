#pragma once

#include "core/viuda/advice.h"

#include <QCoreApplication>
#include <QStringList>

namespace sobremesa::viuda {

/// Cards, hands and moves in the language of the moment. `names` are those of the seats.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(sobremesa::viuda::Wording)

public:
    /// "the king", "kings" and "the king of spades", as in the middle of a sentence.
    static QString rank(Rank rank);
    static QString ranks(Rank rank);
    static QString card(Card card);
    static QString cards(const Hand &hand);
    static QString capitalised(const QString &text);

    static QString category(Category category);
    /// "Full house, nines over fours".
    static QString hand(Strength strength);
    /// A card of a hand, with what it stands for if it is wild.
    static QString cardIn(const Hand &hand, int place, Wild wild);

    static QString refusal(Refusal refusal);
    static QString cause(Showdown::Cause cause);
    /// Who lost a chip, and why.
    static QString verdict(const Showdown &showdown, const QStringList &names);

    static QString move(const Command &command);
    static QString risk(int percent);
    /// The move, what it is for, and its risk.
    static QString advice(const Advice &advice, const View &view);

private:
    static QString whyLower(Strength lowest, Strength next);
    static QString reason(const Advice &advice, const View &view);
    static QString aim(const Aim &aim);
};

} // namespace sobremesa::viuda
