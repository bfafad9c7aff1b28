#include "ui/viuda/prompt.h"

#include "ui/viuda/wording.h"

namespace sobremesa::viuda {

Prompt Prompt::forOnlookers(const Scene &scene, const QStringList &names)
{
    const Table &table = scene.table;
    if (scene.viewpoint.linger == Viewpoint::Linger::UntilHidden)
        return {tr("Your new hand"),
                tr("Take your time, and hide your cards when you have seen them.")};
    if (scene.viewpoint.linger == Viewpoint::Linger::Briefly)
        return {tr("Done"), {}};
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
    if (table.phase == Phase::FaceDown && table.setup.knockFaceDown) {
        return {
            tr("Your turn"),
            tr("Trade your whole hand for the widow, unseen. Or pass, or knock if your hand is good enough.")};
    }
    if (table.phase == Phase::FaceDown) {
        return {
            tr("Your turn"),
            tr("Trade your whole hand for the widow, unseen, or pass. The lowest hand will lose a chip.")};
    }
    Prompt prompt{
        tr("Your turn"),
        tr("To swap, choose one of your cards and one in the middle. Or pass, or knock if your hand is good enough.")};
    if (table.isSwapForced()) {
        prompt = {
            tr("You must swap!"),
            tr("%1 knocked. Choose one of your cards and one in the middle, even if it spoils your hand.")
                .arg(names[table.knocker->index])};
    } else if (table.knocker) {
        prompt = {tr("Your last turn"),
                  tr("%1 knocked. Swap one card, or pass.").arg(names[table.knocker->index])};
    } else if (table.lap() == lastLap) {
        prompt.heading = tr("Last lap!");
    }
    if (choice)
        prompt.detail = tr("You leave %1 and take %2.")
                            .arg(Wording::card(choice->give), Wording::card(choice->take));
    return prompt;
}

Prompt Prompt::forHint(const Advice &advice, const View &view)
{
    return {tr("Hint"), Wording::advice(advice, view)};
}

Prompt Prompt::forRashKnock()
{
    return {tr("Knock with this hand?"),
            tr("It will almost surely be the lowest, and after a knock you cannot change it.")};
}

Prompt Prompt::whileSkipping()
{
    return {tr("Playing to the end…"), {}};
}

} // namespace sobremesa::viuda
