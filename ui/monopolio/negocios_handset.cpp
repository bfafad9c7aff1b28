#include "ui/monopolio/negocios_handset.h"

#include "core/monopolio/negocios/phrases.h"
#include "ui/monopolio/handset.h"

namespace sobremesa::monopolio {

using negocios::Phrases;

bool NegociosHandset::follow()
{
    m_spareDie = 0;
    m_warnsOfHint = false;
    m_hint.reset();
    return true;
}

void NegociosHandset::describe(Sheet &sheet) const
{
    sheet.heading = isDue() ? tr("Choose two dice") : tr("%1 is choosing").arg(nameOf(view().turn));
    sheet.detail = MonopolioHandset::standing(view(), seat());
    if (view().phase == Phase::Playing)
        sheet.detail += u' ' + Phrases::doubling(view());
    if (isDue())
        describeRoutes(sheet);
    sheet.addRows(MonopolioHandset::purses(view(), seat(), names()));
    if (isDue())
        offerMoves(sheet);
    else
        sheet.addRows(MonopolioHandset::news(client().seen(), seat(), names()));
}

void NegociosHandset::describeRoutes(Sheet &sheet) const
{
    QList<Sheet::Row> rows;
    for (const negocios::Route &route : negocios::routesOf(view())) {
        const auto [first, second] = negocios::movingDice(view().dice, route.spareDie);
        rows.append({.art = MonopolioHandset::diceArt(first, second),
                     .text = Phrases::destination(route) + u'\n' +
                             Phrases::prospect(route, [this](Seat one) { return nameOf(one); }),
                     .standsOut = route.spareDie == m_spareDie,
                     .action = QString("route %1").arg(route.spareDie)});
    }
    sheet.addRows(rows);
    if (m_hint) {
        sheet.addText(Phrases::hint(view(), *m_hint));
    } else if (m_warnsOfHint) {
        sheet.addText(tr("A hint keeps this match off the leaderboards for you."));
        sheet.addButtons({{tr("Take the hint"), "hint agreed"}});
    }
}

void NegociosHandset::offerMoves(Sheet &sheet) const
{
    QList<Sheet::Button> buttons;
    if (m_spareDie == 0) {
        buttons.append({tr("Choose a way"), {}});
    } else {
        const negocios::Route route = negocios::routeOf(view(), m_spareDie);
        const bool spends = negocios::likelyMove(route, m_hint).spends;
        const auto add = [&](bool buys) {
            buttons.append({Phrases::action(route, buys),
                            negocios::Rules::notation({m_spareDie, buys}), buys == spends});
        };
        add(spends);
        if (route.canSpend())
            add(!spends);
    }
    if (!m_hint && !m_warnsOfHint)
        buttons.append({tr("Hint"), "hint"});
    sheet.addButtons(buttons);
}

void NegociosHandset::takeHint(bool isAgreed)
{
    m_warnsOfHint = !isAgreed && client().isRanked(seat());
    if (m_warnsOfHint)
        return;
    client().askForHint(); // It takes no thought, and so has come on return.
    m_hint = client().hint();
    m_spareDie = m_hint ? m_hint->move.spareDie : m_spareDie;
}

Phrase NegociosHandset::act(const PhoneAction &action)
{
    if (const auto move = negocios::Rules::parse(action.name))
        return send(*move, action, Phrases::refusal);
    if (!isDue() || action.moveNumber != client().moveNumber())
        return objectionTo(isDue() ? Verdict::Stale : Verdict::WrongSeat);
    if (action.name == "hint" || action.name == "hint agreed") {
        takeHint(action.name != "hint");
        return {};
    }
    for (const int face : view().dice) {
        if (action.name == QString("route %1").arg(face)) {
            m_spareDie = face;
            return {};
        }
    }
    return objectionTo(Verdict::AgainstTheRules);
}

} // namespace sobremesa::monopolio
