#pragma once

#include "core/phones/request.h"

#include <QElapsedTimer>
#include <QHash>
#include <QHostAddress>
#include <QTcpServer>
#include <QTimer>

#include <functional>

class QTcpSocket;

namespace sobremesa {

/// A phone's open stream of events. It is destroyed when either end closes it.
class EventStream : public QObject
{
    Q_OBJECT

public:
    EventStream(QTcpSocket *socket, qint64 mostUnsent);

    /// `data` is one line. A phone that has stopped reading is dropped.
    void send(const QByteArray &event, const QByteArray &data);
    void close();

private:
    QTcpSocket *m_socket;
    qint64 m_mostUnsent;
};

struct Response {
    int status = 200;
    QByteArray type;
    QByteArray body;
    QByteArray headers; ///< Whole lines.
    bool mayBeCached = false;
    /// Keeps the connection open, in place of a body.
    std::function<void(EventStream *)> stream;
};

struct ServerLimits {
    int connections = 400;
    int connectionsPerAddress = 24;
    /// For each address: so many requests at once, and then so many a second.
    int burst = 300;
    int requestsPerSecond = 50;
    std::chrono::milliseconds timeToSend{10'000};
    qint64 unsentBytes = 256 * 1024;
};

/// HTTP for a room of phones, with the guards that need to know nothing of rooms. It takes one
/// request on each connection.
class Server : public QObject
{
    Q_OBJECT

public:
    using Handler = std::function<Response(const Request &, const QHostAddress &from)>;

    Server(Handler handler, const ServerLimits &limits);
    ~Server() override;
    Q_DISABLE_COPY_MOVE(Server)

    /// Throws Error.
    void listen(const QHostAddress &address, quint16 port);
    [[nodiscard]] quint16 port() const { return m_listener.serverPort(); }

private:
    struct Visitor {
        int connections = 0;
        double allowance = 0;
        qint64 seenAt = 0;
    };

    void accept();
    /// The status that refuses one more connection from there, or 0.
    int objectionTo(const QHostAddress &from);
    void serve(QTcpSocket *socket);
    void answer(QTcpSocket *socket, const Request &request, QTimer *deadline);

    Handler m_handler;
    ServerLimits m_limits;
    QTcpServer m_listener;
    QHash<QHostAddress, Visitor> m_visitors;
    QElapsedTimer m_time;
    int m_connections = 0;
};

} // namespace sobremesa
