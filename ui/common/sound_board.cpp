#include "ui/common/sound_board.h"

#include <QDir>
#include <QThread>

#include <utility>

namespace sobremesa {
namespace {

constexpr std::chrono::seconds longestClosing{2};

QString fileNamed(std::string_view name)
{
    return QString(":/sounds/%1.wav").arg(QLatin1String(name.data(), std::ssize(name)));
}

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
    return fileNamed(soundNames[static_cast<int>(sound)]);
}

template <typename Work>
void SoundBoard::tellPlayer(const Work &work)
{
    if (m_player != nullptr)
        QMetaObject::invokeMethod(m_player, [player = m_player, work] { work(*player); });
}

void SoundBoard::open()
{
    QStringList files;
    for (const QFileInfo &file : QDir(":/sounds").entryInfoList())
        files.append(file.filePath());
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

void SoundBoard::playCue(Cue cue)
{
    if (isMuted())
        return;
    emit cued(QLatin1String(cue.name.data(), std::ssize(cue.name)));
    if (const auto *known = std::ranges::find(soundNames, cue.name); known != soundNames.end())
        emit played(static_cast<Sound>(known - soundNames.begin()));
    const SoundPlayer::Effect effect{fileNamed(cue.name), volumeOf(effectsPercent())};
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

void SoundBoard::stopMusic(const QString &name)
{
    if (m_musicName == name)
        playMusic({});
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
