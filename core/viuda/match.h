#pragma once

#include "core/match/game_rules.h"
#include "core/viuda/computer.h"

#include <vector>

namespace sobremesa::viuda {

GameRules gameRules();

class ViudaMatch : public Match
{
    Q_OBJECT

public:
    explicit ViudaMatch(const Record &record);

    [[nodiscard]] const Table &table() const { return m_state.table; }
    [[nodiscard]] View viewFor(Seat seat) const;

    /// All that has happened, from the first deal.
    [[nodiscard]] const std::vector<Event> &history() const { return m_history; }
    /// Where in the history the events of the latest move begin.
    [[nodiscard]] std::size_t latestMoveBegins() const { return m_latestMoveBegins; }
    /// The hands on the table between a round's end and the next deal.
    [[nodiscard]] std::optional<Showdown> showdown() const;

    /// What anyone who has watched the table can remember.
    [[nodiscard]] const Memory &memory() const { return m_memory; }

    /// Nothing for a person.
    [[nodiscard]] std::optional<Level> levelOf(Seat seat) const { return m_levels[seat.index]; }
    /// The people who still have chips.
    [[nodiscard]] QList<Seat> peopleIn() const;
    /// Whether seeing every hand can help nobody: the record was of a finished match, or only
    /// computer players are left.
    [[nodiscard]] bool hasNoSecrets() const { return m_wasFinished || peopleIn().isEmpty(); }

    [[nodiscard]] QString mode() const override;
    bool playRecorded(const QString &command) override;

public slots:
    bool play(const sobremesa::viuda::Command &command);

signals:
    /// Its events are the end of the history, from latestMoveBegins().
    void moved();
    void refused(sobremesa::viuda::Refusal refusal);

private:
    [[nodiscard]] QList<SeatResult> results() const;

    State m_state;
    std::vector<Event> m_history;
    std::size_t m_latestMoveBegins = 0;
    Memory m_memory;
    PerSeat<std::optional<Level>> m_levels{};
    bool m_wasFinished;
};

} // namespace sobremesa::viuda
