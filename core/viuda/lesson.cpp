#include "core/viuda/lesson.h"

namespace sobremesa::viuda {

LessonMatch::LessonMatch(const QList<Participant> &seats, bool isRetold)
    : ViudaMatch(gameRules().newRecord(seats, toJson(Options{}), 0)),
      m_script{"take", "swap Kh 9c", "pass", "swap 3d Kh", "pass", "swap As 7d", "swap 5c As"},
      m_isRetold(isRetold)
{
    // The seed only has the last seat deal.
    state().hands = {parseHand("9c 7d 6s 4h 2c"), parseHand("Qc Qd 9d Kh 3s"),
                     parseHand("As 7c 7h 8d 5s")};
    state().middle = parseHand("Ks Kd 8h 5c 3d");
    while (isRetold && moveCount() < m_script.size())
        playAsDue(scripted());
    m_script += isRetold ? QStringList{"knock", "swap 5s 6s", "swap 8h 5s"}
                         : QStringList{"pass", "pass", "knock", "swap 3s 6s", "swap 5s 3s"};
}

LessonMatch::Step LessonMatch::step() const
{
    return m_isRetold ? Step::ForcedSwap
                      : std::min(static_cast<Step>(moveCount() / seats().size()), Step::Knock);
}

Command LessonMatch::scripted() const
{
    return parseCommand(m_script.value(moveCount())).value_or(Pass{});
}

bool LessonMatch::allows(const Command &command) const
{
    return m_isRetold || command == scripted();
}

} // namespace sobremesa::viuda
