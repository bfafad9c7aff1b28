#include "core/storage/match_keeper.h"

namespace sobremesa {

SlotLock::SlotLock(Store &store, QString slot)
    : m_slot(std::move(slot)), m_file(store.lockFile(m_slot))
{
    if (!m_file)
        throw Error(tr("That match is open in another window. Close it there first."));
}

MatchKeeper::MatchKeeper(Store &store, std::unique_ptr<Match> match, SlotLock lock)
    : m_store(store), m_match(std::move(match)), m_lock(std::move(lock))
{
    connect(m_match.get(), &Match::checkpoint, this, &MatchKeeper::post);
    post();
}

MatchKeeper::~MatchKeeper()
{
    save();
}

void MatchKeeper::save()
{
    if (m_match->moveCount() != m_savedMoves)
        post();
}

void MatchKeeper::post()
{
    m_savedMoves = m_match->moveCount();
    // The write holds the lock too, so that no other window can read the slot before it is done.
    m_store.post(m_match->record().id,
                 [record = m_match->record(), mode = m_match->mode(),
                  lock = m_lock](Database &database) { matches::store(database, record, mode); });
    if (m_match->isFinished())
        m_lock.reset();
}

} // namespace sobremesa
