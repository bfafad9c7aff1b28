#pragma once

#include "core/monopolio/negocios/view.h"
#include "ui/common/cue.h"

#include <QAbstractAnimation>

namespace sobremesa::monopolio {

/// One part of a turn, as it is acted out.
enum class Beat : std::uint8_t { Throw, Choice, Hop, Salary, RentDie, Payment, Purchase, Rest };

/// All that the board shows at one moment.
struct Scene {
    View view;
    std::optional<Turn> turn; ///< The one being acted out, or else the last.
    Beat beat = Beat::Rest;
    qreal progress = 0; ///< Of the beat, from 0 to 1.
    // These are for Negocios alone.
    std::optional<Deeds> deeds;
    negocios::Throw dice{};
};

/// Acts out a turn that the rules have already played.
class TurnAnimation : public QAbstractAnimation
{
    Q_OBJECT

public:
    using QAbstractAnimation::QAbstractAnimation;

    /// From one scene at rest to the next, which has the turn. `pace` is its length, as a multiple
    /// of the usual one.
    void act(Scene before, const Scene &after, qreal pace);
    /// Skips to that share of its length, unless it is already further on.
    void hurryTo(qreal share);

    [[nodiscard]] bool isActing() const { return state() == Running; }
    [[nodiscard]] const Turn &turn() const { return m_turn; }
    [[nodiscard]] int duration() const override { return m_duration; }

signals:
    void shown(const sobremesa::monopolio::Scene &scene);
    void sounded(sobremesa::Cue cue);

protected:
    void updateCurrentTime(int time) override;

private:
    struct Step {
        Scene scene; ///< As the step begins.
        int milliseconds;
        std::optional<Cue> sound;
    };

    Turn m_turn;
    std::vector<Step> m_steps;
    qreal m_pace = 1;
    int m_duration = 0;
    std::size_t m_nextSound = 0;
    bool m_isRushed = false;
};

} // namespace sobremesa::monopolio
