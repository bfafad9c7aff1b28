#include "ui/viuda/prompt.h"

#include "ui/viuda/wording.h"

namespace sobremesa::viuda {

Prompt Prompt::forOnlookers(const Scene &scene, const QStringList &names)
{
    const Table &table = scene.table;
    if (table.isPlaying()) {
        return {tr("%1 is to play").arg(names[table.turn.index]),
                scene.viewpoint.isCurtained ? tr("Show your cards once nobody else is looking.")
                                            : QString()};
    }
    if (!scene.isOrdered())
        return {tr("Cards on the table!"), {}};
    const QString verdict = Wording::verdict(*scene.showdown, names);
    if (table.phase == Phase::Over)
        return {tr("%1 wins!").arg(names[table.winner().index]), verdict};
    return {tr("End of round %L1").arg(table.round), verdict};
}

Prompt Prompt::forMover(const Scene &scene, const std::optional<Swap> &choice,
                        const QStringList &names)
{
    const Table &table = scene.table;
    if (table.phase == Phase::FaceDown) {
        return {
            tr("Your turn"),
            tr("Trade your whole hand for the widow, unseen, or pass. The lowest hand will lose a chip.")};
    }
    Prompt prompt{
        tr("Your turn"),
        tr("To swap, choose one of your cards and one in the middle. Or pass, or knock if your hand is good enough.")};
    if (table.knocker) {
        prompt = {
            tr("You must swap!"),
            tr("%1 knocked. Choose one of your cards and one in the middle, even if it spoils your hand.")
                .arg(names[table.knocker->index])};
    } else if (table.lap() == lastLap) {
        prompt.heading = tr("Last lap!");
    }
    if (choice)
        prompt.detail = tr("You leave %1 and take %2.")
                            .arg(Wording::card(choice->give), Wording::card(choice->take));
    return prompt;
}

Prompt Prompt::forHint(const Advice &advice, Wild wild)
{
    const QString risk = advice.riskPercent() == 0
                             ? tr("Risk of losing the chip: under 1%.")
                             : tr("Risk of losing the chip: about %L1%.").arg(advice.riskPercent());
    return {
        tr("Hint"),
        QStringList{Wording::move(advice.command), Wording::reason(advice, wild), risk}.join(u' ')};
}

Prompt Prompt::whileSkipping()
{
    return {tr("Playing to the end…"), {}};
}

} // namespace sobremesa::viuda
