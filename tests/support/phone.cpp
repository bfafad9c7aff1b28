#include "tests/support/phone.h"

#include "core/text/error.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTimer>

namespace sobremesa::test {
namespace {

QHostAddress nextLoopbackAddress()
{
    static quint32 last = QHostAddress("127.0.1.0").toIPv4Address();
    last += (last & 0xFFU) == 0xFE ? 3 : 1;
    return QHostAddress(last);
}

void collectActions(const QJsonValue &value, QStringList &found)
{
    if (!value["action"].toString().isEmpty())
        found << value["action"].toString();
    for (const auto &inner : value.toArray())
        collectActions(inner, found);
    for (const auto &inner : value.toObject())
        collectActions(inner, found);
}

} // namespace

void waitUntil(const std::function<bool()> &isSo)
{
    QTimer nudge;
    nudge.start(20);
    for (const QDeadlineTimer deadline(std::chrono::minutes(1)); !isSo();) {
        if (deadline.hasExpired())
            throw Error("What was awaited did not happen.");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QJsonObject Reply::json() const
{
    return QJsonDocument::fromJson(body).object();
}

Phone::Phone(quint16 port, QByteArray language)
    : m_port(port), m_language(std::move(language)), m_address(nextLoopbackAddress())
{}

std::unique_ptr<QTcpSocket> Phone::dial() const
{
    auto socket = std::make_unique<QTcpSocket>();
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->bind(m_address);
    socket->connectToHost(QHostAddress::LocalHost, m_port);
    return socket;
}

Reply Phone::exchange(const QByteArray &bytes)
{
    const auto socket = dial();
    socket->write(bytes);
    QByteArray all;
    waitUntil([&] {
        all += socket->isReadable() ? socket->readAll() : QByteArray();
        return socket->state() == QAbstractSocket::UnconnectedState;
    });
    heard += all;
    const qsizetype gap = all.indexOf("\r\n\r\n");
    return {all.mid(9, 3).toInt(), all.left(gap), all.mid(gap + 4)};
}

QByteArray Phone::written(const QByteArray &route, const QJsonObject &body,
                          const QByteArray &headers) const
{
    const QByteArray host = "127.0.0.1:" + QByteArray::number(m_port);
    const QByteArray json = route.startsWith("POST") ? QJsonDocument(body).toJson() : QByteArray();
    return route + " HTTP/1.1\r\n" +
           (headers.isEmpty() ? "Host: " + host + "\r\nOrigin: http://" + host + "\r\n" : headers) +
           "Accept-Language: " + m_language + "\r\nCookie: a=b; sobremesa_seat=" + token +
           "\r\nContent-Length: " + QByteArray::number(json.size()) + "\r\n\r\n" + json;
}

QString Phone::join(const QString &code, const QString &name, const QString &action)
{
    const Reply reply = ask("POST /join", {{"action", action}, {"value", name}, {"code", code}});
    const QByteArray mark = "sobremesa_seat=";
    if (!reply.head.contains(mark)) {
        m_sheet = reply.json()["sheet"].toObject();
        return reply.json()["refusal"].toString();
    }
    token = reply.head.mid(reply.head.indexOf(mark) + mark.size()).split(';').first();
    listen();
    return {};
}

void Phone::listen()
{
    m_unread.clear();
    m_stream = dial();
    m_stream->write(written("GET /stream"));
    QObject::connect(m_stream.get(), &QTcpSocket::readyRead, [this] { readEvents(); });
    waitUntil([this, before = sheets] { return sheets > before; });
}

bool Phone::isListening() const
{
    return m_stream && m_stream->state() == QAbstractSocket::ConnectedState;
}

void Phone::readEvents()
{
    const QByteArray bytes = m_stream->readAll();
    heard += bytes;
    m_unread += bytes;
    for (qsizetype end = 0; (end = m_unread.indexOf("\n\n")) >= 0; m_unread.remove(0, end + 2)) {
        const QByteArray event = m_unread.first(end);
        if (event.startsWith("event: sheet") || event.startsWith("event: closed")) {
            m_sheet = QJsonDocument::fromJson(event.sliced(event.indexOf('{'))).object();
            ++sheets;
        }
    }
}

QString Phone::act(const QString &action, const QString &value)
{
    const Reply reply =
        ask("POST /act", {{"action", action}, {"value", value}, {"number", m_sheet["number"]}});
    return reply.status == 200 ? reply.json()["refusal"].toString() : QString::number(reply.status);
}

QStringList Phone::actions() const
{
    QStringList found;
    collectActions(m_sheet["parts"], found);
    return found;
}

} // namespace sobremesa::test
