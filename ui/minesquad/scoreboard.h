#pragma once

#include "core/minesquad/view.h"

#include <QWidget>

namespace sobremesa::minesquad {

class Gauge;

/// Beacons, mines, energy, bullets, shield, score, time and level. Only what changes is repainted.
class Scoreboard : public QWidget
{
    Q_OBJECT

public:
    explicit Scoreboard(QWidget *parent = nullptr);

    /// Rewrites every gauge: for a new match, or a new language.
    void reset(const View &view);
    void follow(const View &view);

private:
    static constexpr int gaugeCount = 8;

    [[nodiscard]] static QString textOf(int gauge, int figure, const View &view);

    std::array<Gauge *, gaugeCount> m_gauges{};
    std::array<int, gaugeCount> m_shown{};
};

} // namespace sobremesa::minesquad
