#pragma once

#include "ui/common/plot_content.h"
#include "ui/monopolio/laboratory/run.h"

namespace sobremesa::monopolio {

/// What the plots of the laboratory hold: a run, the exact figures, and a kept run. A run of no
/// games adds nothing.
struct Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)

public:
    /// What is estimated.
    struct Measure {
        Seat seat;
        bool isOfBankruptcy = false;

        [[nodiscard]] QString title() const;
    };

    const Run &run;
    const Run &kept;

    [[nodiscard]] PlotContent outcomes() const;
    [[nodiscard]] PlotContent lengths() const;
    [[nodiscard]] PlotContent meanBalances() const;
    [[nodiscard]] PlotContent landings() const;
    [[nodiscard]] PlotContent closingIn(Measure measure) const;

private:
    static PlotAxis shareAxis(const QString &title);
    static PlotSeries exactLine();
    static PlotSeries keptLine();
    static QList<PlotPoint> lengthPoints(const Tally &tally, qint64 width);
    void addExactBalances(PlotContent &plot) const;
};

} // namespace sobremesa::monopolio
