#pragma once

#include "core/minesquad/progress.h"
#include "ui/minesquad/prompts.h"

namespace sobremesa::minesquad {

/// The prompts of level 1. Each comes when it is of use, and goes when it is done or dismissed.
class Lessons
{
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    Lessons(Progress progress, const View &view);

    /// After anything has happened. True if the prompt has changed.
    bool update();
    void dismiss();

    /// Empty when there is nothing to teach just now.
    [[nodiscard]] QString text(const Prompts &prompts) const;

private:
    enum class Lesson : std::uint8_t { Walk, Blank, Fog, Shoot, Beacon, Minimap };

    [[nodiscard]] bool isDue(Lesson lesson) const;
    [[nodiscard]] bool isDone(Lesson lesson) const;

    Progress m_progress;
    const View &m_view;
    std::vector<Lesson> m_left;
    std::optional<Lesson> m_current;
};

} // namespace sobremesa::minesquad
