#pragma once

#include <QList>
#include <QLocale>

#include <algorithm>

namespace sobremesa {

struct GameMode {
    QString id; ///< As Match::mode() gives it.
    QString title;

    bool operator==(const GameMode &) const = default;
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

} // namespace sobremesa
