#include "ui/minesquad/wording.h"

#include "core/minesquad/game.h"

namespace sobremesa::minesquad {

Wording::FrontStory Wording::of(Front front)
{
    switch (front) {
    case Front::Desert:
        return {tr("El Alamein"), tr("Battle of El Alamein: the Allied offensive"),
                tr("Egypt, October 1942"), tr("Crossing a cactus costs 1 energy.")};
    case Front::Beach:
        return {tr("D-Day"), tr("D-Day invasion: the Allied landing"), tr("Normandy, June 1944"),
                tr("Crossing an anti-tank barrier costs 1 energy.")};
    default:
        return {tr("The Ardennes"), tr("Battle of the Ardennes: the German winter offensive"),
                tr("Belgium, January 1945"), tr("Crossing a half-buried trap costs 1 energy.")};
    }
}

Wording::LevelStory Wording::ofLevel(int level)
{
    const std::array<LevelStory, levelCount> stories{{
        {tr("The oasis"), tr("The convoy needs water. Clear the open sand around the pool.")},
        {tr("The wadi"), tr("A dry river bed winds north between cliffs. Open it for the tanks.")},
        {tr("The ruins"), tr("Broken walls divide the old temple. Clear it court by court.")},
        {tr("The surf"),
         tr("There is no cover from the landing craft to the dunes. Mind the shells.")},
        {tr("The sea wall"), tr("Three gaps lead through the wall and up into the town.")},
        {tr("The bunkers"),
         tr("Pass between the bunkers, and clear the hedged fields behind them.")},
        {tr("Forest tracks"),
         tr("The tracks circle four stands of pines. Use them to shake off the patrols.")},
        {tr("The frozen river"),
         tr("The ice bears your weight, and so it bears mines. Clear both banks.")},
        {tr("The last village"),
         tr("Beyond the pass, people are waiting to go home. Finish the job.")},
    }};
    return stories[level - 1];
}

QString Wording::of(Front front, Gait gait)
{
    const std::array names{tr("Scorpion"),   tr("Snake"),     tr("Brown soldier"),
                           tr("Projectile"), tr("Crab"),      tr("Grey soldier"),
                           tr("Skier"),      tr("Wild boar"), tr("White soldier")};
    return names[static_cast<int>(front) * gaitIds.size() + static_cast<int>(gait)];
}

QString Wording::of(Gait gait)
{
    return std::array{tr("Moves in a line"), tr("Moves at random"),
                      tr("Chases you")}[static_cast<int>(gait)];
}

QString Wording::ofMode(const Options &options)
{
    QStringList parts{options.mode == Mode::Scout ? tr("Scout") : tr("Expert")};
    if (options.freeField)
        parts = {options.day.isValid() ? tr("Field of the day") : tr("Free field")};
    if (!options.day.isValid())
        parts.append(
            std::array{tr("Easy"), tr("Normal"), tr("Hard")}[static_cast<int>(options.difficulty)]);
    if (options.calm)
        parts.append(tr("Calm"));
    Options today = options;
    today.rulesVersion = latestRules;
    if (modeOf(options) != modeOf(today))
        parts.append(tr("earlier rules"));
    return parts.join(" · ");
}

QString Wording::ofGrade(int grade)
{
    return std::array{tr("Grade 1: one number at a time is enough."),
                      tr("Grade 2: you will have to compare two numbers."),
                      tr("Grade 3: some steps take three numbers or more.")}[grade - 1];
}

QString Wording::time(qint64 ticks)
{
    const qint64 seconds = ticks / ticksPerSecond;
    return QString("%L1:%L2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

} // namespace sobremesa::minesquad
