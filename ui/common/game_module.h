#pragma once

#include "core/match/game_rules.h"
#include "ui/common/game_page.h"
#include "ui/common/game_texts.h"

#include <chrono>

namespace sobremesa {

/// All that the shell knows of a game. Each ui/NAME provides `NAME::gameModule()`.
struct GameModule {
    enum class Ranking : std::uint8_t { ByWins, ByFirstBest, PureChance };

    GameRules rules;
    GameTexts (*texts)() = nullptr;
    void (*paintIcon)(QPainter &, const QRectF &) = nullptr;
    void (*paintCover)(QPainter &, const QRectF &) = nullptr;
    GamePage *(*makePage)(const PageServices &) = nullptr;
    Ranking ranking = Ranking::ByWins;
    /// How long a replay gives each move, and how many moves one step of it takes.
    std::chrono::nanoseconds replayMove = std::chrono::milliseconds(1400);
    int replayStep = 1;

    /// A picture that the game's help pages name as `![…](figure:NAME)`, 640 × 200 in proportion.
    void (*paintFigure)(const QString &name, QPainter &, const QRectF &) = nullptr;
    /// The game's own section of the settings, if it has one. Changes apply at once.
    QWidget *(*makeSettings)(const PageServices &) = nullptr;
    /// As GameRules has it, for a game that needs no clock to say.
    QString (*whyHidden)(const Record &, PlayerId viewer, PlayerBook &) = nullptr;
    /// How many phones `--phones` may ask for. None, for a game that has no use for them.
    int fewestPhones = 1;
    int mostPhones = 0;
    /// In a game of pure chance, the modes that have decisions and are ranked by wins.
    QStringList modesOfSkill;

    [[nodiscard]] bool isPureChance(const QString &mode) const
    {
        return ranking == Ranking::PureChance && !modesOfSkill.contains(mode);
    }
};

template <typename PageType>
GamePage *makePage(const PageServices &services)
{
    return new PageType(services);
}

} // namespace sobremesa
