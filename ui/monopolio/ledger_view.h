#pragma once

#include "core/monopolio/history.h"
#include "ui/common/log_view.h"

#include <QCoreApplication>

namespace sobremesa::monopolio {

/// The latest rounds in words, a line for each turn.
class LedgerView : public LogView
{
    Q_DECLARE_TR_FUNCTIONS(LedgerView)

public:
    using LogView::LogView;

    static QString wordsOf(const Turn &turn, const QStringList &names);

    /// Writes it all anew.
    void setTurns(const std::deque<Turn> &turns, const QStringList &names);
    /// Returns the words.
    QString addTurn(const Turn &turn);

private:
    QStringList m_names;
};

} // namespace sobremesa::monopolio
