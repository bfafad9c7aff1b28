#pragma once

#include "core/monopolio/tally.h"
#include "ui/common/plot_content.h"

#include <QCoreApplication>

namespace sobremesa::monopolio {

/// What the plots of the laboratory hold. A tally of no games gives empty ones.
class Charts
{
    Q_DECLARE_TR_FUNCTIONS(Charts)

public:
    static PlotContent outcomes(const Tally &tally);
    static PlotContent lengths(const Tally &tally);
    static PlotContent meanBalances(const Tally &tally);

private:
    static PlotAxis shareAxis();
};

} // namespace sobremesa::monopolio
