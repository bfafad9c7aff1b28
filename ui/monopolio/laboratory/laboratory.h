#pragma once

#include "core/match/record.h"
#include "core/monopolio/simulation.h"
#include "ui/common/frame/annex.h"
#include "ui/common/preferences.h"
#include "ui/monopolio/laboratory/run.h"
#include "ui/monopolio/number_field.h"

#include <QElapsedTimer>
#include <QTimer>

namespace Ui {
class Laboratory;
}

namespace sobremesa::monopolio {

class PlotCard;

/// Runs many games away from the GUI thread, and plots them as they come.
class Laboratory : public Annex
{
    Q_OBJECT

public:
    explicit Laboratory(Preferences &preferences);
    ~Laboratory() override;

    /// Words for a wait, in its largest unit.
    static QString timeLeft(double seconds);

protected:
    void retranslate() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] std::optional<Experiment> readExperiment();
    void run();
    void poll();
    void showControls();
    void showResults();
    void showEstimate();
    /// Empty while nothing is kept, or only the run in sight.
    [[nodiscard]] const Run &comparison() const;
    [[nodiscard]] QString summary() const;
    void watch(Tally::Game game);
    template <typename PlotType>
    void addCard(PlotCard *card, PlotType *plot);
    /// Null shows them all again.
    void enlarge(PlotCard *card);
    void save(const QString &filter, const QString &name, const QByteArray &bytes);

    Preferences &m_preferences;
    std::unique_ptr<Ui::Laboratory> m_ui;
    NumberField m_games{};
    QList<PlotCard *> m_cards;
    PlotCard *m_enlarged = nullptr;
    Run m_run;
    Run m_kept;
    bool m_showsKept = false;                 ///< Whether the run in sight is the kept one.
    std::unique_ptr<Simulation> m_simulation; ///< Only while it runs.
    QTimer m_poll;
    QElapsedTimer m_elapsed;
    double m_seconds = 0;
};

} // namespace sobremesa::monopolio
