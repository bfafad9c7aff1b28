#pragma once

#include "core/muertos/contest.h"
#include "core/muertos/game.h"
#include "ui/common/phones/handset.h"

namespace sobremesa::muertos {

/// What a duel's phone and a contest's have in common.
class PhoneParts
{
    Q_DECLARE_TR_FUNCTIONS(PhoneParts)

public:
    /// "dead", "wounded" or "life".
    static QImage draw(const QString &name);

    static void addGuesses(Sheet &sheet, const Attack &attack);
    static void addKeypad(Sheet &sheet, bool canSend, bool isSecret = false);
    static void addSecret(Sheet &sheet, Code secret);
    static void addPad(Sheet &sheet, const AnyClient &client, Seat seat);
    /// False if the action is not of the scratch pad.
    static bool markPad(const PhoneAction &action, AnyClient &client, Seat seat);
};

/// A keypad, the guesses with their counts, the lives and the scratch pad.
class MuertosHandset : public HandsetOf<Rules>
{
    Q_DECLARE_TR_FUNCTIONS(MuertosHandset)

public:
    using HandsetOf::HandsetOf;

    void describe(Sheet &sheet) const override;
    Phrase act(const PhoneAction &action) override;
};

/// The same for a contest, with one's own place between the rounds.
class ContestHandset : public HandsetOf<contest::Rules>
{
    Q_DECLARE_TR_FUNCTIONS(ContestHandset)

public:
    using HandsetOf::HandsetOf;

    void describe(Sheet &sheet) const override;
    Phrase act(const PhoneAction &action) override;
    bool follow() override;
};

} // namespace sobremesa::muertos
