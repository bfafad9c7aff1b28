#include "core/minesquad/map.h"

#include "core/text/error.h"
#include "core/text/files.h"
#include "core/text/json_reader.h"

namespace sobremesa::minesquad {
namespace {

struct MapFile {
    Q_DECLARE_TR_FUNCTIONS(MapFile)
};

constexpr int tilePixels = 16;
constexpr int mostTiles = 4096;

JsonReader layerNamed(const JsonReader &map, const QString &name)
{
    for (const JsonReader &layer : map["layers"].items(0, 100)) {
        if (layer["name"].text() == name)
            return layer;
    }
    throw Error(MapFile::tr("The layer “%1” is missing.").arg(name));
}

Grid<int> readTiles(const JsonReader &map, const QString &name)
{
    const JsonReader layer = layerNamed(map, name);
    if (layer["encoding"].isPresent() && layer["encoding"].text() != "csv")
        throw Error(MapFile::tr("The layer “%1” must be saved in Tiled’s CSV format.").arg(name));
    const QJsonArray data = layer["data"].array(cellCount, cellCount);
    Grid<int> tiles;
    for (int index = 0; index < cellCount; ++index) {
        const qint64 id = data[index].toInteger(-1);
        const Cell cell = allCells[index];
        if (id < 0 || id > mostTiles) {
            throw Error(
                MapFile::tr("The layer “%1” has a flipped or unknown tile at cell (%2, %3).")
                    .arg(name)
                    .arg(cell.x)
                    .arg(cell.y));
        }
        tiles[cell] = static_cast<int>(id) - 1;
    }
    return tiles;
}

Cell cellAt(double x, double y)
{
    if (x < 0 || y < 0 || x >= fieldWidth * tilePixels || y >= fieldHeight * tilePixels)
        throw Error(MapFile::tr("An object at pixel (%1, %2) is outside the map.").arg(x).arg(y));
    return {static_cast<int>(x) / tilePixels, static_cast<int>(y) / tilePixels};
}

std::vector<Cell> readPath(const JsonReader &object)
{
    const double x = object["x"].number();
    const double y = object["y"].number();
    if (!object["polyline"].isPresent())
        return {cellAt(x, y)};
    std::vector<Cell> path;
    for (const JsonReader &point : object["polyline"].items(2, mostWaypoints))
        path.push_back(cellAt(x + point["x"].number(), y + point["y"].number()));
    return path;
}

void readActors(const JsonReader &map, Layout &layout)
{
    int starts = 0;
    for (const JsonReader &object :
         layerNamed(map, "actors")["objects"].items(0, mostEnemies + 1)) {
        // Tiled 1.9 alone calls the type a class.
        const JsonReader type = object["class"].isPresent() ? object["class"] : object["type"];
        if (type.text() == "start") {
            layout.start = readPath(object).front();
            ++starts;
        } else {
            layout.patrols.push_back({type.oneOf<Gait>(gaitIds), readPath(object)});
        }
    }
    if (starts != 1)
        throw Error(MapFile::tr("There must be one object of type “start”, not %1.").arg(starts));
}

Map readLayers(const JsonReader &json)
{
    const auto is = [&](const char *key, int value) { return json[key].number() == value; };
    if (!is("width", fieldWidth) || !is("height", fieldHeight) || !is("tilewidth", tilePixels) ||
        !is("tileheight", tilePixels))
        throw Error(MapFile::tr("It must be 30 × 40 tiles of 16 × 16 pixels."));

    Map map{.groundTiles = readTiles(json, "ground"), .standingTiles = readTiles(json, "scenery")};
    const Grid<int> obstacles = readTiles(json, "obstacles");
    for (const Cell cell : allCells) {
        if (map.standingTiles[cell] != noTile) {
            map.layout.terrain[cell] = Terrain::Scenery;
        } else if (obstacles[cell] != noTile) {
            map.layout.terrain[cell] = Terrain::Obstacle;
            map.standingTiles[cell] = obstacles[cell];
        }
    }
    readActors(json, map.layout);
    map.layout.validate();
    return map;
}

} // namespace

Map readMap(const QByteArray &json, const QString &name)
{
    try {
        Map map = readLayers(JsonReader::parse(json));
        map.name = name;
        return map;
    } catch (const Error &error) {
        throw Error(MapFile::tr("Map %1: %2").arg(name, error.message()));
    }
}

Map mapOf(int level)
{
    const QString name = QString("level%1.json").arg(level);
    return readMap(readFile(":/minesquad/maps/" + name, 1), name);
}

} // namespace sobremesa::minesquad
