#include "ui/monopolio/ledger_view.h"

#include "core/monopolio/negocios/phrases.h"
#include "core/monopolio/wording.h"

#include <QScrollBar>

namespace sobremesa::monopolio {

QString LedgerView::wordsOf(const Turn &turn, const QStringList &names)
{
    const auto nameOf = [&](Seat seat) { return names[seat.index]; };
    return turn.spareDie > 0 ? negocios::Phrases::turn(turn, nameOf)
                             : Wording::turn(turn, nameOf).join(u' ');
}

void LedgerView::setTurns(const std::deque<Turn> &turns, const QStringList &names)
{
    m_names = names;
    clear();
    QTextCursor batch(document()); // Laid out once, rather than after each line.
    batch.beginEditBlock();
    if (!turns.empty() && turns.front().round > 1)
        addLine(tr("Earlier rounds are in the exported ledger."));
    for (const Turn &turn : turns)
        addTurn(turn);
    batch.endEditBlock();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

QString LedgerView::addTurn(const Turn &turn)
{
    if (turn.player.index == 0) {
        addHeading(turn.multiplier == 1
                       ? tr("Round %L1").arg(turn.round)
                       : tr("Round %L1, charges ×%L2").arg(turn.round).arg(turn.multiplier));
    }
    QString words = wordsOf(turn, m_names);
    addLine(words);
    return words;
}

} // namespace sobremesa::monopolio
