#include "ui/monopolio/turn_animation.h"

#include "ui/monopolio/sounds.h"

namespace sobremesa::monopolio {

void TurnAnimation::act(const View &before, const Turn &turn, qreal pace)
{
    m_turn = turn;
    m_pace = pace;
    m_steps.clear();
    m_nextSound = 0;
    m_isRushed = pace < 0.4;
    View view = before;
    int usualLength = 0;
    const auto add = [&](Beat beat, int milliseconds, std::optional<Cue> sound) {
        m_steps.push_back({{view, turn, beat}, milliseconds, sound});
        usualLength += milliseconds;
    };

    add(Beat::Throw, 560, sounds::dice);
    for (Square &square = view.positions[turn.player.index]; square != turn.to;) {
        add(Beat::Hop, 130, sounds::hop);
        square = square.after(1);
        if (square.isStart() && turn.salary > 0) {
            add(Beat::Salary, 650, sounds::salary);
            view.balances[turn.player.index] += turn.salary;
        }
    }
    if (turn.rentDie > 0)
        add(Beat::RentDie, 480, sounds::dice);
    if (turn.payee) {
        view.balances[turn.player.index] -= turn.paid;
        add(Beat::Payment, 800, sounds::payment);
    }
    view.balances = turn.balances;
    add(Beat::Rest, 250, {});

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
