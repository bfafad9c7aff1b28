// A contest of 60 phones. The window is another process of this program, so that its memory and its
// stalls are its own.
#include "app/window/cabinet.h"
#include "tests/bench/process.h"
#include "tests/bench/timing.h"
#include "tests/support/phone.h"
#include "ui/common/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QSocketNotifier>
#include <QTemporaryDir>
#include <QUrl>

#include <ctime>
#include <iostream>
#include <thread>

namespace sobremesa::bench {
namespace {

using test::Phone;
using test::waitUntil;
using Sockets = std::vector<std::unique_ptr<QTcpSocket>>;

constexpr int phoneCount = 60;

void say(const QString &line)
{
    std::cout << line.toStdString() << '\n' << std::flush;
}

/// Answers each order with its longest stall since the last, the memory that it has gained,
/// and its processor time.
int runTable()
{
    applyTheme();
    Language language;
    const QTemporaryDir data;
    Cabinet cabinet(DataFolder(data.path()), language);
    cabinet.window.resize(1920, 1080);
    cabinet.window.show();
    cabinet.window.showGame("muertos");
    cabinet.store.waitUntilIdle();
    QApplication::processEvents();
    const double withNoRoom = residentMiB();
    cabinet.room.setListening(QHostAddress::LocalHost, 0);
    cabinet.room.open();
    cabinet.window.gather("muertos", phoneCount);
    say(cabinet.room.url());

    double stall = 0;
    double last = clockMilliseconds();
    QTimer pulse;
    pulse.callOnTimeout([&] {
        const double before = std::exchange(last, clockMilliseconds());
        stall = std::max(stall, last - before);
    });
    const QSocketNotifier orders(0, QSocketNotifier::Read);
    QObject::connect(&orders, &QSocketNotifier::activated, [&] {
        std::string order;
        if (!std::getline(std::cin, order))
            QApplication::exit();
        if (order == "watch") {
            last = clockMilliseconds();
            pulse.start(1);
        }
        for (auto *button : cabinet.window.findChildren<QAbstractButton *>()) {
            if (order == "next" && button->isVisible() &&
                QStringList{"nextRound", "again"}.contains(button->objectName()))
                button->click();
        }
        say(QString("%1 %2 %3")
                .arg(order == "next" ? stall : std::exchange(stall, 0))
                .arg(residentMiB() - withNoRoom)
                .arg(1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC));
    });
    return QApplication::exec();
}

/// The baseline: any POST pushes that sheet to every stream.
int runBarePush(const QByteArray &sheet)
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    say("http://127.0.0.1:" + QString::number(server.serverPort()));
    QList<QTcpSocket *> streams;
    const auto serve = [&, event = "event: sheet\ndata: " + sheet + "\n\n"](QTcpSocket *socket) {
        const bool isPush = socket->readAll().startsWith("POST");
        if (!isPush)
            streams.append(socket);
        for (QTcpSocket *stream : isPush ? streams : QList{socket}) {
            stream->write(event);
            stream->flush();
        }
        if (isPush)
            socket->disconnectFromHost();
    };
    QObject::connect(&server, &QTcpServer::newConnection, [&] {
        while (QTcpSocket *socket = server.nextPendingConnection()) {
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            QObject::connect(socket, &QTcpSocket::readyRead, [&, socket] { serve(socket); });
        }
    });
    return QApplication::exec();
}

/// One of the two above, and the phones that talk to it.
struct Venue {
    struct Figures {
        double stall;
        double mebibytes;
        double processor;
    };

    QProcess process;
    QUrl url;
    std::vector<std::unique_ptr<Phone>> phones;

    explicit Venue(const QStringList &arguments)
    {
        process.start(QApplication::applicationFilePath(), arguments);
        url = QUrl(readLine());
        while (phones.size() < phoneCount)
            phones.push_back(std::make_unique<Phone>(url.port()));
    }
    ~Venue()
    {
        process.kill();
        process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Venue)

    QString readLine()
    {
        waitUntil([this] { return process.canReadLine(); });
        return process.readLine().trimmed();
    }

    Figures order(const QByteArray &word)
    {
        process.write(word + '\n');
        const QStringList said = readLine().split(u' ');
        return {said[0].toDouble(), said[1].toDouble(), said[2].toDouble()};
    }

    /// Until the first `hearers` phones, from that one on, have a new sheet.
    void guess(int phone, int hearers)
    {
        const auto heard = [&] {
            int sheets = 0;
            for (int index = 0; index < hearers; ++index)
                sheets += phones[(phone + index) % phoneCount]->sheets;
            return sheets;
        };
        const int wanted = heard() + hearers;
        if (const QString refusal = phones[phone]->act("code", "1111"); refusal.size() > 1)
            qFatal("A guess was refused: %s", qPrintable(refusal));
        waitUntil([&] { return heard() >= wanted; });
    }

    /// Each guess goes out as soon as the one before has been answered.
    void playRounds(int rounds, Timings &anyMove, Timings &lastMove, QByteArray &lastSheet)
    {
        constexpr int guesses = 7 * phoneCount;
        for (int round = 0; round < rounds; ++round) {
            waitUntil([this] {
                return std::ranges::all_of(
                    phones, [](const auto &phone) { return phone->text("mood") == "turn"; });
            });
            for (int move = 0; move < guesses - 1; ++move)
                anyMove.measure([&] { guess(move % phoneCount, 1); });
            lastMove.measure([&] { guess(phoneCount - 1, phoneCount); });
            lastSheet = QJsonDocument(phones.front()->sheet()).toJson(QJsonDocument::Compact);
            order("next");
        }
    }
};

/// One address floods, one never finishes its requests, and one never reads its answers.
void makeTrouble(const std::stop_token &stop, quint16 port, int &requests)
{
    const QEventLoop givesThisThreadTimers;
    Phone flooder(port);
    const Phone staller(port);
    Sockets held;
    for (int index = 0; index < 20; ++index) {
        held.push_back(staller.dial());
        held.back()->setReadBufferSize(1);
        held.back()->write(index % 2 == 0 ? "GET / HT" : staller.written("GET /page.js"));
    }
    for (; !stop.stop_requested(); ++requests)
        flooder.ask("GET /page.css");
}

void report(const char *name, const Timings &moves, const Venue::Figures &figures)
{
    std::printf("%s: any move, median %.2f ms, 99th percentile %.2f ms; longest stall %.1f ms\n",
                name, moves.median(), moves.percentile(99), figures.stall);
}

void crowd(Venue &table)
{
    Sockets sockets;
    const double start = clockMilliseconds();
    while (sockets.size() < std::size_t{9} * phoneCount) {
        sockets.push_back(Phone(table.url.port()).dial());
        QApplication::processEvents();
    }
    const auto pastTheLimit = std::ssize(sockets) + phoneCount - ServerLimits().connections;
    waitUntil([&] {
        return std::ranges::count(sockets, QAbstractSocket::UnconnectedState,
                                  [](const auto &socket) { return socket->state(); }) >=
               pastTheLimit;
    });
    std::printf("600 connections: the %d past the limit were refused within %.0f ms of the first\n",
                static_cast<int>(pastTheLimit), clockMilliseconds() - start);
}

void measurePhones()
{
    Venue table({"table"});
    for (int index = 0; index < phoneCount; ++index)
        table.phones[index]->join(table.url.fragment(), "Player " + QString::number(index + 1));
    QEventLoop rest;
    const auto restFor = [&](int seconds) {
        QTimer::singleShot(seconds * 1000, &rest, &QEventLoop::quit);
        rest.exec();
        return table.order("report");
    };
    const Venue::Figures seated = restFor(2);
    std::printf(
        "the room, 60 phones and their contest add %.1f MiB; at rest for 10 s, %.1f ms of CPU\n",
        seated.mebibytes, restFor(10).processor - seated.processor);

    Timings anyMove;
    Timings lastMove;
    QByteArray sheet;
    table.order("watch");
    table.playRounds(9, anyMove, lastMove, sheet);
    report("flat out", anyMove, table.order("report"));

    Timings troubled;
    Timings unused;
    int requests = 0;
    {
        const std::jthread trouble(makeTrouble, table.url.port(), std::ref(requests));
        table.playRounds(3, troubled, unused, sheet);
    }
    report("with a flood", troubled, table.order("report"));
    std::printf("the flood had %d requests\n", requests);
    crowd(table);

    Venue bare({"bare", sheet});
    for (const auto &phone : bare.phones)
        phone->listen();
    Timings push;
    for (int run = 0; run < 15; ++run)
        push.measure([&] { bare.guess(0, phoneCount); });
    std::printf("a move that changes every view: %.2f ms; a bare push: %.2f ms; ratio %.1f\n",
                lastMove.median(), push.median(), lastMove.median() / push.median());
}

} // namespace
} // namespace sobremesa::bench

int main(int argc, char **argv)
{
    using namespace sobremesa::bench;
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() > 1)
        return arguments[1] == "table" ? runTable() : runBarePush(arguments.value(2).toUtf8());
    measurePhones();
}
