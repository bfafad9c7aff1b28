#include "ui/common/sound_output.h"

#include "ui/common/pulse_server.h"

#include <QAudioDevice>
#include <QFileInfo>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QTimer>

namespace sobremesa {
namespace {

/// With PulseAudio, Qt 6.4 waits for the server at the start of each sound, feeds it from the
/// caller's thread, and never learns that the default device has changed. The other backends
/// belong on the main thread: Windows' for COM, and Qt 6.11's because it moves its mixer there.
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0) && !defined(Q_OS_WIN)
constexpr bool hasOldPulseBackend = true;
#else
constexpr bool hasOldPulseBackend = false;
#endif

/// Newer Qt mixes all of a device's effects into one stream, on a thread of its own.
constexpr bool hasMixer = QT_VERSION >= QT_VERSION_CHECK(6, 10, 0);

/// From the start of an effect to the middle of the silence that it ends in.
std::chrono::milliseconds timeToStop(const QString &file)
{
    constexpr int bytesPerSecond = 2 * 44'100;
    constexpr int halfTheSilence = 200;
    return std::chrono::milliseconds(QFileInfo(file).size() * 1000 / bytesPerSecond -
                                     halfTheSilence);
}

QUrl urlOfResource(const QString &file)
{
    return {"qrc" + file};
}

/// Each has a QSoundEffect of its own. In Qt 6.4, one that is played again cuts itself off, asks
/// PulseAudio for a smaller buffer every time, and stays on the device that it was made for.
class EffectVoice : public Voice
{
public:
    EffectVoice(const QAudioDevice &device, const QString &file, float volume, bool loops)
        : m_effect(device)
    {
        const auto endIf = [this](bool hasEnded) {
            if (hasEnded)
                QMetaObject::invokeMethod(this, &Voice::ended, Qt::QueuedConnection);
        };
        connect(&m_effect, &QSoundEffect::playingChanged, this,
                [this, endIf] { endIf(!m_effect.isPlaying()); });
        connect(&m_effect, &QSoundEffect::statusChanged, this,
                [this, endIf] { endIf(m_effect.status() == QSoundEffect::Error); });
        // When a sound reaches its end, the mixer may free it on the wrong thread, and the program
        // then spins or crashes. One that is stopped is freed safely.
        if (hasMixer && !loops) {
            m_stop.setTimerType(Qt::PreciseTimer);
            m_stop.setInterval(timeToStop(file));
            m_stop.setSingleShot(true);
            m_stop.callOnTimeout(&m_effect, &QSoundEffect::stop);
            connect(&m_effect, &QSoundEffect::playingChanged, &m_stop, qOverload<>(&QTimer::start));
        }
        m_effect.setVolume(volume);
        m_effect.setLoopCount(loops || hasMixer ? QSoundEffect::Infinite : 1);
        m_effect.setSource(urlOfResource(file));
        m_effect.play();
    }

    ~EffectVoice() override { m_effect.disconnect(this); }

    void setVolume(float volume) override { m_effect.setVolume(volume); }

private:
    QTimer m_stop;
    QSoundEffect m_effect;
};

class SystemOutput : public SoundOutput
{
public:
    explicit SystemOutput(QStringList files) : m_files(std::move(files)) {}

    [[nodiscard]] bool needsThread() const override { return hasOldPulseBackend; }

    QByteArray findDevice() override
    {
        if (hasOldPulseBackend)
            turnTo(serversDefault());
        else if (!m_devices)
            followSignals();
        return m_device.id();
    }

    std::unique_ptr<Voice> start(const QString &file, float volume, bool loops) override
    {
        return std::make_unique<EffectVoice>(m_device, file, volume, loops);
    }

private:
    /// On Windows the list of devices is slow to make, so it is read only when it changes.
    void followSignals()
    {
        m_devices = std::make_unique<QMediaDevices>();
        const auto look = [this] { turnTo(QMediaDevices::defaultAudioOutput()); };
        QObject::connect(m_devices.get(), &QMediaDevices::audioOutputsChanged, m_devices.get(),
                         look);
        look();
    }

    QAudioDevice serversDefault()
    {
        const std::optional<QByteArray> sink = m_server.defaultSink();
        if (sink && sink->isEmpty())
            return {};
        for (const QAudioDevice &device : QMediaDevices::audioOutputs()) {
            if (device.id() == sink)
                return device;
        }
        return QMediaDevices::defaultAudioOutput();
    }

    void turnTo(const QAudioDevice &device)
    {
        if (device.id() == m_device.id())
            return;
        m_device = device;
        // Qt keeps a file decoded for as long as any effect has it as its source. With no device,
        // each would warn.
        std::vector<std::unique_ptr<QSoundEffect>> loaded;
        for (const QString &file : device.isNull() ? QStringList() : m_files) {
            loaded.push_back(std::make_unique<QSoundEffect>(device));
            loaded.back()->setSource(urlOfResource(file));
        }
        m_loaded = std::move(loaded);
    }

    const QStringList m_files;
    PulseServer m_server;
    std::unique_ptr<QMediaDevices> m_devices;
    QAudioDevice m_device;
    std::vector<std::unique_ptr<QSoundEffect>> m_loaded;
};

} // namespace

std::unique_ptr<SoundOutput> systemSoundOutput(const QStringList &files)
{
    return std::make_unique<SystemOutput>(files);
}

} // namespace sobremesa
