#include "ui/common/sound_board.h"

#include <QThread>

#include <array>
#include <utility>

namespace sobremesa {
namespace {

constexpr std::array soundNames{"tap",    "refuse",  "guess",  "loss",      "win",  "lose",
                                "dice",   "hop",     "salary", "pay",       "deal", "card",
                                "knock",  "step",    "beacon", "explosion", "shot", "hit",
                                "defeat", "warning", "hurt",   "item",      "power"};
static_assert(soundNames.size() == static_cast<std::size_t>(Sound::Power) + 1);

constexpr std::chrono::seconds longestClosing{2};

float volumeOf(int percent)
{
    return static_cast<float>(percent) / 100;
}

} // namespace

SoundBoard::SoundBoard(Preferences &preferences) : m_preferences(preferences) {}

SoundBoard::~SoundBoard()
{
    if (!m_thread)
        return;
    m_thread->quit();
    // A thread that is stuck in a call to the sound server can only be left behind.
    if (!m_thread->wait(QDeadlineTimer(longestClosing)))
        std::ignore = m_thread.release();
}

QString SoundBoard::fileOf(Sound sound)
{
    return QString(":/sounds/%1.wav").arg(soundNames[static_cast<int>(sound)]);
}

template <typename Work>
void SoundBoard::tellPlayer(Work work)
{
    if (m_player != nullptr)
        QMetaObject::invokeMethod(m_player, [player = m_player, work] { work(*player); });
}

void SoundBoard::open()
{
    QStringList files;
    for (int sound = 0; sound < std::ssize(soundNames); ++sound)
        files.append(fileOf(static_cast<Sound>(sound)));
    openOn(systemSoundOutput(files));
}

void SoundBoard::openOn(std::unique_ptr<SoundOutput> output)
{
    if (m_player != nullptr)
        return;
    const bool needsThread = output->needsThread();
    m_player = new SoundPlayer(std::move(output));
    if (needsThread) {
        m_thread = std::make_unique<QThread>();
        m_thread->setObjectName("sound");
        m_player->moveToThread(m_thread.get());
        connect(m_thread.get(), &QThread::finished, m_player, &QObject::deleteLater);
        m_thread->start();
    } else {
        m_player->setParent(this);
    }
    tellPlayer([early = std::exchange(m_beforeOpening, {})](SoundPlayer &player) {
        player.followDevice();
        for (const SoundPlayer::Effect &effect : early)
            player.play(effect);
    });
    updateMusic();
}

void SoundBoard::play(Sound sound)
{
    if (isMuted())
        return;
    emit played(sound);
    const SoundPlayer::Effect effect{fileOf(sound), volumeOf(effectsPercent())};
    if (m_player == nullptr) {
        m_beforeOpening.append(effect);
        if (m_beforeOpening.size() > SoundPlayer::mostVoices)
            m_beforeOpening.removeFirst();
    }
    tellPlayer([effect](SoundPlayer &player) { player.play(effect); });
}

void SoundBoard::playMusic(const QString &name)
{
    if (std::exchange(m_musicName, name) != name)
        updateMusic();
}

void SoundBoard::updateMusic()
{
    const bool isSilent = m_musicName.isEmpty() || isMuted() || musicPercent() == 0;
    const QString file = isSilent ? QString() : ":/music/" + m_musicName + ".wav";
    const float volume = volumeOf(musicPercent());
    tellPlayer([file, volume](SoundPlayer &player) { player.setMusic(file, volume); });
}

bool SoundBoard::isMuted() const
{
    return m_preferences.value("muted").toBool();
}

void SoundBoard::setMuted(bool muted)
{
    m_preferences.setValue("muted", muted);
    updateMusic();
    if (muted) {
        m_beforeOpening.clear();
        tellPlayer([](SoundPlayer &player) { player.stopEffects(); });
    }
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
