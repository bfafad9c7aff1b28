#pragma once

#include "core/match/game_rules.h"
#include "core/monopolio/rules.h"

#include <deque>

namespace sobremesa::monopolio {

GameRules gameRules();

class MonopolioMatch : public Match
{
    Q_OBJECT

public:
    explicit MonopolioMatch(const Record &record);

    [[nodiscard]] const View &view() const { return m_state.view; }

    /// The last hundred rounds, oldest first; a whole game may have a million.
    [[nodiscard]] const std::deque<Turn> &recentTurns() const { return m_recentTurns; }

    [[nodiscard]] QString mode() const override { return m_mode; }
    bool playRecorded(const QString &command) override;

public slots:
    bool play(const sobremesa::monopolio::Command &command);

signals:
    void turnPlayed(const sobremesa::monopolio::Turn &turn);
    void limitReached();
    void wentOn();
    void ended();
    void refused(sobremesa::monopolio::Refusal refusal);

private:
    State m_state;
    QString m_mode;
    std::deque<Turn> m_recentTurns;
};

} // namespace sobremesa::monopolio
