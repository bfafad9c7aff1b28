#pragma once

#include "core/match/host.h"
#include "core/viuda/computer.h"
#include "core/viuda/game.h"
#include "core/viuda/table.h"

namespace sobremesa::viuda {

struct Rules::State : viuda::State {
};

} // namespace sobremesa::viuda

extern template class sobremesa::Host<sobremesa::viuda::Rules>;

namespace sobremesa::viuda {

GameRules gameRules();

/// The game's host. Its slot and signals are the released way to play, with no clients.
class ViudaMatch : public Host<Rules>
{
    Q_OBJECT

public:
    explicit ViudaMatch(const Record &record) : Host(record) {}

    [[nodiscard]] const Table &table() const { return state().table; }
    [[nodiscard]] View viewFor(Seat seat) const;

    /// All that has happened, from the first deal.
    [[nodiscard]] const std::vector<Event> &history() const { return seen().events; }
    /// Where in the history the events of the latest move begin.
    [[nodiscard]] std::size_t latestMoveBegins() const { return m_latestMoveBegins; }
    /// The hands on the table between a round's end and the next deal.
    [[nodiscard]] std::optional<Showdown> showdown() const { return seen().showdown(); }

    /// What anyone who has watched the table can remember.
    [[nodiscard]] const Memory &memory() const { return seen().memory; }

    /// Nothing for a person.
    [[nodiscard]] std::optional<Level> levelOf(Seat seat) const;
    /// The people who still have chips.
    [[nodiscard]] QList<Seat> peopleIn() const;

    bool playRecorded(const QString &command) override;

public slots:
    bool play(const sobremesa::viuda::Command &command);

signals:
    /// Its events are the end of the history, from latestMoveBegins().
    void moved();
    void refused(sobremesa::viuda::Refusal refusal);

protected:
    void announce(const Events &events) override;

private:
    std::size_t m_latestMoveBegins = 0;
};

} // namespace sobremesa::viuda
