#include "ui/monopolio/turn_animation.h"

#include "ui/monopolio/sounds.h"

namespace sobremesa::monopolio {

void TurnAnimation::act(Scene before, const Scene &after, qreal pace)
{
    const Turn &turn = m_turn = after.turn.value_or(Turn{});
    m_pace = pace;
    m_steps.clear();
    m_nextSound = 0;
    m_isRushed = pace < 0.4;
    Scene &scene = before;
    scene.turn = turn;
    Money &cash = scene.view.balances[turn.player.index];
    int usualLength = 0;
    const auto add = [&](Beat beat, int milliseconds, std::optional<Cue> sound) {
        scene.beat = beat;
        m_steps.push_back({scene, milliseconds, sound});
        usualLength += milliseconds;
    };

    // In Negocios the dice are on the table already, and a turn ends with the next player's throw.
    if (scene.deeds)
        add(Beat::Choice, 200, {});
    else
        add(Beat::Throw, 560, sounds::dice);
    for (Square &square = scene.view.positions[turn.player.index]; square != turn.to;) {
        add(Beat::Hop, scene.deeds ? 90 : 130, sounds::hop);
        square = square.after(1);
        if (square.isStart() && turn.salary > 0) {
            add(Beat::Salary, 650, sounds::salary);
            cash += turn.salary;
        }
    }
    if (turn.rentDie > 0 && !scene.deeds)
        add(Beat::RentDie, 480, sounds::dice);
    if (turn.payee) {
        cash -= turn.paid;
        add(Beat::Payment, 800, sounds::payment);
    }
    scene.view.balances = turn.balances;
    if (turn.spent > 0)
        add(Beat::Purchase, 600, sounds::payment);
    if (scene.deeds && after.view.phase == Phase::Playing) {
        scene = after;
        add(Beat::Throw, 480, sounds::dice);
    } else {
        add(Beat::Rest, 250, {});
    }

    m_duration = qRound(usualLength * pace);
    start();
}

void TurnAnimation::hurryTo(qreal share)
{
    constexpr int frameMilliseconds = 20;
    const int time = qRound(share * m_duration);
    if (!isActing() || time <= currentTime())
        return;
    m_isRushed |= time > currentTime() + frameMilliseconds;
    setCurrentTime(time);
}

void TurnAnimation::updateCurrentTime(int time)
{
    if (time >= m_duration)
        return;
    qreal left = time / m_pace;
    std::size_t index = 0;
    for (; index + 1 < m_steps.size() && left >= m_steps[index].milliseconds; ++index)
        left -= m_steps[index].milliseconds;
    const Step &step = m_steps[index];

    // Only the step in sight is heard, and hops that come too fast would be a buzz.
    const bool isBuzz = step.scene.beat == Beat::Hop && m_isRushed;
    if (std::exchange(m_nextSound, index + 1) <= index && step.sound && !isBuzz)
        emit sounded(*step.sound);
    Scene scene = step.scene;
    scene.progress = std::min(left / step.milliseconds, 1.0);
    emit shown(scene);
}

} // namespace sobremesa::monopolio
