#include "ui/common/preferences.h"

#include "core/text/settings_file.h"

namespace sobremesa {
namespace {

constexpr std::array themeIds{"system", "light", "dark", "contrast"};

QString seatKey(const QString &game, Seat seat)
{
    return QString("%1/seat%2").arg(game).arg(seat.number());
}

} // namespace

Preferences::Preferences(const QString &path) : m_values(readSettingsFile(path)), m_writer(path) {}

QVariant Preferences::value(const QString &key, const QVariant &otherwise) const
{
    return m_values.value(key, otherwise);
}

void Preferences::setValue(const QString &key, const QVariant &value)
{
    if (m_values.value(key) == value)
        return;
    if (value.isValid())
        m_values[key] = value;
    else
        m_values.remove(key);
    m_writer.change(key, value);
    emit changed(key);
}

void Preferences::setValues(const QVariantMap &values)
{
    for (auto one = values.begin(); one != values.end(); ++one)
        setValue(one.key(), *one);
    if (values.contains("player"))
        emit currentPlayerChanged();
}

QVariantMap Preferences::unsavedChoices() const
{
    QVariantMap choices = m_writer.unsaved();
    choices.remove("window");
    choices.remove("tab");
    return choices;
}

PlayerId Preferences::currentPlayer() const
{
    return value("player").toLongLong();
}

void Preferences::setCurrentPlayer(PlayerId player)
{
    for (const QString &key : m_values.keys()) {
        if (key == seatKey(key.section(u'/', 0, 0), Seat{}))
            setValue(key, {});
    }
    setValue("player", player);
    emit currentPlayerChanged();
}

QVariant Preferences::seat(const QString &game, Seat seat) const
{
    return value(seatKey(game, seat), seat == Seat{} ? currentPlayer() : QVariant());
}

void Preferences::setSeat(const QString &game, Seat seat, qint64 choice)
{
    setValue(seatKey(game, seat), choice);
}

int Preferences::paced(int milliseconds) const
{
    return milliseconds * pacePercent() / 100;
}

int Preferences::pacePercent() const
{
    return std::clamp(value("pace", 100).toInt(), 0, 400);
}

void Preferences::setPacePercent(int percent)
{
    setValue("pace", percent);
}

Theme Preferences::theme() const
{
    const QStringList ids(themeIds.begin(), themeIds.end());
    return static_cast<Theme>(std::max<qsizetype>(ids.indexOf(value("theme").toString()), 0));
}

void Preferences::setTheme(Theme theme)
{
    setValue("theme", themeIds[static_cast<int>(theme)]);
}

int Preferences::textPercent() const
{
    return std::clamp(value("text_size").toInt(), 100, 200);
}

void Preferences::setTextPercent(int percent)
{
    setValue("text_size", percent);
}

bool Preferences::reducedMotion() const
{
    return value("reduced_motion").toBool();
}

void Preferences::setReducedMotion(bool reduced)
{
    setValue("reduced_motion", reduced);
}

} // namespace sobremesa
