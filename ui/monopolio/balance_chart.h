#pragma once

#include "core/monopolio/history.h"
#include "ui/common/plot_content.h"

#include <QCoreApplication>

namespace sobremesa::monopolio {

/// The plot of everyone's money beside the board, and the parts that the laboratory's share.
class BalanceChart
{
    Q_DECLARE_TR_FUNCTIONS(BalanceChart)

public:
    static PlotContent of(const History &history, const QStringList &names);

    static PlotAxis moneyAxis();
    static PlotSeries lineOf(Seat seat, const QString &name);
};

} // namespace sobremesa::monopolio
