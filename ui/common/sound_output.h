#pragma once

#include <QObject>

#include <memory>

namespace sobremesa {

/// One playing of one file. Deleting it silences it.
class Voice : public QObject
{
    Q_OBJECT

public:
    virtual void setVolume(float volume) = 0;

signals:
    /// At the end of the file, or on a failure. Never from within `SoundOutput::start`.
    void ended();
};

/// Where sound comes out. It is used from one thread.
class SoundOutput
{
public:
    virtual ~SoundOutput() = default;

    /// Whether its calls wait for a sound server, and so must be kept off the GUI thread.
    [[nodiscard]] virtual bool needsThread() const = 0;

    /// Turns to the device that is the system's default now, and gives its id: empty for none.
    virtual QByteArray findDevice() = 0;

    /// On the device last found, which must be one.
    virtual std::unique_ptr<Voice> start(const QString &file, float volume, bool loops) = 0;
};

/// Plays with QSoundEffect, and keeps these files ready.
std::unique_ptr<SoundOutput> systemSoundOutput(const QStringList &files);

} // namespace sobremesa
