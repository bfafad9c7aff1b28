#pragma once

#include <QString>
#include <QVariantMap>

namespace sobremesa {

/// Which Spanish is spoken. The translation is Latin American, and has La Viuda's own names for the
/// hands; each other choice is a table of phrases over it.
struct alignas(2) Spanish {
    // In the settings. The first holds "america" or "spain", or nothing to follow the system.
    static constexpr auto regionKey = "spanish";
    static constexpr auto handsKey = "poker_hands";

    bool isOfSpain = false;
    bool hasPokerHands = false;

    static Spanish chosen(const QVariant &region, const QVariant &hands);
    /// By the first of these names, in order of preference, that is of Spanish in some country.
    static bool areOfSpain(const QStringList &localeNames);

    /// The context is that of a translation, or the name of a help page.
    [[nodiscard]] QString of(QString text, const QString &context) const;
    /// Qt's own catalogue is Spain's.
    [[nodiscard]] QString ofQt(const QString &text, const QString &context) const;

    bool operator==(const Spanish &) const = default;
};

} // namespace sobremesa
