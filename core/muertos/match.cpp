#include "core/muertos/match.h"

#include "core/match/overloaded.h"
#include "core/muertos/contest_match.h"
#include "core/muertos/daily_book.h"

namespace sobremesa::muertos {

GameRules gameRules()
{
    GameRules rules = rulesOf<Rules, MuertosMatch>();
    rules.start = [](const Record &record) {
        return contest::isContest(record) ? startMatch<contest::ContestMatch>(record)
                                          : startMatch<MuertosMatch>(record);
    };
    rules.joinValues = DailyBook::join;
    rules.whyHidden = DailyBook::whyHidden;
    return rules;
}

MuertosMatch::MuertosMatch(const Record &record) : Host(record)
{
    if (terms().mode == Mode::Practice)
        markAssisted();
}

bool MuertosMatch::isComputersTurn() const
{
    return view().phase == Phase::Guessing &&
           (view().isThoughtOf || seats()[view().turn.index].isComputer());
}

Guess MuertosMatch::computersGuess() const
{
    Random temper = orderFor({}).temper;
    return {computerGuess(terms().level, view().attacks[view().turn.index].attempts,
                          Relabelling::drawn(temper), randomFor(view().turn))};
}

std::optional<QJsonObject> MuertosMatch::nextSetup() const
{
    const auto over = ending();
    // A day has only one number.
    return (!over || terms().mode == Mode::Daily ? Options{} : terms().next(*over)).toJson();
}

bool MuertosMatch::playRecorded(const QString &command)
{
    const auto parsed = Rules::parse(command);
    return parsed && play(*parsed);
}

bool MuertosMatch::play(const Command &command)
{
    const auto refusal = playAsDue(command);
    if (refusal)
        emit refused(*refusal);
    return !refusal;
}

void MuertosMatch::announce(const Events &events)
{
    const Overloaded tell{[this](const Guessed &event) { emit guessed(event); },
                          [this](const Advanced &) { emit advanced(); },
                          [this](const Revealed &event) { emit revealed(event); }};
    for (const Event &event : events)
        std::visit(tell, event);
}

void MuertosMatch::writeBooks(const Books &books)
{
    if (const auto over = ending(); over && terms().hasTwoSeats())
        books.local.setNote(terms().starterKey(),
                            QString::number(terms().next(*over).starter.index));
    if (terms().mode != Mode::Daily)
        return;
    const DailyBook book(books);
    if (!isFinished() && book.isSecondTry(record()))
        markAssisted();
    if (moveCount() > 0)
        book.note(record());
}

} // namespace sobremesa::muertos
