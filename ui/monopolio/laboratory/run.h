#pragma once

#include "core/monopolio/exact.h"
#include "core/monopolio/tally.h"

#include <QCoreApplication>

namespace sobremesa::monopolio {

/// An experiment as far as it has got, and the exact figures that apply to it.
class Run
{
    Q_DECLARE_TR_FUNCTIONS(Run)

public:
    struct ExactRound {
        qint64 round = 0;
        ExactFigures::Means balances{};
    };

    /// Before any game.
    explicit Run(const Experiment &experiment = {}) : m_experiment(experiment), m_tally(experiment)
    {}
    Run(const Experiment &experiment, const Tally &tally, std::vector<Tally::Ends> milestones);

    [[nodiscard]] const Experiment &experiment() const { return m_experiment; }
    [[nodiscard]] const Tally &tally() const { return m_tally; }
    [[nodiscard]] const std::vector<Tally::Ends> &milestones() const { return m_milestones; }
    [[nodiscard]] bool isEmpty() const { return m_tally.games() == 0; }

    /// At the end of each of the tally's periods in which nobody had yet run short.
    [[nodiscard]] const std::vector<ExactRound> &exactRounds() const { return m_exactRounds; }
    /// At the end of the games, if nobody ran short in any.
    [[nodiscard]] const std::optional<ExactFigures> &exactEnd() const { return m_exactEnd; }

    /// Its rules, its games and its seed.
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString findings() const;
    /// Which exact figures apply, and why the others do not.
    [[nodiscard]] QString exactness() const;

private:
    [[nodiscard]] QString rules() const;

    Experiment m_experiment;
    Tally m_tally;
    std::vector<Tally::Ends> m_milestones;
    std::vector<ExactRound> m_exactRounds;
    std::optional<ExactFigures> m_exactEnd;
};

} // namespace sobremesa::monopolio
