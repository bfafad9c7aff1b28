#pragma once

#include <QHostAddress>

namespace sobremesa {

struct NetworkAddress {
    QHostAddress address;
    QString adapter;
    bool isWireless = false;
};

/// This computer's IPv4 addresses that a phone might reach, the likeliest first.
QList<QHostAddress> addressesForPhones();
QList<QHostAddress> likeliestFirst(QList<NetworkAddress> found);

} // namespace sobremesa
