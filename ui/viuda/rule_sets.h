#pragma once

#include "core/viuda/view.h"
#include "ui/common/preferences.h"

#include <QCoreApplication>

namespace sobremesa::viuda {

/// The house rules that the settings keep: those last chosen, and those saved under a name. Each
/// is for the largest table, since the number of seats is chosen apart.
class RuleSets
{
    Q_DECLARE_TR_FUNCTIONS(RuleSets)

public:
    static constexpr int most = 50;
    static constexpr int longestName = 40;

    explicit RuleSets(Preferences &preferences) : m_preferences(preferences) {}

    static Options forSeats(Options rules, int seats = mostSeats);

    [[nodiscard]] Options current() const;
    void setCurrent(const Options &rules);

    /// One that cannot be read is left out, and left alone.
    [[nodiscard]] QMap<QString, Options> saved() const;
    /// In place of any of that name. Throws Error.
    void save(const QString &name, const Options &rules);
    void remove(const QString &name);

private:
    [[nodiscard]] QJsonObject stored() const;
    void store(const QJsonObject &sets);

    Preferences &m_preferences;
};

} // namespace sobremesa::viuda
