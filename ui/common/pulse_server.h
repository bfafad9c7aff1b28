#pragma once

#include <QByteArray>

#include <memory>
#include <optional>

namespace sobremesa {

/// Asks PulseAudio, or PipeWire in its place, what Qt 6.4 does not tell. It runs only while it is
/// asked. The library, which Qt Multimedia needs anyway, is found at run time.
class PulseServer
{
public:
    PulseServer();
    ~PulseServer();

    /// Its name, which is Qt's id for the device. Empty if the server has no sink or takes over a
    /// second to answer, and nothing if there is no server.
    std::optional<QByteArray> defaultSink();

private:
    class Connection;
    std::unique_ptr<Connection> m_connection;
};

} // namespace sobremesa
