#pragma once

#include "core/match/host.h"
#include "core/muertos/game.h"
#include "core/muertos/terms.h"

namespace sobremesa::muertos {

struct Rules::State : muertos::State {
    Options options;

    bool operator==(const State &) const = default;
};

} // namespace sobremesa::muertos

extern template class sobremesa::Host<sobremesa::muertos::Rules>;

namespace sobremesa::muertos {

GameRules gameRules();

/// The game's host. Its slot and signals are the released way to play, with no clients.
class MuertosMatch : public Host<Rules>
{
    Q_OBJECT

public:
    explicit MuertosMatch(const Record &record);

    [[nodiscard]] const Options &terms() const { return state().options; }
    [[nodiscard]] const View &view() const { return state().view; }
    [[nodiscard]] std::optional<Revealed> ending() const { return reveal(state()); }

    [[nodiscard]] bool isComputersTurn() const;
    /// What the computer would guess now, for the seat whose turn it is.
    [[nodiscard]] Guess computersGuess() const;

    [[nodiscard]] std::optional<QJsonObject> nextSetup() const override;
    bool playRecorded(const QString &command) override;

public slots:
    bool play(const sobremesa::muertos::Command &command);

signals:
    void guessed(const sobremesa::muertos::Guessed &event);
    void advanced();
    void revealed(const sobremesa::muertos::Revealed &event);
    void refused(sobremesa::muertos::Refusal refusal);

protected:
    void announce(const Events &events) override;
    void writeBooks(const Books &books) override;
};

} // namespace sobremesa::muertos
