#pragma once

#include "core/match/game_rules.h"
#include "core/minesquad/hint.h"
#include "core/minesquad/rules.h"

namespace sobremesa::minesquad {

GameRules gameRules();

/// Such as "scout-normal" or "expert-hard-calm".
QString modeOf(const Options &options);

/// The name, in a result, of the time of a flawless level.
QString flawlessFigure(int level);

class MineSquadMatch : public Match
{
    Q_OBJECT

public:
    explicit MineSquadMatch(const Record &record);

    [[nodiscard]] const View &view() const { return m_state.view; }
    [[nodiscard]] std::vector<Cell> revealedMines() const;

    /// Marks the match as assisted, if there is one to give.
    std::optional<Hint> takeHint();

    /// Once the level is over: the next one, or this one again from the score at which it began.
    /// Nothing after the last level is cleared.
    [[nodiscard]] std::optional<Options> sequel() const;

    [[nodiscard]] QString mode() const override { return modeOf(view().options); }
    bool playRecorded(const QString &command) override;

public slots:
    /// One tick. It is a checkpoint once a second, and at once on any harm or beacon.
    bool play(const sobremesa::minesquad::Input &input);

signals:
    void happened(const sobremesa::minesquad::Event &event);
    void ticked();

private:
    State m_state;
    Ways m_ways;
};

} // namespace sobremesa::minesquad
