#include "core/match/record_json.h"
#include "core/minesquad/setup.h"
#include "core/monopolio/match.h"
#include "core/text/files.h"
#include "core/text/json_survey.h"
#include "core/viuda/match.h"
#include "tests/inputs/worst_files.h"

#include <QJsonDocument>

namespace sobremesa::test {
namespace {

using minesquad::Gait;

/// Of guests, and open at its end for more keys.
QByteArray recordBegun(const char *game, int seats, const QJsonObject &setup)
{
    return R"({"format":"sobremesa-match","version":1,"rules":1,"id":"x","seed":"1","game":")" +
           QByteArray(game) + R"(","seats":[)" +
           QByteArray(R"({"kind":"guest"},)").repeated(seats).chopped(1) + R"(],"setup":)" +
           QJsonDocument(setup).toJson(QJsonDocument::Compact);
}

std::function<QByteArray()> withCommands(const QByteArray &begun, const QByteArray &first,
                                         const QByteArray &repeated = {}, int times = 0)
{
    return [=] { return begun + R"(,"commands":[)" + first + repeated.repeated(times) + "]}"; };
}

std::function<QByteArray()> withNotes(const QByteArray &head, const QByteArray &piece,
                                      const QByteArray &tail)
{
    return [=] {
        const QByteArray begun = recordBegun("muertos", 1, {}) + R"(,"commands":[],"notes":{"a":)";
        return filled(recordLimitInMiB, begun + head, piece, tail + "}}");
    };
}

/// The sapper has the top rows, and 40 of the quickest enemies are behind a wall, where they never
/// reach him. Six steps down bring him as near to them as can be.
QByteArray walledOff(Gait gait, int bulletTicks = 4)
{
    minesquad::Setup setup{.tuning = {.stepTicks = 4,
                                      .linerTicks = 4,
                                      .wandererTicks = 4,
                                      .chaserTicks = 4,
                                      .huntCells = 70,
                                      .bulletTicks = bulletTicks}};
    minesquad::Layout &layout = setup.field.layout;
    layout.start = {15, 1};
    setup.field.mines[{0, 0}] = true;
    for (int x = 0; x < minesquad::fieldWidth; ++x)
        layout.terrain[{x, 8}] = minesquad::Terrain::Scenery;
    layout.patrols.assign(minesquad::mostEnemies, {gait, {{15, 9}, {16, 9}}});
    return recordBegun("minesquad", 1, toJson(setup));
}

QByteArray longestViuda()
{
    const QJsonObject setup{{"chips", viuda::mostChips}, {"whole_hand_swap", true}};
    viuda::ViudaMatch match(
        viuda::gameRules().newRecord(QList<Participant>(viuda::mostSeats), setup, 1));
    while (match.play(viuda::SwapAll{}) || match.play(viuda::Deal{}) || match.play(viuda::Pass{})) {
    }
    return writeRecord(match.record());
}

QList<WorstFile> worstJson()
{
    constexpr Parser record = Parser::Record;
    const auto manyKeys = [] {
        QByteArray keys;
        for (int key = JsonSurvey::mostValues - 100; key > 0; --key)
            keys += "\"é" + QByteArray::number(key * 7919 % 1'000'003) + "\":[],";
        return recordBegun("muertos", 1, {}) + R"(,"commands":[],"notes":{)" + keys + R"("":0}})";
    };
    const auto wideMap = [] {
        const QByteArray map = readFile(":/minesquad/maps/level9.json", 1).trimmed().chopped(1);
        return filled(recordLimitInMiB, map, " ", "}");
    };
    return {
        {record, "tiny values", "more values", withNotes("[", "0,", "0]")},
        {record, "tiny lists", "more values", withNotes("[", "[[]],", "0]")},
        {record, "tiny keys", "more values", withNotes("{", R"("":0,)", R"("":0})")},
        {record, "the most keys", "0 moves", manyKeys},
        {record, "deep notes", "nested deeper", withNotes("", "[", "")},
        {record, "a huge text", "more text", withNotes("\"", "\x80", "\"")},
        {record, "a huge number", "more text", withNotes("", "1", "")},
        {record, "line ends", "0 moves", withNotes("", "\r\n", "0")},
        {record, "a fault at the very end", "no comma", withNotes("[0", "\n", ",]")},
        {Parser::Map, "tiny values", "more values",
         [] { return filled(recordLimitInMiB, R"({"layers":[)", "0,", "0]}"); }},
        {Parser::Map, "spaces", " enemies", wideMap},
    };
}

QList<WorstFile> worstMatches()
{
    constexpr Parser record = Parser::Record;
    constexpr int ticks = minesquad::longestLevelTicks;
    const QByteArray thought = recordBegun("muertos", 1, {{"mode", "thought"}});
    const QByteArray elevenAnswers = QByteArray(R"("0123","answer 01",)").repeated(11);
    const QByteArray viuda = recordBegun("viuda", 5, {{"chips", 10}});
    const QByteArray monopolio = recordBegun("monopolio", 4, toJson(endlessGame));
    const auto differentMoves = [=] {
        QByteArray moves = "\"0\"";
        for (int move = 1; move < 3'000'000; ++move)
            moves += ",\"" + QByteArray::number(move) + '"';
        return withCommands(viuda, moves)();
    };
    // A turn, a step and the wait for its end, to and fro.
    const QByteArray pacing = R"(,"\u002d turn l","\u002d press l","\u006c","\u002d","\u006c")"
                              R"(,"\u002d turn r","\u002d press r","\u0072","\u002d","\u0072")";
    const auto restless = [=](Gait gait) {
        return withCommands(walledOff(gait), R"("d*120")", R"(,"- turn l","- turn r")",
                            (ticks - 120) / 2);
    };
    return {
        {record, "Muertos, 50,000 retractions", "100001 moves",
         withCommands(thought, R"("0123","answer 01","0123")", R"(,"answer 02","retract")",
                      49'999)},
        {record, "Muertos, the most retractions", "249999 moves",
         withCommands(thought, elevenAnswers + R"("0123")", R"(,"answer 02","retract")", 124'988)},
        {record, "Muertos, 5,000,000 moves", "game’s limit",
         withCommands(thought, R"("0123*5000000")")},
        {record, "La Viuda, every lap of every round", "7685 moves", longestViuda},
        {record, "La Viuda, 5,000,000 moves", "game’s limit",
         withCommands(viuda, R"("pass*5000000")")},
        {record, "Monopolio, the longest game", "4000001 moves",
         withCommands(monopolio, R"("roll*4000000","finish")")},
        {record, "Monopolio, each roll written", "4000000 moves",
         withCommands(monopolio, R"("roll")", R"(,"roll")", 3'999'999)},
        {record, "Monopolio, 5,000,000 moves", "Move 4000001",
         withCommands(monopolio, R"("roll*5000000")")},
        {record, "Mine Squad, walled-off chasers", "1296000 moves",
         withCommands(walledOff(Gait::Chaser), R"("-*1296000")")},
        {record, "Mine Squad, restless by chasers", "1296000 moves", restless(Gait::Chaser)},
        {record, "Mine Squad, restless by liners", "1296000 moves", restless(Gait::Liner)},
        {record, "Mine Squad, restless by wanderers", "1296000 moves", restless(Gait::Wanderer)},
        {record, "Mine Squad, pacing, with escapes", "1296000 moves",
         withCommands(walledOff(Gait::Liner), R"("d*120")", pacing, (ticks - 120) / 10)},
        {record, "Mine Squad, bullets that hang", "bullet_ticks",
         withCommands(walledOff(Gait::Liner, 100'000), R"("- fire*1296000")")},
        {record, "Mine Squad, 5,000,000 moves", "Move 1296001",
         withCommands(walledOff(Gait::Liner), R"("d")", R"(,"d")", mostCommands - 1)},
        {record, "no move like the last", "repeat the one before",
         withCommands(viuda, R"("l")", R"(,"r","l")", mostCommands / 2 - 1)},
        {record, "every move different", "different moves", differentMoves},
        {record, "escaped moves", "game’s limit",
         withCommands(viuda, R"("l")", R"(,"\u006c")", 3'700'000)},
    };
}

} // namespace

QList<WorstFile> worstRecordsAndMaps()
{
    return worstJson() + worstMatches();
}

} // namespace sobremesa::test
