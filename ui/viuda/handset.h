#pragma once

#include "core/viuda/game.h"
#include "ui/common/phones/handset.h"
#include "ui/viuda/swap_choice.h"

namespace sobremesa::viuda {

/// A hand in a pocket: the cards, the middle, and a swap by two taps.
class ViudaHandset : public HandsetOf<Rules>
{
    Q_DECLARE_TR_FUNCTIONS(ViudaHandset)

public:
    using HandsetOf::HandsetOf;

    /// "back", or a card as in "Ah", then "-wild" if it is, then "-4" for four colours.
    static QImage draw(const QString &name);

    void describe(Sheet &sheet) const override;
    Phrase act(const PhoneAction &action) override;
    bool follow() override;

private:
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] Sheet::Card cardOf(Face face, const QString &name) const;
    [[nodiscard]] QList<Sheet::Card> cardsOf(const Hand &hand, bool areChoosable) const;
    void describePlay(Sheet &sheet, const Hand &hand) const;
    void describeShowdown(Sheet &sheet, const Showdown &showdown) const;
    [[nodiscard]] QList<Sheet::Button> buttons() const;

    SwapChoice m_choice;
    std::optional<Command> m_doubtedKnock; ///< It waits for its maker to be sure.
};

} // namespace sobremesa::viuda
