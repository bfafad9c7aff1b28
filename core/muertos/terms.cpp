#include "core/muertos/terms.h"

#include "core/text/error.h"
#include "core/text/json_reader.h"

#include <algorithm>

namespace sobremesa::muertos {
namespace {

struct MuertosTerms {
    Q_DECLARE_TR_FUNCTIONS(MuertosTerms)
};

constexpr int mostGamesInSeries = 1'000'000;

void readTwoSeats(Terms &terms, const JsonReader &json, const QList<Participant> &seats)
{
    terms.mode = Mode::Duel;
    for (const Participant &seat : seats) {
        if (seat.isComputer()) {
            terms.mode = Mode::Computer;
            terms.level = JsonReader(seat.level, "seats.level").oneOf<Level>(levelIds);
        }
    }
    terms.starter = {json["starter"].integer(1, 2) - 1};
    const auto typed = json["typed_secret"].items(2, 2);
    terms.typedSecret = {typed[0].flag(), typed[1].flag()};
    for (int seat = 0; seat < 2; ++seat) {
        if (seats[seat].isComputer() && terms.typedSecret[1 - seat])
            throw Error(MuertosTerms::tr("The computer's secret must be drawn, not typed."));
    }
    if (json["wins"].isPresent()) {
        const auto wins = json["wins"].items(2, 2);
        terms.series = {
            {wins[0].integer(0, mostGamesInSeries), wins[1].integer(0, mostGamesInSeries)},
            json["draws"].integer(0, mostGamesInSeries)};
    }
}

void readOneSeat(Terms &terms, const JsonReader &json)
{
    if (json["mode"].isPresent())
        terms.mode = json["mode"].oneOf<Mode>(modeIds);
    if (terms.hasTwoSeats())
        throw Error(MuertosTerms::tr("This way of playing needs two seats."));
    if (terms.mode == Mode::Daily) {
        terms.day = QDate::fromString(json["day"].text(10), Qt::ISODate);
        if (!terms.day.isValid())
            throw Error(MuertosTerms::tr("The day must be a date, written as 2025-11-02."));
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

Terms Terms::of(const Record &record)
{
    if (std::ranges::all_of(record.seats, &Participant::isComputer))
        throw Error(MuertosTerms::tr("This game needs a person in one of its seats."));
    const JsonReader json(record.setup, "setup");
    Terms terms;
    if (record.seats.size() == 2)
        readTwoSeats(terms, json, record.seats);
    else
        readOneSeat(terms, json);
    return terms;
}

QString Terms::rankedMode() const
{
    return mode == Mode::Computer ? "computer_" + idOf(level, levelIds) : idOf(mode, modeIds);
}

QJsonObject Terms::toJson() const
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

State Terms::start(Seed seed) const
{
    // Any constant would do. It keeps a day's number from being that of an easily typed seed.
    constexpr Seed calendar = 0x4D75'6572'746F'7321;
    return muertos::start({hasTwoSeats() ? 2 : 1, starter, typedSecret, mode == Mode::Thought},
                          mode == Mode::Daily ? Random::stream(calendar, day.toJulianDay()).next()
                                              : seed);
}

Terms Terms::next(const Revealed &ending) const
{
    Terms terms = *this;
    if (hasTwoSeats()) {
        terms.starter = {1 - starter.index};
        terms.series = series.after(ending.outcomes);
    }
    return terms;
}

} // namespace sobremesa::muertos
