#pragma once

#include "core/match/host.h"
#include "core/monopolio/game.h"
#include "core/monopolio/rules.h"

namespace sobremesa::monopolio {

struct Rules::State : monopolio::State {
    Options began; ///< Going on past the limit changes the view's.
    bool isSimulated = false;
    std::array<int, 3> thrown{};

    bool operator==(const State &) const = default;
};

} // namespace sobremesa::monopolio

extern template class sobremesa::Host<sobremesa::monopolio::Rules>;

namespace sobremesa::monopolio {

GameRules gameRules();

/// The finished record of game `index` of a simulation, played by four guests.
Record simulatedRecord(const Options &settings, bool thenInflation, Seed seed, qint64 index);

/// The game's host. Its slots and signals are the released way to play, with no clients.
class MonopolioMatch : public Host<Rules>
{
    Q_OBJECT

public:
    explicit MonopolioMatch(const Record &record) : Host(record) {}

    [[nodiscard]] const View &view() const { return state().view; }
    [[nodiscard]] const History &history() const { return seen(); }

    bool playRecorded(const QString &command) override;
    int playRecordedRun(const QString &command, int times) override;

public slots:
    bool play(const sobremesa::monopolio::Command &command) { return !playAsDue(command); }

    /// Throws for up to that many turns, as far as the limit or a bankruptcy. They are saved
    /// together, and signalled only by skipped().
    void skip(int turns);

signals:
    void turnPlayed(const sobremesa::monopolio::Turn &turn);
    void skipped();
    void wentOn();
    void ended();

protected:
    void announce(const Events &events) override;
};

} // namespace sobremesa::monopolio
