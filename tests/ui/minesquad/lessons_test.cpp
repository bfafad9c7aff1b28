#include "tests/ui/minesquad/squad_window.h"
#include "ui/minesquad/explanation.h"

namespace sobremesa::test {

using namespace minesquad;

/// What the lessons and the hints tell a player to believe, against the solver and the real mines.
class SquadLessonsTest : public QObject
{
    Q_OBJECT

    /// Of a sapper who also blunders onto mines and obstacles, and wastes beacons.
    static State wandered(Mode mode, Seed seed)
    {
        State state = start(newSetup({.mode = mode, .calm = true}, seed), seed);
        Random random(seed);
        Events events;
        for (int tick = 0; tick < 6000; ++tick) {
            state.view.energy = state.view.beacons = 99;
            const auto kind = random.below(6) == 0 ? Action::Kind::Plant : Action::Kind::Press;
            const Input input{.action = Action{kind, random.pick(directions)}};
            play(state, tick % 8 == 0 ? input : Input(), events);
        }
        return state;
    }

    static bool isClearAround(const Survey &survey, Cell cell)
    {
        return std::ranges::all_of(Around(cell),
                                   [&](Cell next) { return survey.factOf(next) == Fact::Safe; });
    }

    /// The name of the first claim that fails there.
    static QString falseClaimAt(const State &state, const Survey &survey, Cell cell)
    {
        const View &view = state.view;
        const Tile &tile = view.tiles[cell];
        const bool isGround = view.layout.is(Terrain::Ground, cell);
        if (cell == view.layout.start && !isClearAround(survey, cell))
            return "no mines around the start";
        if (tile.number > 0 &&
            (tile.number != numberAt(state.mines, cell) || survey.factOf(cell) != Fact::Safe))
            return "a number is safe, and counts the mines around it";
        if (isGround && tile.trodden && tile.mark == Mark::None && tile.number == 0 &&
            !isClearAround(survey, cell))
            return "bare ground with footprints is a zero";
        if (view.options.mode == Mode::Expert && isGround && tile.scouted && !tile.hadMine() &&
            survey.factOf(cell) != Fact::Safe)
            return "ground without fog is safe in Expert";
        const bool lacksAMine = std::ranges::any_of(Around(cell), [&](Cell next) {
            return state.mines[next] && !view.tiles[next].hadMine();
        });
        if (tile.number > 0 && view.isSatisfied(cell) == lacksAMine)
            return "a dot is a number that lacks a marked mine";
        return {};
    }

private slots:
    void everyClaimOfTheLessonsHolds()
    {
        int blanksThatTellNothing = 0;
        for (Seed seed = 0; seed < 60; ++seed) {
            const State state = wandered(seed % 2 == 0 ? Mode::Scout : Mode::Expert, seed);
            const Survey survey(state.view);
            for (const Cell cell : allCells) {
                QCOMPARE(falseClaimAt(state, survey, cell), QString());
                const Tile &tile = state.view.tiles[cell];
                if (tile.trodden && tile.number == 0 && numberAt(state.mines, cell) > 0)
                    ++blanksThatTellNothing;
            }
        }
        QVERIFY2(blanksThatTellNothing > 0,
                 "Beacons, craters or obstacles must have been stood on.");
    }

    void theLessonOnBlanksSaysWhereItStops()
    {
        SquadWindow window;
        window.moveOutOn({});
        window.tap({Qt::Key_Up});
        VERIFY_CONTAINS(window.text("promptText"), "Beacons, craters and obstacles tell nothing.");
    }

    void aHintNamesTheNumbersOfItsStep()
    {
        const Options options{.level = 7, .mode = Mode::Expert, .calm = true, .rulesVersion = 2};
        State state = start(newSetup(options, 1), 1);
        Autoplayer player(state.view);
        QSet<qsizetype> depths;
        for (Events events; state.view.status == Status::Playing; events.clear()) {
            play(state, player.decide(), events);
            const auto hint = events.empty() ? std::nullopt : findHint(state.view);
            if (!hint || hint->kind == Hint::Kind::Lookout)
                continue;
            const QString said = Explanation::of(*hint, state.view);
            QCOMPARE(said.contains("red arrow"), state.mines[hint->cell]);
            QStringList digits;
            for (const QChar sign : said) {
                if (sign.isDigit())
                    digits.append(sign);
            }
            for (const Cell cell : hint->proof.lastStep)
                QVERIFY2(digits.removeOne(QString::number(state.view.tiles[cell].number)) ||
                             said.contains("zero"),
                         qPrintable(said));
            QVERIFY2(digits.isEmpty(), qPrintable(said));
            depths.insert(std::min<qsizetype>(std::ssize(hint->proof.lastStep), 3));
        }
        QVERIFY(depths.contains({1, 2, 3}));
    }
};

SOBREMESA_SUITE(SquadLessonsTest)

} // namespace sobremesa::test

#include "lessons_test.moc"
