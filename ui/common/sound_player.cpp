#include "ui/common/sound_player.h"

namespace sobremesa {
namespace {

using namespace std::chrono_literals;

constexpr auto longestDelay = 1s;
/// Copies that start together are only louder, and would clip.
constexpr auto sameMoment = 10ms;
/// A voice whose device is pulled out may never say that it has ended.
constexpr auto longestEffect = 10s;
constexpr auto deviceWatchInterval = 250ms;

} // namespace

bool SoundPlayer::Effect::isLate() const
{
    return Clock::now() - askedAt > longestDelay;
}

SoundPlayer::SoundPlayer(std::unique_ptr<SoundOutput> output) : m_output(std::move(output))
{
    m_deviceWatch.setInterval(deviceWatchInterval);
    connect(&m_deviceWatch, &QTimer::timeout, this, &SoundPlayer::followDevice);
}

SoundPlayer::~SoundPlayer() = default;

void SoundPlayer::play(const Effect &effect)
{
    const auto last = m_lastAskedAt.constFind(effect.file);
    const bool isCopy = last != m_lastAskedAt.cend() && effect.askedAt - *last < sameMoment;
    if (isCopy || effect.volume <= 0 || effect.isLate() || !followDevice())
        return;
    m_lastAskedAt[effect.file] = effect.askedAt;
    if (std::ssize(m_effects) == mostVoices)
        m_effects.erase(m_effects.begin());

    Voice *voice = m_effects.emplace_back(m_output->start(effect.file, effect.volume, false)).get();
    auto *deadline = new QTimer(voice);
    connect(deadline, &QTimer::timeout, voice, &Voice::ended);
    deadline->start(longestEffect);
    connect(voice, &Voice::ended, this, [this, voice] { release(voice); });
}

void SoundPlayer::stopEffects()
{
    m_effects.clear();
}

void SoundPlayer::setMusic(const QString &file, float volume)
{
    if (file != m_musicFile)
        m_music.reset();
    m_musicFile = file;
    m_musicVolume = volume;
    if (file.isEmpty()) {
        m_deviceWatch.stop();
    } else if (m_music) {
        m_music->setVolume(volume);
    } else {
        m_deviceWatch.start();
        followDevice();
    }
}

bool SoundPlayer::followDevice()
{
    const QByteArray device = m_output->findDevice();
    if (device.isEmpty()) {
        m_music.reset();
        return false;
    }
    if (!m_musicFile.isEmpty() && (!m_music || device != m_musicDevice)) {
        m_musicDevice = device;
        m_music = m_output->start(m_musicFile, m_musicVolume, true);
        // A loop ends only by a failure, and the next look at the device starts it again.
        connect(m_music.get(), &Voice::ended, this,
                [this, voice = m_music.get()] { release(voice); });
    }
    return true;
}

/// Called from the voice's own signal, which it must outlive.
void SoundPlayer::release(const Voice *voice)
{
    const auto effect = std::ranges::find(m_effects, voice, &std::unique_ptr<Voice>::get);
    if (effect != m_effects.end()) {
        effect->release()->deleteLater();
        m_effects.erase(effect);
    } else if (m_music.get() == voice) {
        m_music.release()->deleteLater();
    }
}

} // namespace sobremesa
