#include "core/muertos/match.h"

#include "core/match/overloaded.h"

namespace sobremesa::muertos {
namespace {

QString notation(const Command &command)
{
    return std::visit(
        Overloaded{[](Guess guess) { return guess.code.text(); },
                   [](ChooseSecret choice) -> QString { return "secret " + choice.code.text(); },
                   [](Answer answer) -> QString { return "answer " + answer.counts.text(); },
                   [](Correct correct) { return QString("correct %1").arg(correct.attempt + 1); },
                   [](Retract) { return QString("retract"); }},
        command);
}

std::optional<Command> commandFrom(const QString &text)
{
    const QStringView verb = QStringView(text).left(text.indexOf(u' '));
    const QStringView rest = QStringView(text).mid(verb.size() + 1);
    if (text == "retract")
        return Retract{};
    if (verb == u"correct")
        return Correct{std::max(rest.toInt(), 0) - 1};
    if (const auto counts = parseCounts(rest); counts && verb == u"answer")
        return Answer{*counts};
    const auto parsed = parseCode(verb == u"secret" ? rest : QStringView(text));
    if (const auto *code = std::get_if<Code>(&parsed))
        return verb == u"secret" ? Command(ChooseSecret{*code}) : Command(Guess{*code});
    return std::nullopt;
}

} // namespace

GameRules gameRules()
{
    // A day's value is the id of the first try, and then the guesses once any try has ended.
    const auto joinDays = [](const QString & /*key*/, const QString &earlier,
                             const QString &later) {
        const qsizetype guesses = later.indexOf(u' ');
        return earlier.contains(u' ') || guesses < 0 ? earlier : earlier + later.mid(guesses);
    };
    // An answer can be given and taken back without end.
    return {.id = "muertos",
            .start = startMatch<MuertosMatch>,
            .mostMoves = 250'000,
            .joinValues = joinDays};
}

MuertosMatch::MuertosMatch(const Record &record)
    : Match(record, 1, 2), m_terms(Terms::of(record)), m_state(m_terms.start(record.seed))
{
    // Not from the rules' generator, so it has nothing to do with the secrets.
    Random random = randomFor({});
    m_disguise = Relabelling::drawn(random);
    if (m_terms.mode == Mode::Practice)
        markAssisted();
}

bool MuertosMatch::isComputersTurn() const
{
    return view().phase == Phase::Guessing &&
           (view().isThoughtOf || seats()[view().turn.index].isComputer());
}

Guess MuertosMatch::computersGuess() const
{
    const Attempts &attempts = view().attacks[view().turn.index].attempts;
    return {computerGuess(m_terms.level, attempts, m_disguise, randomFor(view().turn))};
}

bool MuertosMatch::playRecorded(const QString &command)
{
    const auto parsed = commandFrom(command);
    return parsed && play(*parsed);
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
        finish(resultsOf(*over));
    emit checkpoint();
    const Overloaded announce{[this](const Guessed &event) { emit guessed(event); },
                              [this](const Advanced &) { emit advanced(); },
                              [this](const Revealed &event) { emit revealed(event); }};
    for (const Event &event : events)
        std::visit(announce, event);
    return true;
}

QList<SeatResult> MuertosMatch::resultsOf(const Revealed &ending) const
{
    QList<SeatResult> results;
    for (std::size_t seat = 0; seat < ending.outcomes.size(); ++seat) {
        Figures figures;
        if (const Attack &attack = view().attacks[seat]; attack.solved())
            figures[view().isThoughtOf ? "computer_guesses" : "guesses"] =
                std::ssize(attack.attempts);
        if (m_terms.mode == Mode::Daily)
            figures["day"] = m_terms.day.toJulianDay();
        results.append({ending.outcomes[seat], figures});
    }
    return results;
}

} // namespace sobremesa::muertos
