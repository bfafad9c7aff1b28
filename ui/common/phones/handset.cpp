#include "ui/common/phones/handset.h"

#include "core/text/json_reader.h"

namespace sobremesa {
namespace {

constexpr std::array standInActions{"seat back", "seat round", "seat away"};

} // namespace

QStringList Handset::names() const
{
    QStringList all;
    for (int index = 0; index < anyClient().seats().size(); ++index)
        all << nameOf({index});
    return all;
}

void Handset::offerStandIn(Sheet &sheet) const
{
    if (isAway()) {
        sheet.addText(tr("The computer is playing for you."));
        sheet.addButtons({{tr("Take my seat back"), standInActions[0], true}});
        return;
    }
    const auto row = [](const QString &text, StandIn standIn) {
        return QList<Sheet::Cell>{{text, text, idOf(standIn, standInActions)}};
    };
    sheet.addGrid(tr("Let the computer play for me"), {row(tr("This round"), StandIn::ForTheRound),
                                                       row(tr("From now on"), StandIn::ForGood)});
}

bool Handset::takeStandInAction(const PhoneAction &action)
{
    const auto *named = std::ranges::find(standInActions, action.name);
    if (named != standInActions.end())
        anyClient().setStandIn(seat(), static_cast<StandIn>(named - standInActions.begin()));
    return named != standInActions.end();
}

Phrase Handset::objectionTo(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Accepted:
        return {};
    case Verdict::Stale:
        return [] { return tr("The match has moved on since then. Look again."); };
    case Verdict::WrongSeat:
        return [] { return tr("It is not your turn yet."); };
    case Verdict::AgainstTheRules:
        break;
    }
    return [] { return tr("That cannot be done now."); };
}

} // namespace sobremesa
