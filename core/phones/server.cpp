#include "core/phones/server.h"

#include "core/text/error.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace sobremesa {
namespace {

QByteArray headOf(const Response &response)
{
    QByteArray head = "HTTP/1.1 " + QByteArray::number(response.status) +
                      (response.status < 300 ? " OK" : " Refused") +
                      "\r\nConnection: close"
                      "\r\nContent-Security-Policy: default-src 'none'; script-src 'self';"
                      " style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none';"
                      " form-action 'none'; frame-ancestors 'none'"
                      "\r\nCross-Origin-Resource-Policy: same-origin"
                      "\r\nX-Content-Type-Options: nosniff"
                      "\r\nReferrer-Policy: same-origin"
                      "\r\nCache-Control: ";
    head += response.mayBeCached ? "max-age=3600" : "no-store";
    if (!response.type.isEmpty())
        head += "\r\nContent-Type: " + response.type;
    if (!response.stream)
        head += "\r\nContent-Length: " + QByteArray::number(response.body.size());
    return head + "\r\n" + response.headers + "\r\n";
}

void sendAndClose(QTcpSocket *socket, const Response &response)
{
    socket->write(headOf(response) + response.body);
    socket->flush();
    socket->disconnectFromHost();
}

/// Another name that leads here, or another site's page, is someone reaching in from outside.
bool isFromOurPage(const Request &request, const QTcpSocket &socket)
{
    const QByteArray port = ':' + QByteArray::number(socket.localPort());
    const QHostAddress local = socket.localAddress();
    const QByteArray host = request.host.endsWith(port) ? request.host.chopped(port.size())
                            : socket.localPort() == 80  ? request.host
                                                        : QByteArray();
    if (host != local.toString().toLatin1() && !(local.isLoopback() && host == "localhost"))
        return false;
    return request.origin.isEmpty() ? request.method == "GET"
                                    : request.origin == "http://" + request.host;
}

} // namespace

EventStream::EventStream(QTcpSocket *socket, qint64 mostUnsent)
    : QObject(socket), m_socket(socket), m_mostUnsent(mostUnsent)
{}

void EventStream::send(const QByteArray &event, const QByteArray &data)
{
    if (m_socket->state() != QAbstractSocket::ConnectedState)
        return;
    m_socket->write("event: " + event + "\ndata: " + data + "\n\n");
    m_socket->flush();
    if (m_socket->bytesToWrite() > m_mostUnsent)
        close();
}

void EventStream::close()
{
    m_socket->abort();
}

Server::Server(Handler handler, const ServerLimits &limits)
    : m_handler(std::move(handler)), m_limits(limits)
{
    m_time.start();
    // Or else Qt would listen through the system's proxy, if it has one.
    m_listener.setProxy(QNetworkProxy::NoProxy);
    // A whole class may scan the code at once.
    m_listener.setListenBacklogSize(limits.connections);
    connect(&m_listener, &QTcpServer::newConnection, this, &Server::accept);
}

Server::~Server()
{
    for (QTcpSocket *socket : m_listener.findChildren<QTcpSocket *>())
        socket->disconnect(this);
}

void Server::listen(const QHostAddress &address, quint16 port)
{
    if (m_listener.listen(address, port))
        return;
    switch (m_listener.serverError()) {
    case QAbstractSocket::AddressInUseError:
        throw Error(tr("Port %1 is in use by another program.").arg(port));
    case QAbstractSocket::SocketAddressNotAvailableError:
        throw Error(tr("%1 is not an address of this computer.").arg(address.toString()));
    default:
        throw Error(tr("The system does not let Sobremesa listen on port %1.").arg(port));
    }
}

void Server::accept()
{
    while (QTcpSocket *socket = m_listener.nextPendingConnection()) {
        if (const int status = objectionTo(socket->peerAddress())) {
            socket->write(headOf({.status = status, .headers = "Retry-After: 2\r\n"}));
            socket->flush();
            socket->abort();
            socket->deleteLater();
        } else {
            serve(socket);
        }
    }
}

int Server::objectionTo(const QHostAddress &from)
{
    constexpr int mostRemembered = 4096;
    const qint64 now = m_time.elapsed();
    if (m_visitors.size() > mostRemembered)
        m_visitors.removeIf([](const auto &entry) { return entry.value().connections == 0; });
    const bool isNew = !m_visitors.contains(from);
    Visitor &visitor = m_visitors[from];
    const double earned = static_cast<double>(now - std::exchange(visitor.seenAt, now)) *
                          m_limits.requestsPerSecond / 1000;
    visitor.allowance =
        isNew ? m_limits.burst : std::min<double>(visitor.allowance + earned, m_limits.burst);
    if (visitor.allowance < 1 || visitor.connections >= m_limits.connectionsPerAddress)
        return 429;
    --visitor.allowance;
    return m_connections >= m_limits.connections ? 503 : 0;
}

void Server::serve(QTcpSocket *socket)
{
    ++m_connections;
    ++m_visitors[socket->peerAddress()].connections;
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setReadBufferSize(RequestReader::longestHead + RequestReader::longestBody);
    connect(socket, &QTcpSocket::disconnected, this, [this, socket, from = socket->peerAddress()] {
        socket->disconnect(this);
        --m_connections;
        --m_visitors[from].connections;
        socket->deleteLater();
    });
    // It covers taking the answer too.
    auto *deadline = new QTimer(socket);
    deadline->setSingleShot(true);
    connect(deadline, &QTimer::timeout, socket, &QTcpSocket::abort);
    deadline->start(m_limits.timeToSend);

    auto reader = std::make_shared<RequestReader>();
    connect(socket, &QTcpSocket::readyRead, this, [this, socket, deadline, reader]() mutable {
        if (!reader) {
            socket->abort(); // Nothing may follow a request.
            return;
        }
        const RequestReader::Progress progress = reader->take(socket->readAll());
        if (std::holds_alternative<RequestReader::Unfinished>(progress))
            return;
        reader.reset();
        if (const auto *request = std::get_if<Request>(&progress))
            answer(socket, *request, deadline);
        else
            sendAndClose(socket, {std::get<RequestReader::Refused>(progress).status});
    });
}

void Server::answer(QTcpSocket *socket, const Request &request, QTimer *deadline)
{
    const Response response =
        isFromOurPage(request, *socket) ? m_handler(request, socket->peerAddress()) : Response{403};
    if (!response.stream) {
        sendAndClose(socket, response);
        return;
    }
    deadline->stop();
    // Or else the system would take megabytes for a phone that never reads.
    socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, 64 * 1024);
    socket->write(headOf(response) + "retry: 1000\n\n");
    response.stream(new EventStream(socket, m_limits.unsentBytes));
}

} // namespace sobremesa
