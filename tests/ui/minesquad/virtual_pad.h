#pragma once

#include "ui/minesquad/pad/pad_input.h"

#include <QList>

#include <memory>

namespace sobremesa::test {

/// One of SDL's own virtual controllers, plugged in while it lives. Mine Squad must be in sight.
class VirtualPad
{
public:
    enum class Make : std::uint8_t { Xbox, PlayStation, Unknown };

    /// Whether SDL's headers were there to build it with.
    static bool canBe();

    explicit VirtualPad(Make make = Make::Xbox);
    ~VirtualPad();
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void hold(minesquad::PadInput input, bool isDown = true);
    void press(minesquad::PadInput input);
    /// From -1 to 1.
    void lean(qreal across, qreal down);

    /// The strength of each, of 65,535.
    QList<int> rumbles;

private:
    struct Device;
    std::unique_ptr<Device> m_device;
};

} // namespace sobremesa::test
