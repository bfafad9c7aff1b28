#include "core/muertos/match.h"

#include "core/match/overloaded.h"
#include "core/text/json_reader.h"

namespace sobremesa::muertos {
namespace {

constexpr QStringView secretPrefix = u"secret ";

Setup readSetup(const Record &record)
{
    Setup setup{.seats = static_cast<int>(record.seats.size())};
    if (setup.seats == 1)
        return setup;
    const JsonReader json(record.setup, "setup");
    setup.starter = {json["starter"].integer(1, 2) - 1};
    const auto typed = json["typed_secret"].items(2, 2);
    setup.typedSecret = {typed[0].flag(), typed[1].flag()};
    return setup;
}

QString notation(const Command &command)
{
    return std::visit(Overloaded{[](Guess guess) { return guess.code.text(); },
                                 [](ChooseSecret choice) {
                                     return secretPrefix.toString() + choice.code.text();
                                 }},
                      command);
}

QList<SeatResult> resultsOf(const View &view, const Revealed &ending)
{
    QList<SeatResult> results;
    for (std::size_t seat = 0; seat < view.attacks.size(); ++seat) {
        results.append({.outcome = ending.outcomes[seat]});
        if (view.attacks[seat].solved())
            results.last().figures["guesses"] = std::ssize(view.attacks[seat].attempts);
    }
    return results;
}

} // namespace

GameRules gameRules()
{
    return {.id = "muertos", .start = startMatch<MuertosMatch>};
}

QJsonObject toJson(const Setup &setup)
{
    if (setup.seats == 1)
        return {};
    return {{"starter", setup.starter.number()},
            {"typed_secret", QJsonArray{setup.typedSecret[0], setup.typedSecret[1]}}};
}

MuertosMatch::MuertosMatch(const Record &record)
    : Match(record, 1, 2), m_state(start(readSetup(record), record.seed))
{}

QString MuertosMatch::mode() const
{
    return seats().size() == 1 ? "solo" : "duel";
}

bool MuertosMatch::playRecorded(const QString &command)
{
    const bool isSecret = command.startsWith(secretPrefix);
    const auto parsed = parseCode(QStringView(command).mid(isSecret ? secretPrefix.size() : 0));
    const auto *code = std::get_if<Code>(&parsed);
    if (code == nullptr)
        return false;
    return isSecret ? play(ChooseSecret{*code}) : play(Guess{*code});
}

bool MuertosMatch::play(const Command &command)
{
    std::vector<Event> events;
    const auto keep = [&](const auto &event) { events.emplace_back(event); };
    if (const auto refusal = muertos::play(m_state, command, keep)) {
        emit refused(*refusal);
        return false;
    }
    append(notation(command));
    if (const auto over = ending())
        finish(resultsOf(view(), *over));
    emit checkpoint();
    const Overloaded announce{[this](const SecretChosen &event) { emit secretChosen(event); },
                              [this](const Guessed &event) { emit guessed(event); },
                              [this](const Revealed &event) { emit revealed(event); }};
    for (const Event &event : events)
        std::visit(announce, event);
    return true;
}

} // namespace sobremesa::muertos
