#include "ui/monopolio/handset.h"

#include "core/monopolio/wording.h"
#include "core/text/language.h"
#include "ui/common/theme.h"
#include "ui/monopolio/art.h"
#include "ui/monopolio/ledger_view.h"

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
    if (isToken) {
        art::token(painter, image.rect(), {number - 1});
    } else {
        // The edge keeps it apart from a page of its own colour.
        Sketch(painter, image.rect()).fill("R3 2 94 96 21", paint::wood);
        art::die(painter, image.rect().adjusted(5, 4, -5, -8), number, art::DieKind::Move);
    }
    return image;
}

QString MonopolioHandset::standing(const View &view, Seat own)
{
    return tr("You have %1. Round %2.")
        .arg(Wording::money(view.balances[own.index]), Language::locale().toString(view.round));
}

QList<Sheet::Row> MonopolioHandset::purses(const View &view, Seat own, const QStringList &names)
{
    QList<Sheet::Row> rows;
    for (int index = 0; index < playerCount; ++index) {
        rows.append({.art = {QString("monopolio/token%1").arg(index + 1)},
                     .text = names[index],
                     .figure = Wording::money(view.balances[index]),
                     .standsOut = Seat{index} == own});
    }
    return rows;
}

QStringList MonopolioHandset::diceArt(int first, int second)
{
    return {QString("monopolio/die%1").arg(first), QString("monopolio/die%1").arg(second)};
}

/// With one's own last turn, which would otherwise be gone before it could be read.
QList<Sheet::Row> MonopolioHandset::news(const History &history, Seat own, const QStringList &names)
{
    const std::deque<Turn> &turns = history.turns();
    QList<Sheet::Row> rows;
    for (std::size_t back = 1; back <= std::min<std::size_t>(turns.size(), playerCount); ++back) {
        const Turn &turn = turns[turns.size() - back];
        if (back == 1 || turn.player == own)
            rows.append(
                {.art = diceArt(turn.die1, turn.die2), .text = LedgerView::wordsOf(turn, names)});
    }
    return rows;
}

void MonopolioHandset::describe(Sheet &sheet) const
{
    const bool isAtLimit = view().phase == Phase::AtLimit;
    if (isAtLimit)
        sheet.heading = tr("The round limit");
    else
        sheet.heading = isDue() ? tr("Your turn") : tr("%1 is to throw").arg(nameOf(view().turn));
    sheet.detail = standing(view(), seat());
    sheet.addRows(purses(view(), seat(), names()));
    sheet.addRows(news(client().seen(), seat(), names()));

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
