#include "core/phones/addresses.h"
#include "tests/support/hall.h"
#include "tests/support/phone.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace sobremesa::test {
namespace {

bool isCut(const std::unique_ptr<QTcpSocket> &socket)
{
    return socket->state() == QAbstractSocket::UnconnectedState;
}

} // namespace

/// The room with no match in it. The threats that need one are in the suite ui_phones.table.
class RoomTest : public QObject
{
    Q_OBJECT

private slots:
    void aPhoneJoinsInItsOwnLanguageByCodeAndName()
    {
        Hall hall;
        const Player ana = hall.roster.add("Ana");
        Phone phone(hall.port(), "ca-ES, es-MX;q=0.8, en;q=0.5");
        QCOMPARE(phone.join({}, {}, "look"), "");
        QCOMPARE(phone.text("heading"), "Únete a la mesa");
        QVERIFY(!phone.heard.contains("Ana"));
        phone.join({}, hall.code().toLower(), "code");
        const QString pick = "player " + QString::number(ana.id);
        QCOMPARE(phone.actions(), (QStringList{pick, "name", "guest"}));
        QCOMPARE(phone.join(hall.code(), {}, pick), "");
        QCOMPARE(phone.text("heading") + phone.text("name"), "¡Ya entraste!Ana");
        QCOMPARE(hall.room.members().all().first().person, ana.seated());
        QCOMPARE(QCoreApplication::translate("Door", "Who are you?"), "Who are you?");

        // A typed name is in the roster only once it takes a seat.
        Phone other(hall.port());
        QCOMPARE(other.join(hall.code(), " Beto  Ruiz "), "");
        QCOMPARE(other.text("heading"), "You are in!");
        QCOMPARE(hall.roster.players().size(), 1);
        const Participant beto = hall.room.enrol(2).last();
        QCOMPARE(beto, hall.roster.players().last().seated());
    }

    void onlyTheNamesThatTheHostOffersAreSent()
    {
        Hall hall;
        for (int pupil = 0; pupil < 30; ++pupil)
            hall.roster.add(QString("Pupil %1").arg(pupil));
        const Player chosen = hall.roster.players().first();
        Phone phone(hall.port());
        const auto offered = [&] {
            phone.join(hall.code(), {}, "look");
            return phone.actions().filter("player").size();
        };
        QCOMPARE(offered(), 0);
        VERIFY_CONTAINS(phone.join(hall.code(), {}, QString("player %1").arg(chosen.id)), "taken");
        hall.room.door().noteRecent({chosen.id});
        QCOMPARE(offered(), 1);
        hall.room.setNamesOffered(NamesOffered::Everyone);
        QCOMPARE(offered(), 30);
        hall.room.setNamesOffered(NamesOffered::None);
        QCOMPARE(offered(), 0);
    }

    void nothingListensOnceTheRoomIsClosed()
    {
        Hall hall;
        Phone phone(hall.port());
        phone.join(hall.code(), "Ana");
        hall.room.close();
        waitUntil([&] { return !phone.isListening(); });
        QCOMPARE(phone.text("heading"), "The room is closed");
        QCOMPARE(phone.ask("GET /").status, 0);
        hall.room.open();
        QVERIFY(hall.room.members().all().isEmpty());
    }

    void aTokenIsLongAndIsKeptOnlyByItsPhone()
    {
        Hall hall;
        Phone phone(hall.port());
        phone.join(hall.code(), "Ana");
        QCOMPARE(QByteArray::fromHex(phone.token).size(), 16);
        QVERIFY(phone.heard.contains("HttpOnly; SameSite=Strict"));
        QVERIFY(!hall.jotter.notes.values().join(u' ').contains(phone.token));
        Phone thief(hall.port());
        for (const QByteArray &guess :
             {QByteArray(), phone.token.chopped(1), hall.room.members().all().first().digest}) {
            thief.token = guess;
            QCOMPARE(thief.ask("GET /stream").status, 401);
            QCOMPARE(thief.ask("POST /act").status, 401);
        }
    }

    void aNameInUseIsRefusedUntilTheHostFreesIt()
    {
        Hall hall;
        Phone first(hall.port());
        Phone second(hall.port());
        first.join(hall.code(), "Ana María");
        first.hangUp();
        VERIFY_CONTAINS(second.join(hall.code(), "ana  MARÍA"), "in the room already");
        QVERIFY(!second.join(hall.code(), QString(QChar(0x200B))).isEmpty());
        hall.room.remove(1);
        QCOMPARE(second.join(hall.code(), "Ana María"), "");
        QCOMPARE(first.ask("GET /stream").status, 401);
        hall.room.setLocked(true);
        VERIFY_CONTAINS(first.join(hall.code(), "Beto"), "locked");
    }

    void wrongCodesAreSlowedForThatAddressAlone()
    {
        Hall hall;
        Phone guesser(hall.port());
        for (int tries = 0; tries < 3; ++tries)
            VERIFY_CONTAINS(guesser.join("AAAA", "Eva"), "not the code");
        for (int tries = 0; tries < 6; ++tries) {
            hall.clock.setNow(hall.clock.now().addSecs(61));
            VERIFY_CONTAINS(guesser.join("AAAA", "Eva"), "not the code");
        }
        VERIFY_CONTAINS(guesser.join(hall.code(), "Eva"), "Too many wrong codes");
        QCOMPARE(Phone(hall.port()).join(hall.code(), "Ana"), "");
        hall.clock.setNow(hall.clock.now().addSecs(61));
        QCOMPARE(guesser.join(hall.code(), "Eva"), "");
    }

    void anotherSiteCannotReachIn()
    {
        Hall hall;
        Phone phone(hall.port());
        const QByteArray host = hall.room.shortAddress().toLatin1();
        const QByteArray port = QByteArray::number(hall.port());
        for (const QByteArray &headers :
             QByteArrayList{"Host: elsewhere.test:" + port +
                                "\r\nOrigin: http://elsewhere.test:" + port + "\r\n",
                            "Host: " + host + "\r\nOrigin: http://elsewhere.test\r\n",
                            "Host: " + host + "\r\nOrigin: null\r\n", "Host: " + host + "\r\n",
                            "Host: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\n"})
            QCOMPARE(phone.exchange(phone.written("POST /join", {}, headers)).status, 403);
        QCOMPARE(phone.exchange(phone.written("GET /", {}, "Host: elsewhere.test:" + port + "\r\n"))
                     .status,
                 403);
        QCOMPARE(phone.ask("OPTIONS /act").status, 405);
        const QByteArray head = phone.ask("POST /join").head;
        for (const char *guard :
             {"default-src 'none'", "frame-ancestors 'none'", "nosniff", "no-store"})
            QVERIFY2(head.contains(guard), guard);
        QVERIFY(!phone.heard.contains("Access-Control") && !head.contains("unsafe"));
    }

    void onlyThePagesOwnFilesAreServed()
    {
        Hall hall;
        Phone phone(hall.port());
        qsizetype bytes = 0;
        for (QDirIterator files(":/phone"); files.hasNext();) {
            const QByteArray name = QFileInfo(files.next()).fileName().toLatin1();
            const Reply reply = phone.ask("GET /" + (name == "index.html" ? QByteArray() : name));
            QCOMPARE(reply.status, 200);
            bytes += reply.body.size();
        }
        QVERIFY(bytes > 10'000 && bytes < 150'000);
        for (const char *path :
             {"/../translations/sobremesa_es.qm", "/./page.js", "//page.js", "/%70age.js",
              "/page.js/", "/PAGE.JS", "/art/../page.js", ":/phone/page.js"})
            QCOMPARE(phone.ask(QByteArray("GET ") + path).status, 404);
    }

    void hugeOrMalformedRequestsAreRefused()
    {
        Hall hall;
        Phone phone(hall.port());
        const QByteArray start = "POST /join HTTP/1.1\r\nHost: x\r\n";
        QCOMPARE(phone.exchange(start + "X: " + QByteArray(8200, 'x') + "\r\n\r\n").status, 431);
        QCOMPARE(phone.exchange(start + "Content-Length: 4097\r\n\r\n").status, 413);
        QCOMPARE(phone.exchange(start + "Transfer-Encoding: chunked\r\n\r\n").status, 411);
        QCOMPARE(phone.exchange(start + "Host: y\r\n\r\n").status, 400);
        QCOMPARE(phone.exchange("\x16\x03\x01 hello\r\n\r\n").status, 400);
        QCOMPARE(phone.ask("POST /join", {{"value", QString(4000, u'x')}}).status, 200);
    }

    void aRequestReadsTheSameInAnyPiecesAndNoMutantUpsetsTheRoom()
    {
        Hall hall({.burst = 10'000});
        Phone phone(hall.port());
        const QByteArray whole = phone.written("POST /join?x=1", {{"action", "look"}});
        for (qsizetype cut = 1; cut < whole.size(); ++cut) {
            RequestReader reader;
            QVERIFY(
                std::holds_alternative<RequestReader::Unfinished>(reader.take(whole.first(cut))));
            const Request request = std::get<Request>(reader.take(whole.sliced(cut)));
            QVERIFY(request.path == "/join" && whole.endsWith("\r\n\r\n" + request.body));
        }
        Random random(1);
        for (int mutant = 0; mutant < 300; ++mutant) {
            const auto socket = phone.dial();
            socket->write(mutated(whole, random));
            socket->disconnectFromHost();
            waitUntil([&] { return isCut(socket); });
        }
        QCOMPARE(Phone(hall.port()).join(hall.code(), "Ana"), "");
    }

    void aSlowRequestIsCutOff()
    {
        Hall hall({.timeToSend = std::chrono::milliseconds(100)});
        Phone phone(hall.port());
        QCOMPARE(phone.exchange("GET / HTTP/1.1\r\nHost: ").status, 0);
    }

    void tooManyConnectionsAreRefusedAtOnce()
    {
        Hall hall(
            {.connections = 6, .connectionsPerAddress = 4, .timeToSend = std::chrono::hours(1)});
        Phone hog(hall.port());
        Phone second(hall.port());
        std::vector<std::unique_ptr<QTcpSocket>> held;
        const auto hold = [&](const Phone &phone, int count) {
            for (; count > 0; --count) {
                const QTcpSocket &socket = *held.emplace_back(phone.dial());
                waitUntil([&] { return socket.state() == QAbstractSocket::ConnectedState; });
            }
        };
        hold(hog, 4);
        QCOMPARE(hog.exchange({}).status, 429);
        QCOMPARE(second.ask("GET /").status, 200);
        hold(second, 2);
        QCOMPARE(Phone(hall.port()).exchange({}).status, 503);
        held.clear();
        waitUntil([&] { return hog.ask("GET /").status == 200; });
    }

    void aFloodIsRefusedWhileOthersAreServed()
    {
        Hall hall({.burst = 5, .requestsPerSecond = 0});
        Phone flooder(hall.port());
        for (int request = 0; request < 5; ++request)
            QCOMPARE(flooder.ask("GET /").status, 200);
        QCOMPARE(flooder.exchange({}).status, 429);
        QCOMPARE(Phone(hall.port()).join(hall.code(), "Ana"), "");
    }

    void aPhoneThatNeverReadsIsDropped()
    {
        Hall hall({.unsentBytes = 1000});
        Phone phone(hall.port());
        phone.join(hall.code(), "Ana");
        phone.hangUp();
        waitUntil([&] { return !hall.room.isPresent(1); });
        const auto deaf = phone.dial();
        deaf->setReadBufferSize(1);
        deaf->write(phone.written("GET /stream"));
        waitUntil([&] { return hall.room.isPresent(1); });
        for (int change = 0; hall.room.isPresent(1); ++change) {
            QVERIFY(change < 100'000);
            hall.room.rename(1, QString(70, QChar(0x4E00 + change % 2)));
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }

    void aPhoneThatFallsSilentIsAway()
    {
        Hall hall;
        Phone silent(hall.port());
        Phone awake(hall.port());
        silent.join(hall.code(), "Ana");
        awake.join(hall.code(), "Beto");
        for (int beat = 0; beat < 3; ++beat) {
            QVERIFY(hall.room.isPresent(1));
            hall.room.beat();
            QCOMPARE(awake.ask("POST /here").status, 200);
        }
        waitUntil([&] { return !hall.room.isPresent(1); });
        QVERIFY(hall.room.isPresent(2));
    }

    void aPortInUseIsNamedAndAnotherCanBeTaken()
    {
        const Hall first;
        Hall second;
        second.room.close();
        second.room.setListening(QHostAddress::LocalHost, first.port());
        QCOMPARE(errorOf([&] { second.room.open(); }),
                 QString("Port %1 is in use by another program.").arg(first.port()));
        second.room.open(true);
        QVERIFY(second.port() != first.port());
    }

    void theLikeliestAddressComesFirst()
    {
        const QList<NetworkAddress> found{{QHostAddress("172.17.0.1"), "docker0"},
                                          {QHostAddress("203.0.113.9"), "eth1"},
                                          {QHostAddress("10.0.0.7"), "eth0"},
                                          {QHostAddress("192.168.1.5"), "wlan0", true}};
        QCOMPARE(likeliestFirst(found),
                 (QList{found[3].address, found[2].address, found[1].address, found[0].address}));
    }
};

SOBREMESA_SUITE(RoomTest)

} // namespace sobremesa::test

#include "room_test.moc"
