#include "ui/viuda/rule_sets.h"

#include "core/text/error.h"
#include "core/viuda/notation.h"

#include <QJsonDocument>

namespace sobremesa::viuda {
namespace {

constexpr auto setsKey = "viuda/rule_sets";

QString seatChipsKey(int seat)
{
    return QString("viuda/chips%1").arg(seat + 1);
}

} // namespace

Options RuleSets::forSeats(Options rules, int seats)
{
    rules.seats = seats;
    for (int seat = 0; seat < mostSeats; ++seat) {
        if (seat >= seats || rules.seatChips[seat] == rules.chips)
            rules.seatChips[seat] = 0;
    }
    return rules;
}

Options RuleSets::current() const
{
    Options rules;
    rules.chips = std::clamp(m_preferences.value("viuda/chips", rules.chips).toInt(), 1, mostChips);
    for (const Switch &rule : switches)
        rule.set(rules, m_preferences.value(QString("viuda/") + rule.key).toBool());
    rules.wildByPot = rules.wildByPot && rules.wilds;
    for (int seat = 0; seat < mostSeats; ++seat)
        rules.seatChips[seat] =
            std::clamp(m_preferences.value(seatChipsKey(seat)).toInt(), 0, mostChips);
    return forSeats(rules);
}

void RuleSets::setCurrent(const Options &rules)
{
    QVariantMap values{{"viuda/chips", rules.chips}};
    for (const Switch &rule : switches)
        values.insert(QString("viuda/") + rule.key, rule.isOn(rules));
    for (int seat = 0; seat < mostSeats; ++seat)
        values.insert(seatChipsKey(seat), rules.seatChips[seat]);
    m_preferences.setValues(values);
}

QJsonObject RuleSets::stored() const
{
    return QJsonDocument::fromJson(m_preferences.value(setsKey).toString().toUtf8()).object();
}

void RuleSets::store(const QJsonObject &sets)
{
    m_preferences.setValue(setsKey, QString(QJsonDocument(sets).toJson(QJsonDocument::Compact)));
}

QMap<QString, Options> RuleSets::saved() const
{
    const QJsonObject sets = stored();
    QMap<QString, Options> all;
    for (auto set = sets.begin(); set != sets.end(); ++set) {
        try {
            all.insert(set.key(), readSetup(set->toObject(), mostSeats));
        } catch (const Error &) {
            continue;
        }
    }
    return all;
}

void RuleSets::save(const QString &name, const Options &rules)
{
    QJsonObject sets = stored();
    if (name.isEmpty())
        throw Error(tr("They need a name."));
    if (!sets.contains(name) && sets.size() >= most)
        throw Error(tr("There is room for %1 sets of rules. Delete one first.").arg(most));
    sets.insert(name, toJson(forSeats(rules)));
    store(sets);
}

void RuleSets::remove(const QString &name)
{
    QJsonObject sets = stored();
    sets.remove(name);
    store(sets);
}

} // namespace sobremesa::viuda
