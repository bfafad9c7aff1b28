#pragma once

#include "ui/common/preferences.h"

#include <QHash>

class QMediaDevices;
class QSoundEffect;

namespace sobremesa {

/// Each is the file of that name, in lower case, in resources/sounds.
enum class Sound : std::uint8_t {
    Tap,
    Refuse,
    Guess,
    Loss,
    Win,
    Lose,
    Dice,
    Hop,
    Salary,
    Pay,
    Deal,
    Card,
    Knock,
    Step,
    Beacon,
    Explosion,
    Shot,
    Hit,
    Defeat,
    Warning,
    Hurt,
    Item,
    Power,
};

/// Plays sounds where there is a device to play them on, and otherwise does nothing at all.
class SoundBoard : public QObject
{
    Q_OBJECT

public:
    explicit SoundBoard(Preferences &preferences);

    static QString fileOf(Sound sound);

    /// Finds the device and loads the sounds. Until it is called, all is silent.
    void open();

    void play(Sound sound);

    /// A loop from resources/music, or none.
    void playMusic(const QString &name);

    [[nodiscard]] bool isMuted() const;
    void setMuted(bool muted);
    [[nodiscard]] int effectsPercent() const;
    void setEffectsPercent(int percent);
    [[nodiscard]] int musicPercent() const;
    void setMusicPercent(int percent);

signals:
    /// With or without a device, but not when muted.
    void played(sobremesa::Sound sound);

private:
    void loadForDevice();
    void updateMusic();
    QSoundEffect *newEffect(const QString &file);

    Preferences &m_preferences;
    QMediaDevices *m_devices = nullptr;
    QByteArray m_deviceId;
    /// Taken in turn, so that quick repeats overlap. Empty with no device.
    QHash<int, QList<QSoundEffect *>> m_voices;
    QString m_musicName;
    QSoundEffect *m_music = nullptr;
};

} // namespace sobremesa
