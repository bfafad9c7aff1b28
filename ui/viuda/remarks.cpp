#include "ui/viuda/remarks.h"

#include "core/match/overloaded.h"

namespace sobremesa::viuda {

std::optional<Remark> Remark::on(const Event &event, const QList<Participant> &seats, int count)
{
    Random random(count);
    std::optional<Remark> remark;
    const auto say = [&](Seat seat, int oneIn, const QStringList &lines) {
        if (seats[seat.index].isComputer() && random.below(oneIn) == 0)
            remark = {seat, random.pick(lines)};
    };
    const auto onShowdown = [&](const Showdown &showdown) {
        for (int seat = 0; seat < seats.size(); ++seat) {
            const auto &shown = showdown.seats[seat];
            if (shown && shown->savedByLife)
                say({seat}, 1, {tr("Saved by the Life!"), tr("I’m still here!")});
            else if (shown && shown->lostChip)
                say({seat}, 2, {tr("Ouch!"), tr("Who shuffled?"), tr("Farewell, little chip.")});
        }
    };
    std::visit(
        Overloaded{[&](const Dealt &dealt) {
                       say(dealt.dealer, 4, {tr("Well shuffled!"), tr("Good luck, everyone.")});
                   },
                   [&](const TookWidow &took) {
                       say(took.seat, 2,
                           {tr("Let’s meet the widow."), tr("Here goes!"), tr("I’m curious.")});
                   },
                   [&](const Knocked &knocked) {
                       say(knocked.seat, 2,
                           {tr("Knock, knock!"), tr("Time’s up!"), tr("Let’s see those cards.")});
                   },
                   onShowdown,
                   [&](const WentOut &out) {
                       say(out.seat, 1,
                           {tr("I’ll put the coffee on."), tr("Good game!"),
                            tr("I want a rematch!")});
                   },
                   [&](const Won &won) {
                       say(won.seat, 1, {tr("Another one?"), tr("What a game!")});
                   },
                   NoEvents{}},
        event);
    return remark;
}

} // namespace sobremesa::viuda
