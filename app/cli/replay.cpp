#include "app/cli/command.h"
#include "app/game_rules.h"
#include "core/match/record_json.h"
#include "core/text/files.h"
#include "core/text/names.h"

#include <QJsonArray>

namespace sobremesa::cli {
namespace {

QString seatLine(const Participant &person, Seat seat, const SeatResult &result)
{
    const std::array outcomes{Cli::tr("Seat %1, %2: lost."), Cli::tr("Seat %1, %2: drew."),
                              Cli::tr("Seat %1, %2: won.")};
    const QString unnamed = person.isComputer() ? Cli::tr("computer") : Cli::tr("guest");
    QString line = outcomes[static_cast<int>(result.outcome)].arg(
        QString::number(seat.number()), person.name.isEmpty() ? unnamed : isolated(person.name));
    for (auto figure = result.figures.begin(); figure != result.figures.end(); ++figure)
        line += QString(" %1=%2").arg(figure.key()).arg(figure.value());
    return line;
}

void checkRecord(Call &call)
{
    const Record file = readRecord(readFile(call.operand(0), recordLimitInMiB));
    Headway headway([&](qint64 done, qint64 total) { call.showProgress(done, total); });
    const auto match = Replay::whole(Replay::rulesFor(file, allGameRules()), file, headway);
    const Record &record = match->record();
    call.set("game", record.game);
    call.set("seed", QString::number(record.seed));
    call.set("moves", match->moveCount());
    call.set("finished", match->isFinished());
    call.say(Cli::tr("A valid match of %1, with %Ln move(s).", nullptr, match->moveCount())
                 .arg(record.game));
    if (!record.result) {
        call.say(Cli::tr("It is not finished."));
        return;
    }
    QJsonArray winners;
    for (int seat = 0; seat < record.seats.size(); ++seat) {
        const SeatResult &result = record.result->seats[seat];
        if (result.outcome == Outcome::Won)
            winners.append(seat + 1);
        call.say(seatLine(record.seats[seat], {seat}, result));
    }
    call.set("winners", winners);
    call.set("result", toJson(*record.result));
}

} // namespace

QList<Command> replayCommands()
{
    return {{"replay",
             {"FILE"},
             {},
             QT_TRANSLATE_NOOP("Cli", "Check a match file, and show its result."),
             checkRecord}};
}

} // namespace sobremesa::cli
