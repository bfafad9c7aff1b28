#include "core/minesquad/setup.h"

#include "core/minesquad/grade.h"
#include "core/text/error.h"
#include "core/text/json_reader.h"

namespace sobremesa::minesquad {
namespace {

struct SetupFile {
    Q_DECLARE_TR_FUNCTIONS(SetupFile)
};

constexpr int highestFigure = 100'000;

struct TunedFigure {
    const char *key;
    int Tuning::*member;
    int lowest;
    int highest = highestFigure;
};

constexpr int quickestStep = 4;
/// Every bullet in the air is tried against every enemy at every tick.
constexpr int slowestBullet = 2 * ticksPerSecond;
constexpr int mostPowerUps = 16;

constexpr std::array<TunedFigure, 15> tunedFigures{{
    {"step_ticks", &Tuning::stepTicks, quickestStep},
    {"turn_ticks", &Tuning::turnTicks, 1},
    {"grace_ticks", &Tuning::graceTicks, 1},
    {"liner_ticks", &Tuning::linerTicks, quickestStep},
    {"wanderer_ticks", &Tuning::wandererTicks, quickestStep},
    {"chaser_ticks", &Tuning::chaserTicks, quickestStep},
    {"hunt_cells", &Tuning::huntCells, 0},
    {"respawn_ticks", &Tuning::respawnTicks, 1},
    {"bullet_ticks", &Tuning::bulletTicks, 2, slowestBullet},
    {"blaze_beacons", &Tuning::blazeBeacons, 0},
    {"scoring_items", &Tuning::scoringItems, 0},
    {"flawless_points", &Tuning::flawlessPoints, 0},
    {"time_bonus", &Tuning::timeBonus, 0},
    {"bonus_lost_per_second", &Tuning::bonusLostPerSecond, 0},
    {"least_bonus", &Tuning::leastBonus, 0},
}};

QJsonArray toJson(Cell cell)
{
    return {cell.x, cell.y};
}

Cell readCell(const JsonReader &json)
{
    const auto pair = json.items(2, 2);
    return {pair[0].integer(0, fieldWidth - 1), pair[1].integer(0, fieldHeight - 1)};
}

QJsonObject toJson(const Field &field)
{
    QJsonArray enemies;
    for (const Patrol &patrol : field.layout.patrols) {
        QJsonArray path;
        for (const Cell cell : patrol.path)
            path.append(toJson(cell));
        enemies.append(QJsonObject{{"gait", idOf(patrol.gait, gaitIds)}, {"path", path}});
    }
    QJsonArray powerUps;
    for (const auto &[prize, cell] : field.powerUps)
        powerUps.append(QJsonObject{{"kind", idOf(prize, prizeIds)}, {"cell", toJson(cell)}});
    return {{"rows", QJsonArray::fromStringList(field.rows())},
            {"enemies", enemies},
            {"power_ups", powerUps}};
}

void readRows(const JsonReader &json, Field &field)
{
    QString signs;
    for (const JsonReader &row : json.items(fieldHeight, fieldHeight))
        signs += row.text(fieldWidth);
    const auto isSign = [](QChar sign) { return QStringView(u".#^*@").contains(sign); };
    if (signs.size() != cellCount || signs.count(u'@') != 1 || !std::ranges::all_of(signs, isSign))
        throw Error(SetupFile::tr("The field must be 40 rows of 30 known signs, with one start."));
    for (int index = 0; index < cellCount; ++index) {
        const Cell cell = allCells[index];
        field.mines[cell] = signs[index] == u'*';
        if (signs[index] == u'#')
            field.layout.terrain[cell] = Terrain::Scenery;
        if (signs[index] == u'^')
            field.layout.terrain[cell] = Terrain::Obstacle;
    }
    field.layout.start = allCells[signs.indexOf(u'@')];
}

Field readField(const JsonReader &json)
{
    Field field;
    readRows(json["rows"], field);
    for (const JsonReader &enemy : json["enemies"].items(0, mostEnemies)) {
        Patrol patrol{.gait = enemy["gait"].oneOf<Gait>(gaitIds)};
        for (const JsonReader &cell : enemy["path"].items(1, mostWaypoints))
            patrol.path.push_back(readCell(cell));
        field.layout.patrols.push_back(patrol);
    }
    for (const JsonReader &powerUp : json["power_ups"].items(0, mostPowerUps))
        field.powerUps.push_back(
            {powerUp["kind"].oneOf<Prize>(prizeIds), readCell(powerUp["cell"])});
    field.layout.validate();
    if (std::ssize(field.safeGround()) <= mostPowerUps + itemsOnField + 1)
        throw Error(SetupFile::tr("The field has too little safe ground."));
    return field;
}

FreeField readFreeField(const JsonReader &json, int map)
{
    const int grade = json["grade"].integer(1, highestGrade);
    FreeField field{map, json["mines"].integer(FreeField::fewestMines(grade), FreeField::mostMines),
                    grade};
    if (json["seed"].isPresent())
        field.seed = json["seed"].integer(0, FreeField::seedCount - 1);
    return field;
}

} // namespace

Tuning Tuning::forLevel(int level)
{
    Tuning tuning;
    tuning.linerTicks -= 2 * (level - 1);
    tuning.wandererTicks -= 2 * (level - 1);
    tuning.chaserTicks -= 2 * (level - 1);
    tuning.timeBonus += 250 * (level - 1);
    return tuning;
}

Tuning Tuning::of(const Options &options)
{
    Tuning tuning = forLevel(options.level);
    if (options.difficulty == Difficulty::Hard && options.rulesVersion > 1) {
        // Halfway to the last level's pace, or the first front would be no harder; then a fifth
        // more.
        const Tuning last = forLevel(levelCount);
        for (const auto ticks : {&Tuning::linerTicks, &Tuning::wandererTicks, &Tuning::chaserTicks})
            tuning.*ticks = (5 * (tuning.*ticks + last.*ticks) + 6) / 12;
        tuning.huntCells = 8;
        tuning.graceTicks = ticksPerSecond;
    }
    return tuning;
}

CampaignLog CampaignLog::fromText(const QString &text)
{
    const QStringList words = text.split(u',');
    const auto figure = [&](int index) {
        return std::clamp(words.value(index).toInt(), 0, levelCount * longestLevelTicks);
    };
    return {figure(0), figure(1), figure(2), figure(3), figure(4)};
}

QString CampaignLog::text() const
{
    return QString::asprintf("%d,%d,%d,%d,%d", levels, ticks, disarmed, craters, medals);
}

Options Options::on(const FreeField &field) const
{
    return {.level = field.map,
            .sapper = sapper,
            .mode = Mode::Expert,
            .difficulty = difficulty,
            .calm = calm,
            .wholeCampaign = false,
            .rulesVersion = latestRules,
            .freeField = field};
}

Options Options::onFieldOf(QDate date) const
{
    Options options = on(FreeField::ofDay(date));
    options.difficulty = Difficulty::Normal;
    options.day = date;
    return options;
}

int Options::grade() const
{
    if (freeField)
        return freeField->grade;
    return mode == Mode::Expert && rulesVersion > 1 ? gradeOfLevel(level) : 0;
}

std::vector<Options> everyWayToPlay(int rulesVersion)
{
    std::vector<Options> all;
    for (const bool calm : {false, true}) {
        for (const Mode mode : {Mode::Scout, Mode::Expert}) {
            for (const auto difficulty : {Difficulty::Normal, Difficulty::Easy, Difficulty::Hard}) {
                for (const Sapper sapper : {Sapper::Blaze, Sapper::Piper})
                    all.push_back({1, sapper, mode, difficulty, calm, 0, true, rulesVersion});
            }
        }
    }
    return all;
}

Setup newSetup(const Options &options, Seed seed)
{
    Setup setup{options, Tuning::of(options)};
    const int level = options.level;
    int mines = minesOf(level);
    if (options.freeField) {
        const FreeField &free = setup.options.freeField.emplace(options.freeField->seededBy(seed));
        mines = free.mines;
        seed = free.number();
    }
    setup.field = options.grade() == 0
                      ? layField(mapOf(level), level, seed)
                      : layGradedField(mapOf(level), level, mines, options.grade(), seed);
    return setup;
}

QJsonObject toJson(const Options &options)
{
    QJsonObject json{{"level", options.level},
                     {"sapper", idOf(options.sapper, sapperIds)},
                     {"mode", idOf(options.mode, modeIds)},
                     {"difficulty", idOf(options.difficulty, difficultyIds)},
                     {"calm", options.calm},
                     {"start_score", options.startScore},
                     {"whole_campaign", options.wholeCampaign}};
    if (options.rulesVersion > 1)
        json[rulesKey] = options.rulesVersion;
    if (options.earlier.levels > 0)
        json["earlier"] = options.earlier.text();
    if (const auto &free = options.freeField) {
        json["free_field"] = QJsonObject{{"mines", free->mines},
                                         {"grade", free->grade},
                                         {"seed", free->seed ? *free->seed : QJsonValue()}};
    }
    if (options.day.isValid())
        json["day"] = options.day.toString(Qt::ISODate);
    return json;
}

QJsonObject toJson(const Setup &setup)
{
    QJsonObject tuning;
    for (const TunedFigure &figure : tunedFigures)
        tuning[figure.key] = setup.tuning.*figure.member;
    QJsonObject json = toJson(setup.options);
    json["tuning"] = tuning;
    json["field"] = toJson(setup.field);
    return json;
}

Options readOptions(const QJsonObject &json)
{
    const JsonReader reader(json, "setup");
    Options options{.level = reader["level"].integer(1, levelCount),
                    .sapper = reader["sapper"].oneOf<Sapper>(sapperIds),
                    .mode = reader["mode"].oneOf<Mode>(modeIds),
                    .difficulty = reader["difficulty"].oneOf<Difficulty>(difficultyIds),
                    .calm = reader["calm"].flag(),
                    .startScore = reader["start_score"].integer(0, highestStartScore),
                    .wholeCampaign = reader["whole_campaign"].flag()};
    if (reader[rulesKey].isPresent())
        options.rulesVersion = reader[rulesKey].integer(1, latestRules);
    if (reader["earlier"].isPresent())
        options.earlier = CampaignLog::fromText(reader["earlier"].text());
    if (!reader["free_field"].isPresent())
        return options;
    if (options.rulesVersion == 1 || options.mode != Mode::Expert)
        throw Error(SetupFile::tr("A free field needs Expert mode and version 2 of the rules."));
    options = options.on(readFreeField(reader["free_field"], options.level));
    if (reader["day"].isPresent()) {
        options.day = QDate::fromString(reader["day"].text(), Qt::ISODate);
        if (!options.day.isValid())
            throw Error(SetupFile::tr("“setup.day” must be a date such as 2026-03-31."));
    }
    return options;
}

Setup readSetup(const QJsonObject &json, Seed seed)
{
    const JsonReader reader(json, "setup");
    if (!reader["field"].isPresent())
        return newSetup(readOptions(json), seed);
    Setup setup{.options = readOptions(json), .field = readField(reader["field"])};
    if (auto &free = setup.options.freeField)
        free->seed = reader["free_field"]["seed"].integer(0, FreeField::seedCount - 1);
    for (const TunedFigure &figure : tunedFigures)
        setup.tuning.*figure.member =
            reader["tuning"][figure.key].integer(figure.lowest, figure.highest);
    return setup;
}

} // namespace sobremesa::minesquad
