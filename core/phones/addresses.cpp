#include "core/phones/addresses.h"

#include <QNetworkInterface>
#include <QRegularExpression>

namespace sobremesa {
namespace {

/// The lower, the likelier.
int rankOf(const NetworkAddress &one)
{
    static const QRegularExpression virtualAdapter(
        "^(docker|br-|virbr|veth|vbox|vmnet|tun|tap|wg|zt|tailscale)|virtual|vmware|vpn",
        QRegularExpression::CaseInsensitiveOption);
    const auto isIn = [&](const char *subnet) {
        return one.address.isInSubnet(QHostAddress::parseSubnet(subnet));
    };
    const bool isPrivate = isIn("192.168.0.0/16") || isIn("10.0.0.0/8") || isIn("172.16.0.0/12");
    return (one.adapter.contains(virtualAdapter) || one.address.isLinkLocal() ? 8 : 0) +
           (isPrivate ? 0 : 4) + (one.isWireless ? 0 : 2) + (isIn("192.168.0.0/16") ? 0 : 1);
}

} // namespace

QList<QHostAddress> likeliestFirst(QList<NetworkAddress> found)
{
    std::ranges::stable_sort(found, {}, rankOf);
    QList<QHostAddress> addresses;
    for (const NetworkAddress &one : std::as_const(found))
        addresses.append(one.address);
    return addresses;
}

QList<QHostAddress> addressesForPhones()
{
    QList<NetworkAddress> found;
    for (const QNetworkInterface &adapter : QNetworkInterface::allInterfaces()) {
        if (!adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry &entry : adapter.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                found.append({entry.ip(), adapter.humanReadableName(),
                              adapter.type() == QNetworkInterface::Wifi});
        }
    }
    return likeliestFirst(found);
}

} // namespace sobremesa
