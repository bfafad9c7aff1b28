#pragma once

#include "core/text/headway.h"

#include <QWidget>

#include <memory>
#include <type_traits>

namespace sobremesa {

/// Long work, off the GUI thread, with a dialog that shows its progress and can cancel it.
class Background
{
public:
    /// Calls `work(Headway &)` on a thread of its own, and then `then` with what it returned on the
    /// GUI thread, unless it was cancelled or the parent has gone. An Error from either is shown
    /// under the headline. Nothing waits for cancelled work, so it must own all that it uses.
    template <typename Work, typename Then>
    static void run(QWidget *parent, const QString &doing, const QString &failureHeadline,
                    Work work, Then then)
    {
        using Value = std::invoke_result_t<Work &, Headway &>;
        if constexpr (std::is_void_v<Value>) {
            start(parent, doing, failureHeadline, copyable(std::move(work)),
                  copyable(std::move(then)));
        } else {
            const auto value = std::make_shared<std::optional<Value>>();
            run(
                parent, doing, failureHeadline,
                [value, work = std::move(work)](Headway &headway) mutable {
                    value->emplace(work(headway));
                },
                [value, then = std::move(then)]() mutable { then(std::move(**value)); });
        }
    }

    /// Until the `then` of all work that was not cancelled has run. For the GUI thread.
    static bool isBusy();

private:
    template <typename Function>
    static auto copyable(Function function)
    {
        return [shared = std::make_shared<Function>(std::move(function))](auto &...arguments) {
            (*shared)(arguments...);
        };
    }

    static void start(QWidget *parent, const QString &doing, const QString &failureHeadline,
                      std::function<void(Headway &)> work, std::function<void()> then);
};

} // namespace sobremesa
