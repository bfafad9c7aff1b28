#include "ui/monopolio/handset.h"

#include "core/monopolio/wording.h"
#include "core/text/language.h"
#include "ui/monopolio/art.h"

namespace sobremesa::monopolio {

QImage MonopolioHandset::draw(const QString &name)
{
    constexpr int side = 96;
    const int number = name.right(1).toInt();
    const bool isToken = name.chopped(name.isEmpty() ? 0 : 1) == "token" && number <= playerCount;
    if (number < 1 || !(isToken || (name.chopped(1) == "die" && number <= Dice::faces)))
        return {};
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    if (isToken)
        art::token(painter, image.rect(), {number - 1});
    else
        art::die(painter, image.rect(), number, art::DieKind::Move);
    return image;
}

void MonopolioHandset::describe(Sheet &sheet) const
{
    const bool isAtLimit = view().phase == Phase::AtLimit;
    if (isAtLimit)
        sheet.heading = tr("The round limit");
    else
        sheet.heading = isDue() ? tr("Your turn") : tr("%1 is to throw").arg(nameOf(view().turn));
    sheet.detail = tr("You have %1. Round %2.")
                       .arg(Wording::money(view().balances[seat().index]),
                            Language::locale().toString(view().round));

    QList<Sheet::Row> purses;
    for (int index = 0; index < playerCount; ++index) {
        purses.append({.art = {QString("monopolio/token%1").arg(index + 1)},
                       .text = nameOf({index}),
                       .figure = Wording::money(view().balances[index]),
                       .standsOut = Seat{index} == seat()});
    }
    sheet.addRows(purses);
    // One's own last throw would otherwise be gone before it could be read.
    const std::deque<Turn> &turns = client().seen().turns();
    QList<Sheet::Row> news;
    for (auto turn = turns.rbegin(); turn != turns.rend() && turn - turns.rbegin() < playerCount;
         ++turn) {
        if (turn != turns.rbegin() && turn->player != seat())
            continue;
        news.append(
            {.art = {QString("monopolio/die%1").arg(turn->die1),
                     QString("monopolio/die%1").arg(turn->die2)},
             .text = Wording::turn(*turn, [this](Seat one) { return nameOf(one); }).join(u' ')});
    }
    sheet.addRows(news);

    const auto button = [&](const QString &text, const Command &command, bool isPrimary = false) {
        const bool isAllowed = (isAtLimit || isDue()) && !check(view(), command);
        return Sheet::Button{text, isAllowed ? notation(command) : QString(), isPrimary};
    };
    if (isAtLimit) {
        sheet.addButtons({button(tr("Go on with inflation"), GoOnWithInflation{}, true),
                          button(tr("More rounds"), PlayMore{}), button(tr("Finish"), Finish{})});
    } else if (view().phase == Phase::Playing) {
        sheet.addButtons({button(tr("Throw the dice"), Roll{}, true)});
    }
}

Phrase MonopolioHandset::act(const PhoneAction &action)
{
    const auto command = Rules::parse(action.name);
    return command ? send(*command, action) : objectionTo(Verdict::AgainstTheRules);
}

} // namespace sobremesa::monopolio
