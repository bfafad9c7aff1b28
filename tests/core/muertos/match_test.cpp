#include "core/match/record_json.h"
#include "core/muertos/match.h"
#include "core/muertos/notes.h"
#include "tests/core/muertos/codes.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace sobremesa::muertos {

class MuertosMatchTest : public QObject
{
    Q_OBJECT

    static Record recordOf(const Terms &terms, Seed seed = 1)
    {
        QList<Participant> seats(terms.hasTwoSeats() ? 2 : 1);
        if (terms.mode == Mode::Computer)
            seats[1] = {.kind = Participant::Kind::Computer,
                        .level = levelIds.at(static_cast<int>(terms.level))};
        return gameRules().newRecord(seats, terms.toJson(), seed);
    }

    static bool playAll(Match &match, const QString &commands)
    {
        return std::ranges::all_of(commands.split(u','), [&](const QString &command) {
            return match.playRecorded(command);
        });
    }

    static QString outcomesOf(const Match &match)
    {
        QStringList outcomes;
        for (const SeatResult &seat : match.record().result.value_or(Result{}).seats)
            outcomes.append(outcomeIds.at(static_cast<int>(seat.outcome)));
        return outcomes.join(u' ');
    }

    static Terms randomTerms(Random &random)
    {
        Terms terms{.mode = static_cast<Mode>(random.below(static_cast<int>(modeIds.size())))};
        if (terms.mode == Mode::Daily)
            terms.day = QDate(2025, 1, 1).addDays(random.below(999));
        if (terms.mode == Mode::Computer)
            terms.level = static_cast<Level>(random.below(3));
        if (terms.hasTwoSeats()) {
            terms.starter = {random.below(2)};
            terms.typedSecret = {terms.mode == Mode::Duel && random.below(2) == 0,
                                 random.below(2) == 0};
            terms.series = {{random.below(9), random.below(9)}, random.below(9)};
        }
        return terms;
    }

    /// Any command, in or out of turn, with a hit now and then.
    static Command randomCommand(const State &state, Random &random)
    {
        Code code = random.pick(allSecrets());
        if (random.below(8) == 0)
            code.digits[0] = code.digits[3];
        if (!state.secrets.empty() && random.below(8) == 0)
            code = state.secrets[state.view.turn.index].value_or(code);
        const std::array<Command, 6> commands{Guess{code},
                                              Guess{code},
                                              ChooseSecret{code},
                                              Answer{{random.below(5), random.below(4)}},
                                              Correct{random.below(6) - 1},
                                              Retract{}};
        return random.pick(commands);
    }

    static bool isSound(const View &view)
    {
        const auto turns = [&](const Attack &attack) { return std::ssize(attack.attempts); };
        const auto gap = std::abs(turns(view.attacks.front()) - turns(view.attacks.back()));
        return gap <= (view.phase == Phase::Over ? 0 : 1) &&
               turns(view.attacks.front()) <= (view.isThoughtOf ? mostQuestions : startingLives) &&
               view.asked.has_value() == (view.phase == Phase::Answering) &&
               view.named.has_value() == (view.phase == Phase::Correcting);
    }

    static QString errorFor(const char *setup, const QList<Participant> &seats)
    {
        return test::errorOf([&] {
            gameRules().start(
                gameRules().newRecord(seats, QJsonDocument::fromJson(setup).object(), 1));
        });
    }

private slots:
    void aSeedAndADayAlwaysGiveTheSameSecret()
    {
        const auto secretOf = [](const Terms &terms, Seed seed) {
            return terms.start(seed).secrets[0].value_or(Code{}).text();
        };
        QCOMPARE(secretOf({}, 1), "9014");
        const Terms day{.mode = Mode::Daily, .day = QDate(2025, 11, 2)};
        QCOMPARE(secretOf(day, 1), "1594");
        QCOMPARE(secretOf(day, 2), "1594");
        QCOMPARE(secretOf({.mode = Mode::Daily, .day = QDate(2025, 11, 3)}, 1), "0467");
    }

    void sevenLives()
    {
        MuertosMatch won(recordOf({}));
        QVERIFY(playAll(won, "1234,3378,1234,1234,1234,1234"));
        QCOMPARE(won.view().attacks[0].lives(), 1);
        QVERIFY(!won.view().attacks[0].attempts[1].counts && !won.ending());
        QVERIFY(!won.playRecorded("123") && !won.playRecorded("secret 1234") &&
                !won.playRecorded("answer 00"));
        QVERIFY(won.playRecorded("9014"));
        QCOMPARE(outcomesOf(won), "won");
        QCOMPARE(won.record().result.value_or(Result{}).seats[0].figures,
                 (Figures{{"guesses", 7}}));

        MuertosMatch lost(recordOf({}));
        QVERIFY(playAll(lost, "1234,1234,1234,1234,1234,1234,9999"));
        QCOMPARE(outcomesOf(lost), "lost");
        QVERIFY(!lost.playRecorded("9014"));
    }

    void theComputerGivesUpAfterItsLastQuestion()
    {
        MuertosMatch match(recordOf({.mode = Mode::Thought}));
        for (int question = 0; question < mostQuestions; ++question) {
            QVERIFY(!match.isFinished());
            QVERIFY(playAll(match, "0123,answer 00"));
        }
        QCOMPARE(outcomesOf(match), "won");
    }

    void twoSeats_data()
    {
        QTest::addColumn<int>("starter");
        QTest::addColumn<QString>("guesses");
        QTest::addColumn<QString>("outcomes");
        // The starter attacks 5678, and the other seat 1234.
        QTest::newRow("the rival still has a turn") << 0 << "5678"
                                                    << "";
        QTest::newRow("fewer guesses") << 0 << "5678,1243"
                                       << "won lost";
        QTest::newRow("the second seat starts") << 1 << "5678,1243"
                                                << "lost won";
        QTest::newRow("a repeat uses the turn") << 0 << "5566,1234"
                                                << "lost won";
        QTest::newRow("the same number") << 0 << "0123,0123,5678,1234"
                                         << "drew drew";
        QTest::newRow("two failures")
            << 0 << QString("0123,").repeated(14).chopped(1) << "drew drew";
        QTest::newRow("the very last guess") << 0 << QString("0123,").repeated(13) + "1234"
                                             << "lost won";
    }

    void twoSeats()
    {
        QFETCH(int, starter);
        QFETCH(QString, guesses);
        MuertosMatch match(
            recordOf({.mode = Mode::Duel, .starter = {starter}, .typedSecret = {true, true}}));
        QVERIFY(!match.playRecorded("secret 1134") && !match.playRecorded("1234"));
        QVERIFY(playAll(match, "secret 1234,secret 5678," + guesses));
        QTEST(outcomesOf(match), "outcomes");
    }

    void correctingAnAnswerThatWasAHitEndsTheGame()
    {
        MuertosMatch match(recordOf({.mode = Mode::Thought}));
        QVERIFY(playAll(match, "0123,answer 00,4567,answer 00"));
        QCOMPARE(match.view().phase, Phase::Contradicted);
        QVERIFY(playAll(match, "secret 0123"));
        QVERIFY(!match.playRecorded("correct 2") && !match.playRecorded("correct -2147483648"));
        QVERIFY(match.playRecorded("correct 1"));
        QCOMPARE(outcomesOf(match), "lost");
        QCOMPARE(match.view().attacks[0].attempts.size(), 1U);
    }

    void aHitThatOtherAnswersRuleOutIsAContradiction()
    {
        MuertosMatch match(recordOf({.mode = Mode::Thought}));
        QVERIFY(playAll(match, "0123,answer 00,0456,answer 40"));
        QCOMPARE(match.view().phase, Phase::Contradicted);
        QVERIFY(playAll(match, "secret 0456,correct 1"));
        QVERIFY(match.isFinished());
    }

    void theComputerOutlastsAnyLies()
    {
        Random random(5);
        for (Seed seed = 0; seed < 150; ++seed) {
            MuertosMatch match(recordOf({.mode = Mode::Thought}, seed));
            const Code number = random.pick(allSecrets());
            const View &view = match.view();
            for (int lies = 2; !match.isFinished();) {
                Command command = ChooseSecret{number};
                if (match.isComputersTurn())
                    command = match.computersGuess();
                else if (view.named)
                    command = Correct{firstAgainst(view.attacks[0].attempts, number).value_or(-1)};
                else if (view.asked)
                    command = Answer{lies-- > 0 ? Counts{0, 2}
                                                : score(number, *view.asked).value_or(Counts{})};
                QVERIFY(match.play(command));
            }
            QVERIFY(view.attacks[0].solved() && view.attacks[0].attempts.back().guess == number);
        }
    }

    void randomPlayKeepsTheInvariants()
    {
        for (Seed seed = 0; seed < 2000; ++seed) {
            Random random(seed);
            const Terms terms = randomTerms(random);
            MuertosMatch match(recordOf(terms, seed));
            QVERIFY(match.terms() == terms);
            State state = terms.start(seed);
            for (int move = 0; move < 120 && !match.isFinished(); ++move) {
                const State before = state;
                const Record saved = match.record();
                const Command command = randomCommand(state, random);
                const bool accepted = !play(state, command, [](const auto &) {});
                QCOMPARE(match.play(command), accepted);
                QVERIFY(accepted || (state == before && match.record() == saved));
                QVERIFY(match.view() == state.view && isSound(state.view));
                QCOMPARE(match.ending().has_value(), match.isFinished());
            }
            QVERIFY(terms.mode == Mode::Thought || match.isFinished());
            const auto again = Replay::whole(gameRules(), readRecord(writeRecord(match.record())));
            QVERIFY(qobject_cast<MuertosMatch *>(again.get())->view() == state.view);
            QVERIFY(again->record() == match.record());
        }
    }

    void resumingAfterEachMoveChangesNothing()
    {
        for (Seed seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const Terms terms = randomTerms(random);
            MuertosMatch straight(recordOf(terms, seed));
            auto resumed = Replay::whole(gameRules(), straight.record());
            for (int move = 0; move < 60 && !straight.isFinished(); ++move) {
                const Command command = randomCommand({.view = straight.view()}, random);
                for (MuertosMatch *match : {&straight, qobject_cast<MuertosMatch *>(resumed.get())})
                    match->play(match->isComputersTurn() ? match->computersGuess() : command);
                resumed = Replay::whole(gameRules(), readRecord(writeRecord(resumed->record())));
                QVERIFY(resumed->record() == straight.record());
            }
        }
    }

    void aBadSetupNamesItsCause()
    {
        const Participant guest;
        const Participant computer{.kind = Participant::Kind::Computer, .level = "perfect"};
        const Participant unknown{.kind = Participant::Kind::Computer, .level = "sly"};
        constexpr auto two = R"({"starter":1,"typed_secret":[true,false]})";
        VERIFY_CONTAINS(errorFor("{}", {computer}), "needs a person");
        VERIFY_CONTAINS(errorFor("{}", {guest, guest, guest}), "3 seats");
        VERIFY_CONTAINS(errorFor("{}", {guest, guest}), "setup.starter");
        VERIFY_CONTAINS(errorFor(R"({"mode":"duel"})", {guest}), "two seats");
        VERIFY_CONTAINS(errorFor(R"({"mode":"chess"})", {guest}), "setup.mode");
        VERIFY_CONTAINS(errorFor(R"({"mode":"daily","day":"2025-02-30"})", {guest}),
                        "must be a date");
        VERIFY_CONTAINS(errorFor(two, {guest, unknown}), "seats.level");
        VERIFY_CONTAINS(errorFor(two, {guest, computer}), "must be drawn");
        QCOMPARE(errorFor(two, {guest, guest}), "");
    }

    void notesAreKeptBySeat()
    {
        Pad pad;
        pad.cycle(3, 9);
        pad.togglePin(0, 0);
        pad.toggleEverywhere(5);
        const QJsonObject notes = withPad({}, {1}, pad);
        QCOMPARE(notes["pad2"].toString(), "o....x.........x.........x.........x...x");
        QVERIFY(readPad(notes, {1}) == pad && readPad(notes, {0}) == Pad{});
        QVERIFY(readPad({{"pad1", QString(99, u'?')}}, {0}) == Pad{});
    }
};

SOBREMESA_SUITE(MuertosMatchTest)

} // namespace sobremesa::muertos

#include "match_test.moc"
