#pragma once

#include "ui/minesquad/high_score.h"

#include <QWidget>

namespace sobremesa::minesquad {

class Gauge;

/// The level's figures, and the best score. Only what changes is repainted.
class Scoreboard : public QWidget
{
    Q_OBJECT

public:
    explicit Scoreboard(QWidget *parent = nullptr);

    /// Rewrites every gauge: for a new match, or a new language.
    void reset(const View &view, const HighScore &best);
    void follow(const View &view, const HighScore &best);

private:
    static constexpr int gaugeCount = 9;

    void showRecord(bool isBeaten);
    [[nodiscard]] static QString textOf(int gauge, int figure, const View &view);

    std::array<Gauge *, gaugeCount> m_gauges{};
    std::array<int, gaugeCount> m_shown{};
    bool m_isRecord = false;
};

} // namespace sobremesa::minesquad
