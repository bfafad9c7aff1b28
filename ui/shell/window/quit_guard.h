#pragma once

#include "ui/shell/window/services.h"

namespace sobremesa {

/// Keeps the window from closing on something that could not be saved, until someone has chosen
/// what becomes of it.
class QuitGuard : public QObject
{
    Q_OBJECT

public:
    QuitGuard(const Services &services, QWidget &window);

    /// If not, it closes the window itself, once all is stored or the question is answered.
    bool mayClose();
    void stopAsking() { m_isSettled = true; }

private:
    void decide(const QString &silence);
    void saveElsewhere();
    void letGo();
    [[nodiscard]] Unsaved atStake() const;

    Services m_services;
    QWidget &m_window;
    bool m_isTrying = false;
    bool m_isSettled = false;
};

} // namespace sobremesa
