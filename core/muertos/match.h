#pragma once

#include "core/match/game_rules.h"
#include "core/muertos/rules.h"

namespace sobremesa::muertos {

GameRules gameRules();

QJsonObject toJson(const Setup &setup);

class MuertosMatch : public Match
{
    Q_OBJECT

public:
    explicit MuertosMatch(const Record &record);

    [[nodiscard]] const View &view() const { return m_state.view; }
    [[nodiscard]] std::optional<Revealed> ending() const { return reveal(m_state); }

    [[nodiscard]] QString mode() const override;
    bool playRecorded(const QString &command) override;

public slots:
    bool play(const sobremesa::muertos::Command &command);

signals:
    void secretChosen(const sobremesa::muertos::SecretChosen &event);
    void guessed(const sobremesa::muertos::Guessed &event);
    void revealed(const sobremesa::muertos::Revealed &event);
    void refused(sobremesa::muertos::Refusal refusal);

private:
    State m_state;
};

} // namespace sobremesa::muertos
