#include "core/match/record_json.h"

#include "core/text/error.h"
#include "core/text/json_file.h"
#include "core/text/names.h"

#include <QHash>
#include <QJsonDocument>

#include <limits>

namespace sobremesa {
namespace {

struct RecordFile {
    Q_DECLARE_TR_FUNCTIONS(RecordFile)
};

constexpr auto formatName = "sobremesa-match";
constexpr std::array participantKindIds{"person", "guest", "computer"};
constexpr int mostSeats = 64;
constexpr int longestCommand = 40;

QJsonObject participantJson(const Participant &seat)
{
    QJsonObject json{{"kind", idOf(seat.kind, participantKindIds)}};
    if (!seat.name.isEmpty())
        json["name"] = seat.name;
    if (!seat.level.isEmpty())
        json["level"] = seat.level;
    return json;
}

Participant readParticipant(const JsonReader &json)
{
    Participant seat{.kind = json["kind"].oneOf<Participant::Kind>(participantKindIds)};
    if (seat.kind == Participant::Kind::Person || json["name"].isPresent())
        seat.name = storedName(json["name"].text(1000));
    if (json["level"].isPresent())
        seat.level = json["level"].text();
    return seat;
}

Result readResult(const JsonReader &json)
{
    Result result{.mode = json["mode"].text(), .assisted = json["assisted"].flag()};
    for (const JsonReader &seat : json["seats"].items(1, mostSeats)) {
        result.seats.append(
            {seat["outcome"].oneOf<Outcome>(outcomeIds), readFigures(seat["figures"].object())});
    }
    return result;
}

/// Keeps one copy of each command's text, however often it comes.
class Vocabulary
{
public:
    const QString &shared(QStringView command)
    {
        if (const auto known = m_words.constFind(command); known != m_words.cend())
            return *known;
        if (m_words.size() == mostDifferentCommands) {
            throw Error(RecordFile::tr("The match has more different moves than the limit of %L1.")
                            .arg(mostDifferentCommands));
        }
        const QString word = command.toString();
        return *m_words.insert(word, word);
    }

private:
    QHash<QStringView, QString> m_words; ///< Each key is a view of its own value.
};

/// Each item is a command, or a command and how many times it is repeated: "roll*120".
CommandList readCommands(const JsonFile &file)
{
    static_cast<void>(file.root()["commands"].array(0, mostCommands));
    CommandList commands;
    Vocabulary vocabulary;
    file.forEachInLongList([&](QStringView text) {
        const qsizetype star = std::find(text.begin(), text.end(), u'*') - text.begin();
        const qint64 times = star == text.size() ? 1 : text.mid(star + 1).toLongLong();
        if (text.isEmpty() || text.size() > longestCommand || times < 1) {
            throw Error(
                RecordFile::tr("Move %1 is not written as a move.").arg(commands.size() + 1));
        }
        if (times > mostCommands - commands.size()) {
            throw Error(RecordFile::tr("The match has more moves than the limit of %L1.")
                            .arg(mostCommands));
        }
        commands.append(vocabulary.shared(text.first(star)), static_cast<int>(times));
        if (commands.runs().size() > mostRuns) {
            throw Error(RecordFile::tr("The match has more moves than the limit of %L1, not "
                                       "counting those that repeat the one before.")
                            .arg(mostRuns));
        }
    });
    return commands;
}

} // namespace

QJsonObject toJson(const Figures &figures)
{
    QJsonObject json;
    for (auto figure = figures.begin(); figure != figures.end(); ++figure)
        json[figure.key()] = figure.value();
    return json;
}

Figures readFigures(const QJsonObject &json)
{
    Figures figures;
    for (auto figure = json.begin(); figure != json.end(); ++figure) {
        figures[figure.key()] = JsonReader(figure.value(), excerpt(figure.key()))
                                    .integer64(0, std::numeric_limits<qint64>::max());
    }
    return figures;
}

QJsonObject toJson(const Result &result)
{
    QJsonArray seats;
    for (const SeatResult &seat : result.seats) {
        seats.append(QJsonObject{{"outcome", idOf(seat.outcome, outcomeIds)},
                                 {"figures", toJson(seat.figures)}});
    }
    return {{"mode", result.mode}, {"assisted", result.assisted}, {"seats", seats}};
}

QByteArray writeRecord(const Record &record)
{
    QJsonArray seats;
    for (const Participant &seat : record.seats)
        seats.append(participantJson(seat));
    QJsonArray commands;
    for (const auto &[command, times] : record.commands.runs())
        commands.append(times == 1 ? command : command + u'*' + QString::number(times));
    QJsonObject json{{"format", formatName},
                     {"version", recordFormatVersion},
                     {"game", record.game},
                     {"rules", record.rulesVersion},
                     {"id", record.id},
                     {"seed", QString::number(record.seed)},
                     {"chosen_seed", record.chosenSeed},
                     {"assisted", record.assisted},
                     {"seats", seats},
                     {"setup", record.setup},
                     {"commands", commands}};
    if (!record.notes.isEmpty())
        json["notes"] = record.notes;
    QJsonArray assisted;
    for (const Seat seat : record.assistedSeats)
        assisted.append(seat.number());
    if (!assisted.isEmpty())
        json["assisted_seats"] = assisted;
    if (record.result)
        json["result"] = toJson(*record.result);
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

Record readRecord(const QByteArray &bytes)
{
    constexpr int anyVersion = std::numeric_limits<int>::max();
    const JsonFile file(bytes, u"commands");
    const JsonReader json = file.root();
    if (json.object().value("format").toString() != formatName)
        throw Error(RecordFile::tr("The file is not a Sobremesa match."));
    if (json["version"].integer(1, anyVersion) > recordFormatVersion)
        throw Error(RecordFile::tr("The match comes from a newer version of Sobremesa."));
    const auto seed = parseSeed(json["seed"].text());
    if (!seed)
        throw Error(RecordFile::tr("The seed must be a whole number from 0 to 2^64 − 1."));

    Record record{.game = json["game"].text(),
                  .rulesVersion = json["rules"].integer(1, anyVersion),
                  .id = json["id"].text(),
                  .seed = *seed,
                  .chosenSeed = json["chosen_seed"].flag(),
                  .assisted = json["assisted"].flag(),
                  .setup = json["setup"].object(),
                  .commands = readCommands(file)};
    for (const JsonReader &seat : json["seats"].items(1, mostSeats))
        record.seats.append(readParticipant(seat));
    if (json["assisted_seats"].isPresent()) {
        for (const JsonReader &number : json["assisted_seats"].items(0, mostSeats)) {
            const Seat seat{number.integer(1, static_cast<int>(record.seats.size())) - 1};
            if (!record.assistedSeats.contains(seat) && !record.seats[seat.index].isComputer())
                record.assistedSeats.append(seat);
        }
    }
    if (json["notes"].isPresent())
        record.notes = json["notes"].object();
    if (json["result"].isPresent())
        record.result = readResult(json["result"]);
    return record;
}

} // namespace sobremesa
