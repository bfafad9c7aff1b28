#pragma once

#include "core/match/game_rules.h"
#include "core/muertos/terms.h"

namespace sobremesa::muertos {

GameRules gameRules();

class MuertosMatch : public Match
{
    Q_OBJECT

public:
    explicit MuertosMatch(const Record &record);

    [[nodiscard]] const Terms &terms() const { return m_terms; }
    [[nodiscard]] const View &view() const { return m_state.view; }
    [[nodiscard]] std::optional<Revealed> ending() const { return reveal(m_state); }

    [[nodiscard]] bool isComputersTurn() const;
    /// What the computer would guess now, for the seat whose turn it is.
    [[nodiscard]] Guess computersGuess() const;

    [[nodiscard]] QString mode() const override { return m_terms.rankedMode(); }
    bool playRecorded(const QString &command) override;

public slots:
    bool play(const sobremesa::muertos::Command &command);

signals:
    void guessed(const sobremesa::muertos::Guessed &event);
    void advanced();
    void revealed(const sobremesa::muertos::Revealed &event);
    void refused(sobremesa::muertos::Refusal refusal);

private:
    [[nodiscard]] QList<SeatResult> resultsOf(const Revealed &ending) const;

    Terms m_terms;
    State m_state;
    Relabelling m_disguise;
};

} // namespace sobremesa::muertos
