#pragma once

#include "core/minesquad/setup.h"

#include <QCoreApplication>

namespace sobremesa::minesquad {

/// What things are called, in the language of the moment.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(sobremesa::minesquad::Wording)

public:
    struct FrontStory {
        QString name;
        QString battle;
        QString placeAndDate;
        QString obstacleWarning;
    };

    struct LevelStory {
        QString name;
        QString idea;
    };

    static FrontStory of(Front front);
    static LevelStory ofLevel(int level);
    static QString of(Front front, Gait gait);
    static QString of(Gait gait);
    static QString ofGrade(int grade);
    static QString ofMode(const Options &options);

    /// As minutes and seconds.
    static QString time(qint64 ticks);
};

} // namespace sobremesa::minesquad
