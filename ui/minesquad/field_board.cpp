#include "ui/minesquad/field_board.h"

#include "core/minesquad/game.h"
#include "core/text/names.h"
#include "ui/common/avatar.h"

#include <QLocale>

namespace sobremesa::minesquad {

QString boardOfField(PlayerBook &players, const Options &options)
{
    constexpr int placesShown = 5;
    if (!options.freeField || !options.freeField->seed)
        return {};
    const qint64 number = options.freeField->number();
    std::multimap<qint64, QString, std::greater<>> scores;
    for (const Player &player : players.players()) {
        // Only their results need be read.
        if (!players.value(player.id, "minesquad/fields").contains(options.freeField->code()))
            continue;
        for (const SeatResult &result : players.results(player.id, Rules::id, modeOf(options))) {
            if (result.figures.value("field", -1) == number)
                scores.emplace(result.figures.value(scoreFigure(options)), player.name);
        }
    }
    QStringList places;
    for (const auto &[score, name] : scores) {
        const auto place = std::distance(scores.begin(), scores.lower_bound(score)) + 1;
        if (places.size() < placesShown)
            places.append(QString("%L1.\u00A0%3\u00A0%L2")
                              .arg(place)
                              .arg(score)
                              .arg(isolated(shortened(name))));
    }
    return places.join("   ");
}

} // namespace sobremesa::minesquad
