#pragma once

#include <QJsonObject>
#include <QTcpSocket>

#include <functional>

namespace sobremesa::test {

/// Runs the event loop until it is so. Throws Error if that takes a minute.
void waitUntil(const std::function<bool()> &isSo);

struct Reply {
    int status = 0; ///< None, if the connection was cut.
    QByteArray head;
    QByteArray body;

    [[nodiscard]] QJsonObject json() const;
};

/// A phone with no browser. Each has a loopback address of its own, as each would on a network.
class Phone
{
public:
    explicit Phone(quint16 port, QByteArray language = "en");

    [[nodiscard]] std::unique_ptr<QTcpSocket> dial() const;
    Reply exchange(const QByteArray &bytes);
    /// As the page would write it. `headers` take the place of its Host and Origin.
    [[nodiscard]] QByteArray written(const QByteArray &route, const QJsonObject &body = {},
                                     const QByteArray &headers = {}) const;
    Reply ask(const QByteArray &route, const QJsonObject &body = {})
    {
        return exchange(written(route, body));
    }

    /// Why it was refused, or else nothing, and then it listens.
    QString join(const QString &code, const QString &name, const QString &action = "name");
    /// Opens the stream, and waits for the first sheet.
    void listen();
    void hangUp() { m_stream.reset(); }
    [[nodiscard]] bool isListening() const;

    /// With the number of the sheet that it has. Returns the refusal.
    QString act(const QString &action, const QString &value = {});
    [[nodiscard]] const QJsonObject &sheet() const { return m_sheet; }
    [[nodiscard]] QString text(const char *key) const { return m_sheet[key].toString(); }
    /// Of all that can be tapped on the sheet.
    [[nodiscard]] QStringList actions() const;

    QByteArray token;
    /// Every byte that it has been sent.
    QByteArray heard;
    int sheets = 0;

private:
    void readEvents();

    quint16 m_port;
    QByteArray m_language;
    QHostAddress m_address;
    std::unique_ptr<QTcpSocket> m_stream;
    QByteArray m_unread;
    QJsonObject m_sheet;
};

} // namespace sobremesa::test
