#pragma once

#include "core/match/client.h"
#include "core/match/driver.h"

namespace sobremesa {

/// A screen that people share. Its client is an onlooker's, and a seat's only while it sits there.
class Screen : public QObject
{
    Q_OBJECT

public:
    /// One that only watches makes no move, and its driver never runs.
    Screen(AnyHost &host, bool onlyWatches);

    [[nodiscard]] AnyClient &client() const { return *m_client; }
    [[nodiscard]] Driver &driver() { return m_driver; }
    [[nodiscard]] bool onlyWatches() const { return m_onlyWatches; }

    /// Those that are played here, and are still in.
    [[nodiscard]] QList<Seat> ownSeats() const;

    /// Whether anyone who is still in could learn from a hand that it shows.
    [[nodiscard]] bool hasSeveralPeople() const;

    /// Allowed at one of its own seats when that is due, or is its only one.
    bool sit(Seat seat);
    /// At its first seat that is due, or else at its only one; failing both, it stands.
    void sitAtTurn();
    void stand();

    /// Lends the seats that are played here to bots, or takes them back.
    void setAutoplay(bool isOn);

private:
    AnyHost &m_host;
    bool m_onlyWatches;
    std::unique_ptr<AnyClient> m_client;
    Driver m_driver;
    QList<Seat> m_lent;
};

} // namespace sobremesa
