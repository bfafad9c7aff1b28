#pragma once

#include "ui/minesquad/pad/pad_input.h"
#include "ui/minesquad/pad/sdl_library.h"

#include <QObject>
#include <QPoint>

#include <map>
#include <set>

namespace sobremesa::minesquad {

/// Whose names the buttons have.
enum class PadFamily : std::uint8_t { Xbox, PlayStation, Nintendo };

/// The gamepads that are plugged in, all heard as one, with the stick and the triggers as buttons.
/// Without SDL there are none.
class PadDevices : public QObject
{
    Q_OBJECT

public:
    PadDevices();
    ~PadDevices() override;
    Q_DISABLE_COPY_MOVE(PadDevices)

    [[nodiscard]] bool works() const { return m_works; }
    [[nodiscard]] bool isEmpty() const;
    /// Emits all that has happened since the last time.
    void poll();

    // These two are of the one last used.
    [[nodiscard]] PadFamily family() const;
    void rumble(qreal strength, int milliseconds);

signals:
    void plugged();
    /// After the release of all that it held.
    void unplugged();
    void changed(sobremesa::minesquad::PadInput input, bool isDown);

private:
    struct Pad {
        SdlLibrary::Controller *controller = nullptr;
        /// What SDL does not know may be a laptop's tilt sensor, so it waits for a button.
        bool isAwake = false;
        QPoint stick;
        std::optional<PadInput> leaning;
        std::set<PadInput> down;
    };

    void open(int index);
    void wake(Pad &pad);
    void close(int id);
    void take(const SdlLibrary::Event &event, Pad &pad);
    void lean(Pad &pad);
    void set(Pad &pad, PadInput input, bool isDown);

    SdlLibrary m_sdl;
    bool m_works = false;
    std::map<int, Pad> m_pads; ///< By id.
    SdlLibrary::Controller *m_latest = nullptr;
};

} // namespace sobremesa::minesquad
