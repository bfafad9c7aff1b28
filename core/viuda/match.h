#pragma once

#include "core/match/game_rules.h"
#include "core/viuda/table.h"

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
    /// The hands on the table between a round's end and the next deal.
    [[nodiscard]] std::optional<Showdown> showdown() const;

    [[nodiscard]] QString mode() const override;
    bool playRecorded(const QString &command) override;

public slots:
    bool play(const sobremesa::viuda::Command &command);

signals:
    /// One for each event of a move, in order.
    void happened(const sobremesa::viuda::Event &event);
    /// After the last event of a move.
    void moved();
    void refused(sobremesa::viuda::Refusal refusal);

private:
    [[nodiscard]] QList<SeatResult> results() const;

    State m_state;
    std::vector<Event> m_history;
};

} // namespace sobremesa::viuda
