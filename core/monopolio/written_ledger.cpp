#include "core/monopolio/checker/verdicts.h"
#include "core/monopolio/ledger.h"

namespace sobremesa::monopolio {
namespace {

checker::LedgerReader unwatchedReader(const QByteArray &bytes)
{
    Headway unwatched;
    return {bytes, unwatched};
}

} // namespace

WrittenLedger::WrittenLedger(const QByteArray &csv) : m_reader(unwatchedReader(csv))
{
    if (!m_reader.tellsTheMoney()) {
        throw Error(tr("The ledger has no column “%1”.")
                        .arg(m_reader.has(checker::Column::Payee) ? "rent_die" : "payee"));
    }
}

Turn WrittenLedger::playRow(View &view)
{
    if (view.phase == Phase::AtLimit) {
        throw Error(tr("Line %1: this turn is past the round limit, %2. Use --rounds or "
                       "--then-inflation.")
                        .arg(m_reader.line())
                        .arg(view.round));
    }
    const checker::RowCheck check = checker::checkRow(view, m_reader);
    if (check.fault)
        throw Error(checker::Verdicts::fault(*check.fault));
    m_reader.advance();
    return check.turn.value_or(Turn{});
}

} // namespace sobremesa::monopolio
