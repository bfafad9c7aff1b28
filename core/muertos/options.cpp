#include "core/muertos/options.h"

#include "core/match/record.h"
#include "core/muertos/rules.h"
#include "core/text/error.h"
#include "core/text/json_reader.h"

#include <algorithm>

namespace sobremesa::muertos {
namespace {

struct MuertosOptions {
    Q_DECLARE_TR_FUNCTIONS(MuertosOptions)
};

constexpr int mostGamesInSeries = 1'000'000;

void readTwoSeats(Options &options, const JsonReader &json, const QList<Participant> &seats)
{
    options.mode = Mode::Duel;
    for (const Participant &seat : seats) {
        if (seat.isComputer()) {
            options.mode = Mode::Computer;
            options.level = JsonReader(seat.level, "seats.level").oneOf<Level>(levelIds);
        }
    }
    options.starter = {json["starter"].integer(1, 2) - 1};
    const auto typed = json["typed_secret"].items(2, 2);
    options.typedSecret = {typed[0].flag(), typed[1].flag()};
    for (int seat = 0; seat < 2; ++seat) {
        if (seats[seat].isComputer() && options.typedSecret[1 - seat])
            throw Error(MuertosOptions::tr("The computer's secret must be drawn, not typed."));
    }
    if (json["wins"].isPresent()) {
        const auto wins = json["wins"].items(2, 2);
        options.series = {
            {wins[0].integer(0, mostGamesInSeries), wins[1].integer(0, mostGamesInSeries)},
            json["draws"].integer(0, mostGamesInSeries)};
    }
}

void readOneSeat(Options &options, const JsonReader &json)
{
    if (json["mode"].isPresent())
        options.mode = json["mode"].oneOf<Mode>(modeIds);
    if (options.hasTwoSeats())
        throw Error(MuertosOptions::tr("This way of playing needs two seats."));
    if (options.mode == Mode::Daily) {
        options.day = QDate::fromString(json["day"].text(10), Qt::ISODate);
        if (!options.day.isValid())
            throw Error(MuertosOptions::tr("The day must be a date, written as 2025-11-02."));
    }
}

} // namespace

Series Series::after(const std::vector<Outcome> &outcomes) const
{
    Series series = *this;
    const auto winner = std::ranges::find(outcomes, Outcome::Won);
    int &count =
        winner == outcomes.end() ? series.draws : series.wins.at(winner - outcomes.begin());
    count = std::min(count + 1, mostGamesInSeries);
    return series;
}

Options Options::of(const Record &record)
{
    if (std::ranges::all_of(record.seats, &Participant::isComputer))
        throw Error(MuertosOptions::tr("This game needs a person in one of its seats."));
    const JsonReader json(record.setup, "setup");
    Options options;
    if (record.seats.size() == 2)
        readTwoSeats(options, json, record.seats);
    else
        readOneSeat(options, json);
    return options;
}

QString Options::rankedMode() const
{
    return mode == Mode::Computer ? "computer_" + idOf(level, levelIds) : idOf(mode, modeIds);
}

QString Options::starterKey() const
{
    return "muertos/starter_" + idOf(mode, modeIds);
}

QJsonObject Options::toJson() const
{
    if (hasTwoSeats()) {
        return {{"starter", starter.number()},
                {"typed_secret", QJsonArray{typedSecret[0], typedSecret[1]}},
                {"wins", QJsonArray{series.wins[0], series.wins[1]}},
                {"draws", series.draws}};
    }
    QJsonObject json;
    if (mode != Mode::Solo)
        json["mode"] = idOf(mode, modeIds);
    if (mode == Mode::Daily)
        json["day"] = day.toString(Qt::ISODate);
    return json;
}

State Options::start(Seed seed) const
{
    // Any constant would do. It keeps a day's number from being that of an easily typed seed.
    constexpr Seed calendar = 0x4D75'6572'746F'7321;
    return muertos::start({hasTwoSeats() ? 2 : 1, starter, typedSecret, mode == Mode::Thought},
                          mode == Mode::Daily ? Random::stream(calendar, day.toJulianDay()).next()
                                              : seed);
}

Options Options::next(const Revealed &ending) const
{
    Options options = *this;
    if (hasTwoSeats()) {
        options.starter = {1 - starter.index};
        options.series = series.after(ending.outcomes);
    }
    return options;
}

} // namespace sobremesa::muertos
