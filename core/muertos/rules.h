#pragma once

#include "core/muertos/view.h"

namespace sobremesa::muertos {

struct Setup {
    int seats = 1;
    Seat starter;
    /// Whether the secret that each seat attacks is typed by its rival, not drawn.
    std::array<bool, 2> typedSecret{};
    /// The one seat only thinks of a secret, and answers the guesses at it.
    bool isThoughtOf = false;
};

struct State {
    View view;
    Seat starter;
    std::vector<std::optional<Code>> secrets; ///< By the seat that attacks each.

    bool operator==(const State &) const = default;
};

State start(const Setup &setup, Seed seed);
std::optional<Refusal> check(const State &state, const Command &command);

/// The secrets and the outcomes, once the game is over.
std::optional<Revealed> reveal(const State &state);

namespace detail {
Event perform(State &state, const Command &command);
} // namespace detail

template <typename Sink>
std::optional<Refusal> play(State &state, const Command &command, const Sink &sink)
{
    if (const auto refusal = check(state, command))
        return refusal;
    std::visit(sink, detail::perform(state, command));
    if (const auto revealed = reveal(state))
        sink(*revealed);
    return std::nullopt;
}

} // namespace sobremesa::muertos
