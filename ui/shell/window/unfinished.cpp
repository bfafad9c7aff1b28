#include "ui/shell/window/unfinished.h"

#include "ui/shell/records/history_model.h"

namespace sobremesa {

QList<UnfinishedMatch> unfinishedMatches(const Services &services, const GameModule *only)
{
    QList<matches::Summary> saves = Saves(services.store).all();
    std::stable_partition(saves.begin(), saves.end(), [&](const matches::Summary &save) {
        return save.has(services.preferences.currentPlayer());
    });
    QList<UnfinishedMatch> found;
    for (const matches::Summary &save : saves) {
        const GameModule *game = services.game(save.game);
        if (game == nullptr || (only != nullptr && game != only))
            continue;
        const GameTexts texts = game->texts();
        const QString mode = texts.modeTitle(save.mode);
        const QString people = namesIn(save);
        const QLocale locale;
        const QString whole =
            QStringList{texts.title, mode, people, locale.toString(save.time, QLocale::ShortFormat)}
                .join(u'\n');
        const QString when = save.time.date() == services.clock->today()
                                 ? locale.toString(save.time.time(), QLocale::ShortFormat)
                                 : locale.toString(save.time.date(), QLocale::ShortFormat);
        const QString brief = namesIn(save, shortened);
        found.append(only != nullptr ? UnfinishedMatch{save.id, mode, brief + " · " + when, whole}
                                     : UnfinishedMatch{save.id, texts.title, brief + " · " + mode,
                                                       whole, game->paintIcon});
        for (const auto &part : save.people) {
            if (save.moves > 0)
                found.last().begunBy.append(part.player);
        }
    }
    return found;
}

} // namespace sobremesa
