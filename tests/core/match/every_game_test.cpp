#include "core/match/driver.h"
#include "core/monopolio/negocios/match.h"
#include "core/muertos/contest_match.h"
#include "core/text/files.h"
#include "listed_games.h"
#include "tests/core/match/trial.h"
#include "tests/example/game.h"
#include "tests/support/suite.h"

#include <QDir>

namespace sobremesa::test {
namespace {

using Check = std::function<void(const Record &sample)>;

/// The sample's seats and setup, before the first move.
Record freshFrom(Record sample, Seed seed)
{
    sample.seed = seed;
    sample.commands = {};
    sample.result.reset();
    return sample;
}

template <Game G>
void playAtRandom(const Record &sample)
{
    constexpr int matches = 5;
    constexpr int mostMoves = 250;
    int secretsChanged = 0;
    for (Seed seed = 1; seed <= matches; ++seed) {
        Trial<G> trial(freshFrom(sample, seed), seed);
        trial.play(mostMoves);
        secretsChanged += trial.secretsChanged();
    }
    // The one way of playing that has no secret is a number that is only thought of.
    if (secretsChanged == 0 && sample.setup["mode"] != "thought")
        throw Error("shuffleHidden() never changes anything, so no leak could be found");
}

template <Game G>
void playByBots(const Record &sample)
{
    Host<G> host(freshFrom(sample, sample.seed));
    for (int seat = 0; seat < sample.seats.size(); ++seat)
        host.handToBot({seat});
    Driver driver(host);
    driver.setPacePercent(0);
    driver.setUnattended(true);
    driver.setRunning(true);
    for (const QDeadlineTimer deadline(std::chrono::minutes(4)); !host.isFinished();) {
        if (deadline.hasExpired())
            throw Error(QString("the bots are stuck at move %1").arg(host.moveCount()));
        QCoreApplication::processEvents();
    }
    if (Replay::whole(rulesOf<G>(), host.record())->record() != host.record())
        throw Error("the bots' match replays to another record");
}

struct Subject {
    QString folder;
    Check atRandom;
    Check byBots;
};

template <Game G>
Subject subjectOf(const QString &folder = G::id)
{
    return {sample(folder), playAtRandom<G>, playByBots<G>};
}

template <Game... Games>
QList<Subject> subjectsOf(std::tuple<Games...> /*games*/)
{
    return {subjectOf<Games>()..., subjectOf<muertos::contest::Rules>("muertos/contest"),
            subjectOf<monopolio::negocios::Rules>("monopolio/negocios"),
            subjectOf<baza::Rules>("../example")};
}

enum class Flaw : std::uint8_t { ShowsHands, TellsCards, Miswrites };

template <Flaw flaw>
struct Flawed : baza::Rules {
    static View viewFor(const State &state, Viewer viewer)
    {
        return Rules::viewFor(state, {viewer.seat, flaw == Flaw::ShowsHands});
    }
    static std::optional<Event> eventFor(const Event &event, Viewer viewer)
    {
        return Rules::eventFor(event, {viewer.seat, flaw == Flaw::TellsCards});
    }
    static QString notation(Command command)
    {
        return QString::number(command.card + (flaw == Flaw::Miswrites ? 1 : 0));
    }
    static Bot<Flawed> bot(const BotOrder & /*order*/) { return {}; }
};

} // namespace

/// A game comes under this suite by being listed. Its samples give the seats and setups to try.
class EveryGameTest : public QObject
{
    Q_OBJECT

    const QList<Subject> m_subjects = subjectsOf(ListedGames());

    void addSamples() const
    {
        QTest::addColumn<int>("game");
        QTest::addColumn<QString>("path");
        for (int game = 0; game < m_subjects.size(); ++game) {
            const QDir folder(m_subjects[game].folder);
            const QStringList files = folder.entryList({"*.sobremesa"});
            QVERIFY2(!files.isEmpty(), qPrintable(folder.path() + " has no sample"));
            for (const QString &file : files)
                QTest::newRow(qPrintable(folder.dirName() + u'/' + file))
                    << game << folder.filePath(file);
        }
    }

    void run(Check Subject::*check) const
    {
        QFETCH(int, game);
        QFETCH(QString, path);
        const Record record = readRecord(readFile(path, recordLimitInMiB));
        QCOMPARE(errorOf([&] { (m_subjects[game].*check)(record); }), "");
    }

private slots:
    void theHostKeepsItsPromisesInRandomMatches_data() { addSamples(); }
    void theHostKeepsItsPromisesInRandomMatches() { run(&Subject::atRandom); }

    void botsPlayAWholeMatchWithNoWidget_data() { addSamples(); }
    void botsPlayAWholeMatchWithNoWidget() { run(&Subject::byBots); }

    void theSuiteFindsAGameThatLeaksOrMiswrites()
    {
        const Record record = rulesOf<baza::Rules>().newRecord(QList<Participant>(3), {}, 1);
        VERIFY_CONTAINS(errorOf([&] { playAtRandom<Flawed<Flaw::ShowsHands>>(record); }),
                        "a view gives away");
        VERIFY_CONTAINS(errorOf([&] { playAtRandom<Flawed<Flaw::TellsCards>>(record); }),
                        "an event gives away");
        QVERIFY(!errorOf([&] { playAtRandom<Flawed<Flaw::Miswrites>>(record); }).isEmpty());
    }
};

SOBREMESA_SUITE(EveryGameTest)

} // namespace sobremesa::test

#include "every_game_test.moc"
