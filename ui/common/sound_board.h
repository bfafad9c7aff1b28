#pragma once

#include "ui/common/cue.h"
#include "ui/common/preferences.h"
#include "ui/common/released_sounds.h"
#include "ui/common/sound_player.h"

class QThread;

namespace sobremesa {

/// Plays sounds where there is a device to play them on, and otherwise does nothing at all.
/// docs/sound.md says how.
class SoundBoard : public QObject
{
    Q_OBJECT

public:
    explicit SoundBoard(Preferences &preferences);
    ~SoundBoard() override;

    static QString fileOf(Sound sound);

    /// Finds the device and loads the sounds. Until it is called, all is silent; what was
    /// asked for in the second before is played then.
    void open();
    /// The same, on another output than the system's.
    void openOn(std::unique_ptr<SoundOutput> output);

    void playCue(Cue cue);
    void play(Sound sound) { playCue({soundNames[static_cast<int>(sound)]}); }

    /// A loop from resources/music, or none.
    void playMusic(const QString &name);
    /// Unless another has taken its place.
    void stopMusic(const QString &name);
    [[nodiscard]] QString music() const { return m_musicName; }

    [[nodiscard]] bool isMuted() const;
    void setMuted(bool muted);
    [[nodiscard]] int effectsPercent() const;
    void setEffectsPercent(int percent);
    [[nodiscard]] int musicPercent() const;
    void setMusicPercent(int percent);

signals:
    /// With or without a device, but not when muted.
    void cued(const QString &name);
    /// The same, of a sound that has a released name.
    void played(sobremesa::Sound sound);

private:
    void updateMusic();
    template <typename Work>
    void tellPlayer(const Work &work);

    Preferences &m_preferences;
    QString m_musicName;
    QList<SoundPlayer::Effect> m_beforeOpening;
    SoundPlayer *m_player = nullptr;
    std::unique_ptr<QThread> m_thread;
};

} // namespace sobremesa
