#pragma once

#include "core/viuda/advice.h"
#include "ui/viuda/scene.h"

namespace sobremesa::viuda {

/// What the page tells the people at the table: what is going on, and what they can do.
struct Prompt {
    Q_DECLARE_TR_FUNCTIONS(Prompt)

public:
    /// `names` are short enough for a narrow panel.
    static Prompt forOnlookers(const Scene &scene, const QStringList &names);
    static Prompt forMover(const Scene &scene, const std::optional<Swap> &choice,
                           const QStringList &names);
    static Prompt forHint(const Advice &advice, const View &view);
    static Prompt forRashKnock();
    static Prompt whileSkipping();

    QString heading;
    QString detail;
};

} // namespace sobremesa::viuda
