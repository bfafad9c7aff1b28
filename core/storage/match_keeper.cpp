#include "core/storage/match_keeper.h"

#include "core/storage/saves.h"

namespace sobremesa {

SlotLock::SlotLock(Store &store, QString slot)
    : m_slot(std::move(slot)), m_file(store.lockFile(m_slot))
{
    if (!m_file)
        throw Error(reasonForRefusing());
}

QString SlotLock::reasonForRefusing()
{
    return tr("That match is open in another window. Close it there first.");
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
    Saves(m_store).keep(m_match->record(), m_match->mode(), m_lock ? m_lock->file() : nullptr,
                        m_match->hasPersonMoved());
    if (m_match->isFinished())
        m_lock.reset();
}

} // namespace sobremesa
