#pragma once

#include "core/match/host.h"
#include "core/minesquad/game.h"
#include "core/minesquad/rules.h"

namespace sobremesa::minesquad {

struct Rules::State : minesquad::State {
    /// They only save work, so they play no part in comparing states.
    std::shared_ptr<Ways> ways = std::make_shared<Ways>();
};

} // namespace sobremesa::minesquad

extern template class sobremesa::Host<sobremesa::minesquad::Rules>;

namespace sobremesa::minesquad {

GameRules gameRules();

/// The game's host. Its slot and signals are the released way to play, with no clients.
class MineSquadMatch : public Host<Rules>
{
    Q_OBJECT

public:
    explicit MineSquadMatch(const Record &record) : Host(record) {}

    [[nodiscard]] const View &view() const { return state().view; }
    [[nodiscard]] std::vector<Cell> revealedMines() const;

    /// Marks the match as assisted, if there is one to give.
    std::optional<Hint> takeHint();

    /// Once the level is over: the next one, or this one again from the score at which it began.
    /// Nothing after the last level is cleared. After a free field, another of its kind.
    [[nodiscard]] std::optional<Options> sequel() const;
    [[nodiscard]] std::optional<QJsonObject> nextSetup() const override;

    bool playRecorded(const QString &command) override;

public slots:
    /// One tick.
    bool play(const sobremesa::minesquad::Input &input) { return !playAsDue(input); }

signals:
    void happened(const sobremesa::minesquad::Event &event);
    void ticked();

protected:
    void announce(const Events &events) override;
    void writeBooks(const Books &books) override;

private:
    bool m_hasNotedField = false;
};

} // namespace sobremesa::minesquad
