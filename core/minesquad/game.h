#pragma once

#include "core/match/game.h"
#include "core/minesquad/events.h"
#include "core/minesquad/hint.h"
#include "core/minesquad/input.h"
#include "core/minesquad/inquest.h"

namespace sobremesa::minesquad {

/// Such as "scout-normal", "expert-hard-calm-2", "free-easy" or "daily". A mode that version 2
/// plays otherwise ends in "-2", and so leaves the earlier results their own boards.
QString modeOf(const Options &options);
/// The name, in a result, of the score that sets records; and of that of a free field's grade.
QString scoreFigure(const Options &options);
QString gradeFigure(int grade);

/// The name, in a result, of the time of a flawless level.
QString flawlessFigure(int level);

struct SeatView : View {
    /// Those that were never found, once the level is over.
    std::vector<Cell> revealedMines;
    std::optional<Inquest> inquest; ///< Once it is lost.

    bool operator==(const SeatView &) const = default;
};

/// Mine Squad as a Game. A move is one tick.
struct Rules : UsualRules {
    static constexpr auto id = "minesquad";
    static constexpr int version = latestRules;
    static constexpr int fewestSeats = 1;
    static constexpr int mostSeats = 1;

    /// It holds the mines. A page asks for a match with Options alone, and its view has only those.
    using Setup = minesquad::Setup;
    struct State;
    using View = SeatView;
    using Command = Input;
    using Event = minesquad::Event;
    using Refusal = minesquad::Refusal;
    using Hint = minesquad::Hint;

    static Setup setupOf(const Record &record);
    static std::optional<QJsonObject> pinned(const Setup &setup) { return toJson(setup); }
    static State start(const Setup &setup, Seed seed);
    static QString mode(const State &state);

    static bool isDue(const State &state, Seat seat);
    static bool isIdle(const Input &input) { return input == Input{}; }
    /// Once a second, and at once on any harm or beacon.
    static bool isCheckpoint(const State &state, const Events &events);
    static std::optional<Refusal> play(State &state, Seat seat, const Input &input, Events &events);
    static std::optional<Placing> result(const State &state, const Seen &seen);
    static std::vector<Input> legalCommands(const View &view, std::optional<Seat> seat);

    static View viewFor(const State &state, Viewer viewer);
    static const Event *eventFor(const Event &event, Viewer /*viewer*/) { return &event; }
    static void shuffleHidden(State &state, Viewer viewer, Random &random);

    static QString notation(const Input &input) { return minesquad::notation(input); }
    static std::optional<Input> parse(const QString &text) { return parseInput(text); }

    static Bot<Rules> bot(const BotOrder &order);
    static Bot<Rules, std::optional<Hint>> adviser();
};

} // namespace sobremesa::minesquad
