#include "core/match/thinker.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace sobremesa {

void Thinker::begin(const Thought &thought)
{
    drop();
    if (thought.effort != Effort::Long) {
        thought.think()();
        return;
    }
    auto *watcher = new QFutureWatcher<Thought::Deed>(this);
    m_watcher = watcher;
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        const Thought::Deed deed = watcher->result();
        drop();
        deed();
    });
    watcher->setFuture(QtConcurrent::run(thought.think));
}

void Thinker::drop()
{
    if (QObject *watcher = std::exchange(m_watcher, nullptr)) {
        watcher->disconnect(this);
        watcher->deleteLater();
    }
}

} // namespace sobremesa
