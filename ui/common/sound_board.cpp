#include "ui/common/sound_board.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>

#include <array>
#include <utility>

namespace sobremesa {
namespace {

constexpr std::array soundNames{"tap",    "refuse",  "guess",  "loss",      "win",  "lose",
                                "dice",   "hop",     "salary", "pay",       "deal", "card",
                                "knock",  "step",    "beacon", "explosion", "shot", "hit",
                                "defeat", "warning", "hurt",   "item",      "power"};
static_assert(soundNames.size() == static_cast<std::size_t>(Sound::Power) + 1);

constexpr int mostVoices = 3;

float volumeOf(int percent)
{
    return static_cast<float>(percent) / 100;
}

} // namespace

SoundBoard::SoundBoard(Preferences &preferences) : m_preferences(preferences) {}

QString SoundBoard::fileOf(Sound sound)
{
    return QString(":/sounds/%1.wav").arg(soundNames[static_cast<int>(sound)]);
}

void SoundBoard::open()
{
    m_devices = new QMediaDevices(this);
    connect(m_devices, &QMediaDevices::audioOutputsChanged, this, &SoundBoard::loadForDevice);
    loadForDevice();
}

void SoundBoard::loadForDevice()
{
    // With no device, QSoundEffect warns for every object and then claims to play for ever.
    const QByteArray deviceId = QMediaDevices::defaultAudioOutput().id();
    if (deviceId == m_deviceId)
        return;
    m_deviceId = deviceId;
    qDeleteAll(findChildren<QSoundEffect *>());
    m_voices.clear();
    m_music = nullptr;
    for (int sound = 0; !deviceId.isEmpty() && sound < std::ssize(soundNames); ++sound)
        m_voices[sound] = {newEffect(fileOf(static_cast<Sound>(sound)))};
    updateMusic();
}

QSoundEffect *SoundBoard::newEffect(const QString &file)
{
    auto *effect = new QSoundEffect(QMediaDevices::defaultAudioOutput(), this);
    effect->setSource(QUrl("qrc" + file));
    return effect;
}

void SoundBoard::play(Sound sound)
{
    if (isMuted())
        return;
    emit played(sound);
#ifndef Q_OS_WIN
    // With PulseAudio, Qt 6.4 keeps its list of devices fresh but never signals a change.
    // Windows does signal, and there the list is slow to make.
    if (m_devices != nullptr)
        loadForDevice();
#endif
    if (m_voices.isEmpty())
        return;
    QList<QSoundEffect *> &voices = m_voices[static_cast<int>(sound)];
    const bool needsAnother = voices.first()->isPlaying() && voices.size() < mostVoices;
    voices.append(needsAnother ? newEffect(fileOf(sound)) : voices.takeFirst());
    voices.last()->setVolume(volumeOf(effectsPercent()));
    voices.last()->play();
}

void SoundBoard::playMusic(const QString &name)
{
    if (name == m_musicName)
        return;
    m_musicName = name;
    delete std::exchange(m_music, nullptr);
    updateMusic();
}

void SoundBoard::updateMusic()
{
    if (m_voices.isEmpty() || m_musicName.isEmpty() || isMuted() || musicPercent() == 0) {
        delete std::exchange(m_music, nullptr);
        return;
    }
    const bool isNew = m_music == nullptr;
    if (isNew)
        m_music = newEffect(":/music/" + m_musicName + ".wav");
    m_music->setVolume(volumeOf(musicPercent()));
    if (isNew) {
        m_music->setLoopCount(QSoundEffect::Infinite);
        m_music->play();
    }
}

bool SoundBoard::isMuted() const
{
    return m_preferences.value("muted").toBool();
}

void SoundBoard::setMuted(bool muted)
{
    m_preferences.setValue("muted", muted);
    updateMusic();
    for (QSoundEffect *effect : muted ? findChildren<QSoundEffect *>() : QList<QSoundEffect *>())
        effect->stop();
}

int SoundBoard::effectsPercent() const
{
    return std::clamp(m_preferences.value("effects", 80).toInt(), 0, 100);
}

void SoundBoard::setEffectsPercent(int percent)
{
    m_preferences.setValue("effects", percent);
}

int SoundBoard::musicPercent() const
{
    return std::clamp(m_preferences.value("music", 50).toInt(), 0, 100);
}

void SoundBoard::setMusicPercent(int percent)
{
    m_preferences.setValue("music", percent);
    updateMusic();
}

} // namespace sobremesa
