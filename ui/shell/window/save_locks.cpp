#include "ui/shell/window/save_locks.h"

#include "core/storage/match_keeper.h"
#include "ui/common/dialogs.h"

namespace sobremesa {

void SaveLocks::take(QWidget *parent, Store &store, const QList<matches::Summary> &saves,
                     const QString &failureHeadline, const Then &then, TakeOver takeOver)
{
    const auto answer = [=, &store](const LockHolder &holder, const Saves::Locks &locks) {
        if (holder.kind == LockHolder::Kind::Nobody) {
            Dialogs::attempt(parent, failureHeadline, [&] { then(locks); });
            return;
        }
        if (holder.kind == LockHolder::Kind::AnotherWindow) {
            Dialogs::report(parent, failureHeadline, SlotLock::reasonForRefusing());
            return;
        }
        const auto insist = [=, &store] {
            take(parent, store, saves, failureHeadline, then, TakeOver::Yes);
        };
        Dialogs::ask(parent,
                     holder.computer.isEmpty()
                         ? tr("This match was left open somewhere.")
                         : tr("This match was left open on the computer “%1”.")
                               .arg(excerpt(holder.computer)),
                     tr("If nobody is playing it there, you can take it over. Nothing that was "
                        "saved is lost."),
                     {{tr("Take it over"), insist}});
    };
    Saves(store).lock(parent, saves, takeOver, answer);
}

} // namespace sobremesa
