#include "core/text/files.h"
#include "tests/support/suite.h"
#include "ui/common/sound_board.h"

#include <QMutex>
#include <QPointer>
#include <QSemaphore>
#include <QThread>

namespace sobremesa::test {
namespace {

using namespace std::chrono_literals;

/// What is sounding, as "tap 80 on speakers". A test may read it from any thread.
class Room
{
public:
    QStringList sounding() const
    {
        const QMutexLocker lock(&m_mutex);
        QStringList lines;
        for (const PretendVoice *voice : m_voices)
            lines.append(
                QString("%1 %2 on %3").arg(voice->name).arg(voice->percent).arg(voice->device));
        return lines;
    }

    Voice *voice(int index) const
    {
        const QMutexLocker lock(&m_mutex);
        return m_voices.at(index);
    }

    void setDefault(const QString &device)
    {
        const QMutexLocker lock(&m_mutex);
        m_default = device;
    }

    std::unique_ptr<SoundOutput> output() { return std::make_unique<PretendOutput>(*this); }

    bool isSlow = false;
    /// Called as a sound server would be.
    std::function<void()> server = [] {};

private:
    struct PretendVoice : Voice {
        PretendVoice(Room &room, QString name, QString device, float volume)
            : room(room),
              name(std::move(name)),
              device(std::move(device)),
              percent(qRound(volume * 100))
        {
            const QMutexLocker lock(&room.m_mutex);
            room.m_voices.append(this);
        }

        ~PretendVoice() override
        {
            const QMutexLocker lock(&room.m_mutex);
            room.m_voices.removeOne(this);
        }

        void setVolume(float volume) override
        {
            const QMutexLocker lock(&room.m_mutex);
            percent = qRound(volume * 100);
        }

        Room &room;
        QString name;
        QString device;
        int percent;
    };

    struct PretendOutput : SoundOutput {
        explicit PretendOutput(Room &room) : room(room) {}

        [[nodiscard]] bool needsThread() const override { return room.isSlow; }

        QByteArray findDevice() override
        {
            room.server();
            const QMutexLocker lock(&room.m_mutex);
            device = room.m_default;
            return device.toUtf8();
        }

        std::unique_ptr<Voice> start(const QString &file, float volume, bool loops) override
        {
            const QString name = QFileInfo(file).baseName() + (loops ? " looped" : "");
            return std::make_unique<PretendVoice>(room, name, device, volume);
        }

        Room &room;
        QString device;
    };

    mutable QMutex m_mutex;
    QString m_default = "speakers";
    QList<PretendVoice *> m_voices;
};

/// Asked for at a stated moment, in a future that no slow machine reaches.
SoundPlayer::Effect effectAt(const QString &name, std::chrono::milliseconds moment)
{
    static const auto start = SoundPlayer::Clock::now() + 24h;
    return {name, 1, start + moment};
}

void deleteWhatHasEnded()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

class SoundTest : public QObject
{
    Q_OBJECT

private slots:
    void everyEffectEndsInMoreSilenceThanQtDrops()
    {
        constexpr int header = 44;
        constexpr int dropped = 2 * 44'100 * 300 / 1000;
        for (int sound = 0; sound <= static_cast<int>(Sound::Power); ++sound) {
            const QString file = SoundBoard::fileOf(static_cast<Sound>(sound));
            const QByteArray bytes = readFile(file, 1).mid(header);
            QVERIFY2(bytes.size() > dropped && bytes.last(dropped).count('\0') == dropped,
                     qPrintable(file));
        }
    }

    void quickRepeatsDoNotCutEachOtherOff()
    {
        Room room;
        SoundPlayer player(room.output());
        for (int tap = 0; tap < 12; ++tap)
            player.play(effectAt("tap", tap * 30ms));
        QCOMPARE(room.sounding(), QStringList(12, "tap 100 on speakers"));

        const Voice *second = room.voice(1);
        emit room.voice(0)->ended();
        deleteWhatHasEnded();
        QCOMPARE(room.sounding().size(), 11);
        QCOMPARE(room.voice(0), second);
    }

    void copiesAtOneMomentSoundOnce()
    {
        Room room;
        SoundPlayer player(room.output());
        for (const char *name : {"hit", "hurt", "hit"})
            player.play(effectAt(name, 0ms));
        player.play(effectAt("hit", 2ms));
        QCOMPARE(room.sounding(), (QStringList{"hit 100 on speakers", "hurt 100 on speakers"}));
    }

    void theOldestVoiceMakesRoom()
    {
        Room room;
        SoundPlayer player(room.output());
        player.play(effectAt("win", 0ms));
        for (int tap = 0; tap < SoundPlayer::mostVoices; ++tap)
            player.play(effectAt("tap", tap * 30ms));
        QCOMPARE(room.sounding(), QStringList(SoundPlayer::mostVoices, "tap 100 on speakers"));
    }

    void whatWaitedTooLongIsNotPlayed()
    {
        Room room;
        SoundPlayer player(room.output());
        player.play({"tap", 1, SoundPlayer::Clock::now() - 1min});
        QCOMPARE(room.sounding(), QStringList());
    }

    void eachEffectGoesToTheDefaultDevice()
    {
        Room room;
        SoundPlayer player(room.output());
        player.play(effectAt("win", 0ms));
        room.setDefault("television");
        player.play(effectAt("tap", 100ms));
        room.setDefault("");
        player.play(effectAt("hop", 200ms));
        QCOMPARE(room.sounding(), (QStringList{"win 100 on speakers", "tap 100 on television"}));
    }

    void musicFollowsTheDefaultDeviceWithNoEffectPlayed()
    {
        Room room;
        SoundPlayer player(room.output());
        player.setMusic("beach", 0.5);
        QCOMPARE(room.sounding(), QStringList{"beach looped 50 on speakers"});
        room.setDefault("television");
        QTRY_COMPARE(room.sounding(), QStringList{"beach looped 50 on television"});
        room.setDefault("");
        QTRY_COMPARE(room.sounding(), QStringList());
        room.setDefault("speakers");
        QTRY_COMPARE(room.sounding(), QStringList{"beach looped 50 on speakers"});
    }

    void musicGoesOnThroughAChangeOfVolumeAndRestartsAfterAFailure()
    {
        Room room;
        SoundPlayer player(room.output());
        player.setMusic("beach", 0.5);
        const QPointer<Voice> first = room.voice(0);
        player.setMusic("beach", 0.25);
        player.play(effectAt("tap", 0ms));
        player.stopEffects();
        QVERIFY(first);
        QCOMPARE(room.sounding(), QStringList{"beach looped 25 on speakers"});

        emit first->ended();
        deleteWhatHasEnded();
        QVERIFY(!first);
        QTRY_COMPARE(room.sounding(), QStringList{"beach looped 25 on speakers"});
    }

    void nothingRunsAtRest()
    {
        Room room;
        SoundPlayer player(room.output());
        const auto isWatching = [&] {
            return std::ranges::any_of(player.findChildren<QTimer *>(), &QTimer::isActive);
        };
        QVERIFY(!isWatching());
        player.setMusic("beach", 0.5);
        player.play(effectAt("tap", 0ms));
        QVERIFY(isWatching());

        emit room.voice(1)->ended();
        player.setMusic({}, 0.5);
        deleteWhatHasEnded();
        QCOMPARE(room.sounding(), QStringList());
        QVERIFY(!isWatching());
    }

    void theBoardPlaysWhatCameJustBeforeItOpenedAndMuteStopsAll()
    {
        const QTemporaryDir folder;
        Preferences preferences(folder.filePath("settings.ini"));
        Room room;
        SoundBoard board(preferences);
        board.play(Sound::Deal);
        board.playMusic("forest");
        board.openOn(room.output());
        const QString music = "forest looped 50 on speakers";
        QTRY_COMPARE(room.sounding(), (QStringList{"deal 80 on speakers", music}));

        board.setMuted(true);
        board.play(Sound::Tap);
        QTRY_COMPARE(room.sounding(), QStringList());
        board.setMuted(false);
        QTRY_COMPARE(room.sounding(), QStringList{music});
    }

    void theBoardNeverWaitsForASlowServer()
    {
        const QTemporaryDir folder;
        Preferences preferences(folder.filePath("settings.ini"));
        QSemaphore answers;
        std::atomic<bool> wasOnMainThread = false;
        Room room;
        room.isSlow = true;
        room.server = [&] {
            if (QThread::currentThread() == thread())
                wasOnMainThread = true;
            else
                answers.acquire();
        };
        {
            SoundBoard board(preferences);
            board.openOn(room.output());
            board.playMusic("forest");
            board.setMusicPercent(20);
            const QStringList unanswered = room.sounding();
            answers.release(1'000'000);
            QCOMPARE(unanswered, QStringList());
            QTRY_COMPARE(room.sounding(), QStringList{"forest looped 20 on speakers"});
            board.play(Sound::Tap);
            QTRY_COMPARE(room.sounding().size(), 2);
        }
        QVERIFY(!wasOnMainThread);
        QCOMPARE(room.sounding(), QStringList());
    }
};

SOBREMESA_SUITE(SoundTest)

} // namespace sobremesa::test

#include "sound_test.moc"
