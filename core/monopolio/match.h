#pragma once

#include "core/match/game_rules.h"
#include "core/monopolio/history.h"

namespace sobremesa::monopolio {

GameRules gameRules();

/// As a record writes it.
QString notation(const Command &command);

/// The finished record of game `index` of a simulation, played by four guests.
Record simulatedRecord(const Settings &settings, bool thenInflation, Seed seed, qint64 index);

class MonopolioMatch : public Match
{
    Q_OBJECT

public:
    explicit MonopolioMatch(const Record &record);

    [[nodiscard]] const View &view() const { return m_state.view; }
    [[nodiscard]] const History &history() const { return m_history; }

    [[nodiscard]] QString mode() const override { return m_mode; }
    bool playRecorded(const QString &command) override;

public slots:
    bool play(const sobremesa::monopolio::Command &command);

    /// Throws for up to that many turns, as far as the limit or a bankruptcy. They are saved
    /// together, and signalled only by skipped().
    void skip(int turns);

signals:
    void turnPlayed(const sobremesa::monopolio::Turn &turn);
    void skipped();
    void wentOn();
    void ended();

private:
    void save();

    State m_state;
    QString m_mode;
    History m_history;
};

} // namespace sobremesa::monopolio
