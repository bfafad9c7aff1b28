#pragma once

#include "app/window/cabinet.h"

namespace sobremesa {

/// Makes a clean exit of each way in which the program can be ended without being asked: SIGTERM,
/// SIGINT and SIGHUP, logging out, and the loss of the display. There may be one at a time.
class Endings : public QObject
{
public:
    explicit Endings(Cabinet &cabinet);
    ~Endings() override;
    Q_DISABLE_COPY_MOVE(Endings)

private:
    void watchSignals();
};

} // namespace sobremesa
