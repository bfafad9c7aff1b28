#include "ui/common/sound_output.h"

#include "ui/common/pulse_server.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>

namespace sobremesa {
namespace {

/// With PulseAudio, Qt 6.4 waits for the server at the start of each sound, feeds it from the
/// caller's thread, and never learns that the default device has changed. The other backends
/// belong on the main thread: Windows' for COM, and Qt 6.11's crashes on any other.
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0) && !defined(Q_OS_WIN)
constexpr bool hasOldPulseBackend = true;
#else
constexpr bool hasOldPulseBackend = false;
#endif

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
        m_effect.setVolume(volume);
        m_effect.setLoopCount(loops ? QSoundEffect::Infinite : 1);
        m_effect.setSource(urlOfResource(file));
        m_effect.play();
    }

    ~EffectVoice() override { m_effect.disconnect(this); }

    void setVolume(float volume) override { m_effect.setVolume(volume); }

private:
    QSoundEffect m_effect;
};

class SystemOutput : public SoundOutput
{
public:
    explicit SystemOutput(QStringList files) : m_files(std::move(files)) {}

    [[nodiscard]] bool needsThread() const override { return hasOldPulseBackend; }

    QByteArray findDevice() override
    {
        const QAudioDevice device = hasOldPulseBackend ? serversDefault() : signalledDefault();
        // With no device, QSoundEffect warns for every object and then claims to play for ever.
        if (!device.isNull() && device.id() != m_device.id())
            loadFor(device);
        m_device = device;
        return device.id();
    }

    std::unique_ptr<Voice> start(const QString &file, float volume, bool loops) override
    {
        return std::make_unique<EffectVoice>(m_device, file, volume, loops);
    }

private:
    /// On Windows the list of devices is slow to make, so it is read only when it changes.
    QAudioDevice signalledDefault()
    {
        if (!m_devices) {
            m_devices = std::make_unique<QMediaDevices>();
            const auto look = [this] { m_signalled = QMediaDevices::defaultAudioOutput(); };
            QObject::connect(m_devices.get(), &QMediaDevices::audioOutputsChanged, m_devices.get(),
                             look);
            look();
        }
        return m_signalled;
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

    /// Qt keeps a file decoded for as long as any effect has it as its source.
    void loadFor(const QAudioDevice &device)
    {
        std::vector<std::unique_ptr<QSoundEffect>> loaded;
        for (const QString &file : m_files) {
            loaded.push_back(std::make_unique<QSoundEffect>(device));
            loaded.back()->setSource(urlOfResource(file));
        }
        m_loaded = std::move(loaded);
    }

    const QStringList m_files;
    PulseServer m_server;
    QAudioDevice m_signalled;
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
