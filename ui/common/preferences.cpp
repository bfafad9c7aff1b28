#include "ui/common/preferences.h"

namespace sobremesa {
namespace {

constexpr std::array themeIds{"system", "light", "dark"};

QString seatKey(const QString &game, Seat seat)
{
    return QString("%1/seat%2").arg(game).arg(seat.number());
}

} // namespace

Preferences::Preferences(const QString &path) : m_settings(path, QSettings::IniFormat) {}

QVariant Preferences::value(const QString &key, const QVariant &otherwise) const
{
    return m_settings.value(key, otherwise);
}

void Preferences::setValue(const QString &key, const QVariant &value)
{
    if (m_settings.value(key) == value)
        return;
    m_settings.setValue(key, value);
    emit changed(key);
}

PlayerId Preferences::currentPlayer() const
{
    return value("player").toLongLong();
}

void Preferences::setCurrentPlayer(PlayerId player)
{
    for (const QString &game : m_settings.childGroups())
        m_settings.remove(seatKey(game, Seat{}));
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

bool Preferences::reducedMotion() const
{
    return value("reduced_motion").toBool();
}

void Preferences::setReducedMotion(bool reduced)
{
    setValue("reduced_motion", reduced);
}

} // namespace sobremesa
