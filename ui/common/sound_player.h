#pragma once

#include "ui/common/sound_output.h"

#include <QHash>
#include <QTimer>

#include <chrono>

namespace sobremesa {

/// Gives each effect a voice, and keeps the music on the default device. With nothing to play it
/// runs no timer.
class SoundPlayer : public QObject
{
    Q_OBJECT

public:
    using Clock = std::chrono::steady_clock;

    struct Effect {
        QString file;
        float volume = 1;
        Clock::time_point askedAt = Clock::now();

        /// It would no longer seem to belong to what caused it.
        [[nodiscard]] bool isLate() const;
    };

    /// Beyond this many effects at once, the oldest makes room.
    static constexpr int mostVoices = 32;

    explicit SoundPlayer(std::unique_ptr<SoundOutput> output);
    ~SoundPlayer() override;

    void play(const Effect &effect);
    void stopEffects();

    /// An empty name for none. The same file goes on from where it is.
    void setMusic(const QString &file, float volume);

    /// Finds the default device and brings the music to it. False if there is none.
    bool followDevice();

private:
    void release(const Voice *voice);

    std::unique_ptr<SoundOutput> m_output;
    /// The oldest first.
    std::vector<std::unique_ptr<Voice>> m_effects;
    QHash<QString, Clock::time_point> m_lastAskedAt;

    QString m_musicFile;
    float m_musicVolume = 0;
    QByteArray m_musicDevice;
    std::unique_ptr<Voice> m_music;
    QTimer m_deviceWatch{this};
};

} // namespace sobremesa
