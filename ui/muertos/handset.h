#pragma once

#include "core/muertos/contest.h"
#include "core/muertos/game.h"
#include "ui/common/phones/handset.h"
#include "ui/muertos/phone_pad.h"

namespace sobremesa::muertos {

/// What a duel's phone and a contest's have in common.
class PhoneParts
{
    Q_DECLARE_TR_FUNCTIONS(PhoneParts)

public:
    /// "dead", "wounded" or "life".
    static QImage draw(const QString &name);

    static void addGuesses(Sheet &sheet, const Attack &attack);
    /// For the next guess of that attack, or with none, for a secret.
    static void addKeypad(Sheet &sheet, bool canSend, const Attack *attack);
    static void addSecret(Sheet &sheet, Code secret);
};

/// A keypad, the guesses with their counts, the lives and the scratch pad.
class MuertosHandset : public HandsetOf<Rules>
{
    Q_DECLARE_TR_FUNCTIONS(MuertosHandset)

public:
    using HandsetOf::HandsetOf;

    void describe(Sheet &sheet) const override;
    Phrase act(const PhoneAction &action) override;

private:
    PhonePad m_pad;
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

private:
    PhonePad m_pad;
};

} // namespace sobremesa::muertos
