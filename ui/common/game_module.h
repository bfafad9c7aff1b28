#pragma once

#include "core/match/game_rules.h"
#include "ui/common/game_page.h"

#include <QLocale>

#include <chrono>

namespace sobremesa {

struct GameMode {
    QString id; ///< As Match::mode() gives it.
    QString title;
};

/// A figure of a game's results that the records show.
struct RankedFigure {
    QString key;
    QString title;
    bool lowerIsBetter = false;
    QString (*format)(qint64) = nullptr; ///< By default, as a number.

    [[nodiscard]] QString text(qint64 value) const
    {
        return format != nullptr ? format(value) : QLocale().toString(value);
    }
};

/// In the language of the moment.
struct GameTexts {
    QString title;
    QString tagline;
    QString seats;
    QList<GameMode> modes;
    QList<RankedFigure> bests;
    /// What a player's progress is plotted by. No key, for a game of pure chance.
    RankedFigure progress;

    [[nodiscard]] QString modeTitle(const QString &id) const
    {
        const auto mode = std::ranges::find(modes, id, &GameMode::id);
        return mode == modes.end() ? id : mode->title;
    }
};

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
    /// Why this player may not see someone else's match yet, or nothing.
    QString (*whyHidden)(const Record &, PlayerId viewer, PlayerBook &) = nullptr;
};

template <typename PageType>
GamePage *makePage(const PageServices &services)
{
    return new PageType(services);
}

} // namespace sobremesa
