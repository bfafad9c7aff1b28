#pragma once

#include "core/match/record.h"
#include "core/monopolio/simulation.h"
#include "ui/common/frame/annex.h"
#include "ui/common/preferences.h"
#include "ui/monopolio/number_field.h"

#include <QElapsedTimer>
#include <QTimer>

class QMenu;

namespace Ui {
class Laboratory;
}

namespace sobremesa::monopolio {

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

private:
    [[nodiscard]] std::optional<Experiment> readExperiment();
    void run();
    void poll();
    void showControls();
    void showResults();
    [[nodiscard]] QString rulesUsed() const;
    [[nodiscard]] QString summary() const;
    void watch(Tally::Game game);
    void addPicture(const QWidget *plot, const std::function<QByteArray()> &png);
    void save(const QString &filter, const QString &name, const QByteArray &bytes);

    Preferences &m_preferences;
    std::unique_ptr<Ui::Laboratory> m_ui;
    NumberField m_games{};
    QMenu *m_pictures;
    Experiment m_experiment;
    Tally m_tally{m_experiment};
    std::unique_ptr<Simulation> m_simulation; ///< Only while it runs.
    QTimer m_poll;
    QElapsedTimer m_elapsed;
    double m_seconds = 0;
};

} // namespace sobremesa::monopolio
