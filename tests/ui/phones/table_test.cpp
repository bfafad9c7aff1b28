#include "core/monopolio/game.h"
#include "core/muertos/contest_match.h"
#include "core/muertos/match.h"
#include "core/viuda/match.h"
#include "tests/support/phone.h"
#include "tests/support/window.h"
#include "ui/viuda/table_view.h"
#include "ui/viuda/wording.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTcpServer>

namespace sobremesa::test {
namespace {

/// The window with its room open, and a phone for each of those names.
class Party : public Window
{
public:
    Party(const QString &game, const QStringList &names, std::optional<Seed> seed = {})
    {
        openGame(game, seed);
        click("phones");
        for (const QString &name : names)
            arrive(name);
        closeLobby();
    }

    Phone &arrive(const QString &name, const QByteArray &language = "en")
    {
        const quint16 port = (*this)->room.shortAddress().section(u':', 1).toUShort();
        Phone &phone = *phones.emplace_back(std::make_unique<Phone>(port, language));
        if (const QString refusal = phone.join((*this)->room.door().code, name); !refusal.isEmpty())
            throw Error(refusal);
        sync();
        return phone;
    }

    void closeLobby() const
    {
        click("done");
        (*this)->window.activateWindow();
        sync();
    }

    /// Until every phone has what the room has sent.
    static void sync()
    {
        settle();
        settle();
    }

    void start() const
    {
        click("play");
        sync();
    }

    [[nodiscard]] Phone &operator[](int index) const { return *phones[index]; }

    /// One who has a move to make, or null once the match is over.
    [[nodiscard]] Phone *next() const
    {
        Phone *found = nullptr;
        waitUntil([&] {
            sync();
            for (const auto &phone : phones) {
                if (phone->text("mood") == "turn" || phone->actions().contains("deal"))
                    found = phone.get();
            }
            return found != nullptr || match()->isFinished();
        });
        sync();
        return match()->isFinished() ? nullptr : found;
    }

    std::vector<std::unique_ptr<Phone>> phones;
};

/// What no phone may ever be sent.
QString commonLeakTo(const Party &party, const Phone &phone, const QByteArray &bytes)
{
    if (bytes.contains(QByteArray::number(party.match()->record().seed)))
        return "the seed";
    for (const auto &other : party.phones) {
        if (other.get() != &phone && bytes.contains(other->token))
            return "a token";
    }
    return {};
}

/// Of the cards that are now in the other hands or face down, and have not been seen this round.
QString cardLeakTo(const viuda::ViudaMatch &match, Seat seat, const QByteArray &bytes,
                   const QSet<QString> &seen)
{
    for (int other = 0; other < match.seats().size(); ++other) {
        const auto hand = match.viewFor({other}).hand;
        if (other == seat.index || !hand || !match.table().isPlaying())
            continue;
        for (const viuda::Card card : *hand) {
            // What one's own wild stands for says nothing of where that card is.
            const QString text =
                QString::fromUtf8(bytes).remove(QRegularExpression("counts as [a-z ]+"));
            const QRegularExpression named("[/ ]" + card.text() + "\\b");
            if (!seen.contains(card.text()) &&
                (text.contains(named) ||
                 text.contains(viuda::Wording::card(card) + '"', Qt::CaseInsensitive)))
                return card.text();
        }
    }
    return {};
}

constexpr Seed longSeed = 1'234'567'890'123;

} // namespace

class PhoneTableTest : public QObject
{
    Q_OBJECT

    static QString numbersIn(const QString &text, QStringList numbers)
    {
        numbers.removeIf([&](const QString &number) {
            return !text.contains(QRegularExpression("[ \"]" + number + "\\b"));
        });
        return numbers.join("");
    }

private slots:
    void nothingListensUntilPhonesAreChosenAndTheWindowShowsWhenItDoes()
    {
        Window window;
        window.openGame("viuda");
        window.click("play");
        QVERIFY(!window->room.isOpen() && !window.find("roomButton"));
        window.press(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(window.text("roomButton"), window.text("roomCode"));
        window.click("closeRoom");
        QVERIFY(!window->room.isOpen() && !window.find("roomButton"));
    }

    void aPortInUseHasAWayForward()
    {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        Window window;
        window->room.setListening(QHostAddress::LocalHost, other.serverPort());
        window.press(Qt::Key_P, Qt::ControlModifier);
        VERIFY_CONTAINS(window.text("advice"), "is in use by another program");
        window.click("otherPort");
        QVERIFY(window.find("qrCode") && !window.find("advice"));
    }

    void theHostRenamesMovesAndRemoves()
    {
        Party party("viuda", {"<b>tonto</b>", "Beto", "Caro"});
        party.click("roomButton");
        party.click("renameMember");
        auto *field = party.get<QInputDialog>().findChild<QLineEdit *>();
        QTest::keyClicks(field, "Ana");
        QTest::keyClick(field, Qt::Key_Return);
        party.click("moveDown");
        party.get<QListWidget>("members").setCurrentRow(2);
        party.click("removeMember");
        party.closeLobby();
        QCOMPARE(party[0].text("name"), "Ana");
        QVERIFY(!party[2].isListening());
        party.start();
        QCOMPARE(party.match()->seats()[0].name + party.match()->seats()[1].name, "BetoAna");
        QVERIFY(party.match()->seats()[2].isComputer());
        QCOMPARE(party->roster.players().size(), 2);
    }

    void noPhoneIsEverSentAnothersCards()
    {
        for (Seed seed = longSeed; seed < longSeed + 3; ++seed) {
            Party party("viuda", {"Ana", "Beto", "Caro"}, seed);
            party.get("chips").setProperty("value", 1);
            for (const char *rule : {"jokers", "life", "freeLastTurn", "knockFaceDown"})
                party.get(rule).setProperty("checked", seed != longSeed);
            party.start();
            const auto &match = *party.match<viuda::ViudaMatch>();
            // The rules move on faster than the phones are looked at, so each move is noted here.
            QSet<QString> seen;
            QString leak;
            const auto search = [&] {
                for (int seat = 0; seat < 3; ++seat) {
                    const QByteArray bytes = std::exchange(party[seat].heard, {});
                    leak += commonLeakTo(party, party[seat], bytes) +
                            cardLeakTo(match, {seat}, bytes, seen);
                }
            };
            const auto noteMiddle = [&] {
                for (const viuda::Card card : match.viewFor({}).middle.value_or(viuda::Hand{}))
                    seen << (match.table().phase == viuda::Phase::FaceDown ? QString()
                                                                           : card.text());
            };
            noteMiddle();
            connect(&match, &viuda::ViudaMatch::moved, this, noteMiddle);
            Random random(seed);
            int moves = 0;
            while (Phone *phone = party.next()) {
                search();
                QCOMPARE(leak, "");
                const viuda::Scene &scene = party.get<viuda::TableView>().scene();
                for (int seat = 0; seat < 3 && match.table().isPlaying(); ++seat)
                    QVERIFY(!scene.hand(seat));
                const QString action =
                    random.pick(phone->actions().filter(QRegularExpression("^(?!seat )")));
                if (action == "deal")
                    seen.clear();
                QCOMPARE(phone->act(action), "");
                ++moves;
            }
            QVERIFY(moves > 10);
            QCOMPARE(party.ended().first().people.size(), 3);
        }
    }

    void theSearchForCardsFindsOnesThatAreThere()
    {
        Party party("viuda", {"Ana", "Beto"}, longSeed);
        party.start();
        QVERIFY(!cardLeakTo(*party.match<viuda::ViudaMatch>(), {0}, party[1].heard, {}).isEmpty());
    }

    void aSwapTakesTwoTapsAndShowsItsResultFirst()
    {
        Party party("viuda", {"Ana"}, 7);
        party.start();
        QCOMPARE(party.next()->act("pass"), "");
        Phone &phone = *party.next();
        phone.act("choose 8c");
        QVERIFY(phone.actions().filter("swap").isEmpty());
        phone.act("choose Kc");
        Party::sync();
        QCOMPARE(phone.text("detail"), "After the swap: Three sixes");
        QVERIFY(phone.actions().contains("swap Kc 8c"));
        QCOMPARE(phone.act("swap Kc 8c"), "");
        VERIFY_CONTAINS(party.text("log"), "Ana takes the eight of clubs");
        QCOMPARE(phone.ask("GET /art/viuda/Ah-wild").body.mid(1, 3), "PNG");
        for (const char *path : {"viuda/Ah-wild-wild", "viuda/ah", "viuda/", "muertos/dead"})
            QCOMPARE(phone.ask(QByteArray("GET /art/") + path).status, 404);
    }

    void aPhoneIsAskedBeforeAHopelessKnock()
    {
        Party party("viuda", {"Ana", "Beto"}, 3);
        for (const char *button : {"seats2", "noWilds", "knockFaceDown", "freeLastTurn", "life"})
            party.click(button);
        party.start();
        Phone &phone = *party.next();
        QVERIFY(phone.heard.contains("Pot: 1. The Life is in play"));
        for (const char *answer : {"back", "sure"}) {
            QCOMPARE(phone.act("knock"), "");
            Party::sync();
            QCOMPARE(phone.text("heading"), "Knock with this hand?");
            QCOMPARE(party.match()->moveCount(), 0);
            QCOMPARE(phone.act(answer), "");
        }
        QCOMPARE(party.next()->text("heading"), "Your last turn");
        QVERIFY(party.next()->actions().contains("pass"));
        QCOMPARE(phone.ask("GET /art/viuda/X2").body.mid(1, 3), "PNG");
    }

    void aPhoneLeavesItsSeatToTheComputerAndTakesItBack()
    {
        Party party("viuda", {"Ana", "Beto"}, 7);
        party.start();
        const auto &match = *party.match<viuda::ViudaMatch>();
        QCOMPARE(party[0].act("seat away"), "");
        while (match.table().round < 2) {
            QCOMPARE(party.next(), &party[1]);
            QVERIFY(party[0].actions().contains("seat back") &&
                    !party[0].actions().contains("pass"));
            const auto move = chooseMove(viuda::Level::Greedy, match.viewFor({1}), {}, Random());
            QCOMPARE(party[1].act(viuda::notation(move)), "");
        }
        QCOMPARE(party[0].act("seat back"), "");
        QCOMPARE(party[1].act("seat round"), "");
        QCOMPARE(party.next(), &party[0]);
    }

    void movingForAnotherTwiceOrLateIsRefusedAndSaysWhy()
    {
        Party party("monopolio", {"Ana", "Beto", "Caro", "Dani"});
        party.click("byLot");
        party.start();
        QCOMPARE(party[1].act("roll"), "It is not your turn yet.");
        const QJsonObject roll{{"action", "roll"}, {"number", party[0].sheet()["number"]}};
        QCOMPARE(party[0].ask("POST /act", roll).json()["refusal"], "");
        for (int seat = 1; seat < 4; ++seat) {
            VERIFY_CONTAINS(party[0].ask("POST /act", roll).json()["refusal"].toString(),
                            "moved on");
            QCOMPARE(party.next(), &party[seat]);
            QCOMPARE(party[seat].act("roll"), "");
        }
        VERIFY_CONTAINS(party[0].ask("POST /act", roll).json()["refusal"].toString(), "moved on");
        QCOMPARE(party.text("throwDice"), "Throw on your phone");
        party.click("throwDice");
        QCOMPARE(party.match()->moveCount(), 4);
    }

    void negociosIsChosenOnThePhones()
    {
        Party party("monopolio", {"Ana", "Beto"}, longSeed);
        party.click("negocios");
        party.click("byLot");
        party.start();
        QCOMPARE(party.text("heading"), "Ana, choose on your phone");
        QCOMPARE(party[1].act("hint"), "It is not your turn yet.");
        QVERIFY(!party[0].act("leave 7").isEmpty() && !party[0].act("route 7").isEmpty());
        QCOMPARE(party[0].act("hint"), "");
        while (Phone *phone = party.next()) {
            const int moves = party.match()->moveCount();
            QCOMPARE(phone->act(phone->actions().filter("route").last()), "");
            Party::sync();
            QCOMPARE(party.match()->moveCount(), moves);
            QCOMPARE(phone->act(phone->actions().filter("leave").first()), "");
            QCOMPARE(commonLeakTo(party, *phone, phone->heard), "");
        }
        QCOMPARE(party.match()->mode(), "negocios");
        QCOMPARE(party.match()->record().assistedSeats, QList{Seat{0}});
    }

    void aPersonAtTheComputerHasACurtainWhenOthersHavePhones()
    {
        Party party("viuda", {"Ana"}, 7);
        party.choose("seat2", "Guest");
        party.start();
        QCOMPARE(party.next()->act("pass"), "");
        Party::sync();
        QVERIFY(!party.get<viuda::TableView>().scene().hand(1));
        party.click("reveal");
        QVERIFY(party.get<viuda::TableView>().scene().hand(1));
    }

    void aDuelKeepsEachSecretFromThePhoneThatAttacksIt()
    {
        Party party("muertos", {"Ana", "Beto"}, longSeed);
        for (const char *button : {"mode_duel", "typed"})
            party.click(button);
        party.start();
        QCOMPARE(party.next()->act("code", "1123"), "A secret cannot repeat a digit.");
        party[0].act("code", "9876");
        party.next()->act("code", "5432");
        party[0].act("note 7");
        for (const char *action : {"place 2", "note 3", "note 3"})
            QCOMPARE(party[0].act(action), "");
        QCOMPARE(party.match()->record().notes["pad1"].toString(),
                 ".......x.....o...x.........x.........x..");
        Party::sync();
        QVERIFY(party[0].heard.contains("struck") && !party[1].heard.contains("struck"));
        QVERIFY(!party.get("entry").isEnabled());
        VERIFY_CONTAINS(party[0].act("code", "12"), "too short");
        for (const char *guess : {"0123", "0123", "5432"})
            QCOMPARE(party.next()->act("code", guess), "");
        QVERIFY(!party[1].heard.contains("9876"));
        party.next()->act("code", "9867");
        Party::sync();
        QCOMPARE(party[0].text("heading") + party[1].text("heading"), "You won!You lost");
        QCOMPARE(commonLeakTo(party, party[1], party[1].heard), "");

        // The same people go on to another game.
        party.openGame("monopolio");
        party.start();
        QCOMPARE(party[1].text("title"), "Monopolio");
    }

    void aContestTakesInSomeoneLateAndTellsEachTheirPlace()
    {
        Party party("muertos", {"Ana", "Beto"}, longSeed);
        for (const char *button : {"more", "mode_contest"})
            party.click(button);
        party.get("contestRounds").setProperty("value", 2);
        party.start();
        Random deck(longSeed);
        const QString anas = muertos::drawSecret(deck).text();
        const QString betos = muertos::drawSecret(deck).text();
        party[1].act("code", "1111");
        party[0].act("code", anas);
        Party::sync();
        QCOMPARE(party.text("contestants"), "Ana: Found in 1 guess!\nBeto: 6 lives");
        const QRegularExpression either("\"(" + anas + '|' + betos + ")\"");
        QVERIFY(!QString(party[1].heard).contains(either) &&
                !party[0].heard.contains('"' + betos.toLatin1()));
        party.click("endRound");
        party.press(Qt::Key_Return);
        party.arrive("Caro");
        QCOMPARE(party.text("contestants"),
                 "1. Ana: Total: 1\n2. Beto: Total: 9\n2. Caro: Total: 9");
        QCOMPARE(party[2].text("heading"), "Place 2 of 3");

        party.restart();
        party.continueSaved();
        for (const auto &phone : party.phones)
            phone->listen();
        party.click("nextRound");
        while (Phone *phone = party.next())
            QCOMPARE(phone->act("code", "1111"), "");
        VERIFY_CONTAINS(party.text("podium"), "Ana wins!\n1. Ana: Total: 10\n2. Beto: Total: 18");
        QCOMPARE(party[0].text("mood"), "won");
        QCOMPARE(party.ended().first().people.size(), 3);
        party.click("again");
        Party::sync();
        QCOMPARE(party[2].text("heading"), "Round 1 of 2");
    }

    void noPhoneIsSentAContestsSecretBeforeItHasFinishedWithIt()
    {
        for (Seed seed = longSeed; seed < longSeed + 2; ++seed) {
            Party party("muertos", {"Ana", "Beto", "Caro"}, seed);
            for (const char *button : {"more", "mode_contest"})
                party.click(button);
            party.start();
            Random deck(seed);
            for (int round = 0; round < 3; ++round) {
                QStringList secrets;
                while (secrets.size() < 3)
                    secrets << muertos::drawSecret(deck).text();
                const auto secretsHeardBy = [&](int seat) {
                    Party::sync();
                    const QByteArray bytes = std::exchange(party[seat].heard, {});
                    const QString heard = commonLeakTo(party, party[seat], bytes);
                    return heard + numbersIn(bytes, secrets);
                };
                for (int seat = 0; seat < 3; ++seat) {
                    for (int life = 1; life < muertos::startingLives; ++life)
                        QCOMPARE(party[seat].act("code", "1111"), "");
                    QCOMPARE(secretsHeardBy(seat), "");
                    QCOMPARE(party[seat].act("code", seat == round ? secrets[seat] : "1111"), "");
                }
                for (int seat = 0; seat < 3; ++seat)
                    QCOMPARE(secretsHeardBy(seat), secrets[seat]);
                if (round < 2)
                    party.click("nextRound");
                Party::sync();
            }
            QVERIFY(party.match()->isFinished());
        }
    }

    void monopolioSendsNoSeedAndWritesMoneyInEachPhonesWay()
    {
        Party party("monopolio", {"Ana"}, longSeed);
        party.arrive("Beto", "es");
        QList<Participant> seats = party->room.enrol(2);
        seats.resize(4, {.kind = Participant::Kind::Computer, .name = "Jaguar"});
        emit party.get<GamePage>().matchRequested(
            {seats, toJson(monopolio::Options{.startMoney = 25'000})});
        Party::sync();
        QCOMPARE(party[0].text("detail"), "You have $25,000. Round 1.");
        VERIFY_CONTAINS(party[1].text("detail"), "$25.000");
        for (int round = 0; round < 60; ++round)
            QCOMPARE(party.next()->act("roll"), "");
        waitUntil([&] { return party[0].actions().contains("finish"); });
        QCOMPARE(party[0].act("finish"), "");
        Party::sync();
        QCOMPARE(party.match()->record().seed, longSeed);
        for (const auto &phone : party.phones)
            QCOMPARE(commonLeakTo(party, *phone, phone->heard), "");
    }

    void aTimeLimitEndsTheRound()
    {
        Party party("muertos", {"Ana", "Beto"});
        emit party.get<GamePage>().matchRequested(
            {party->room.enrol(2), muertos::contest::Options{1, 1, 2}.toJson()});
        waitUntil([&] { return party.match()->isFinished(); });
        QCOMPARE(party.match()->record().commands.runs().last().command, "end");
    }

    void anAbsentSeatCanBePassedOnInEveryWay()
    {
        Party party("monopolio", {"Ana"});
        party.click("byLot");
        party.start();
        Phone &spare = party.arrive("Beto");
        VERIFY_CONTAINS(spare.text("detail"), "no seat");
        party[0].hangUp();
        waitUntil([&] { return party.allText().contains("Away from the table: Ana."); });
        const auto passOn = [&](int player) {
            party.click("roomButton");
            auto &box = party.get<QComboBox>("playedBy");
            box.setCurrentIndex(box.findData(player));
            emit box.activated(box.currentIndex());
            party.closeLobby();
        };
        passOn(2);
        QVERIFY(!party.find("absences"));
        QCOMPARE(spare.act("roll"), "");
        passOn(PhoneTable::atScreen);
        VERIFY_CONTAINS(spare.act("roll"), "no seat");
        waitUntil([&] { return party.match()->moveCount() == 4; });
        party.click("throwDice");
        QVERIFY(party.match()->moveCount() > 4);
        passOn(PhoneTable::byComputer);
        waitUntil([&] { return party.match()->moveCount() == 120; });
    }

    void aNewPhoneTakesUpTheSeatOfOneThatWasRemoved()
    {
        Party party("monopolio", {"Ana"});
        party.click("byLot");
        party.start();
        party->room.remove(1);
        QCOMPARE(party.arrive("ana").act("roll"), "");
        party->room.close();
        waitUntil([&] { return party.match()->moveCount() == 4; });
        party.click("throwDice");
        QVERIFY(party.match()->moveCount() > 4);
    }
};

SOBREMESA_SUITE(PhoneTableTest)

} // namespace sobremesa::test

#include "table_test.moc"
