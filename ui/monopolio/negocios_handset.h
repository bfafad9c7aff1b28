#pragma once

#include "core/monopolio/negocios/game.h"
#include "ui/common/phones/handset.h"

namespace sobremesa::monopolio {

/// The ways that one's throw can go, to be tapped and then confirmed.
class NegociosHandset : public HandsetOf<negocios::Rules>
{
    Q_DECLARE_TR_FUNCTIONS(NegociosHandset)

public:
    using HandsetOf::HandsetOf;

    void describe(Sheet &sheet) const override;
    Phrase act(const PhoneAction &action) override;
    bool follow() override;

private:
    void describeRoutes(Sheet &sheet) const;
    void offerMoves(Sheet &sheet) const;
    void takeHint(bool isAgreed);

    int m_spareDie = 0; ///< Of the chosen route.
    bool m_warnsOfHint = false;
    std::optional<negocios::Hint> m_hint;
};

} // namespace sobremesa::monopolio
