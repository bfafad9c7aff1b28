#pragma once

#include "core/match/books.h"
#include "ui/common/settings_writer.h"

#include <QObject>
#include <QSettings>

namespace sobremesa {

enum class Theme : std::uint8_t { System, Light, Dark, HighContrast };

/// What is remembered for this computer rather than for a player. The file is read once, at the
/// start, and after that nothing here waits for the disk.
class Preferences : public QObject, public Notebook
{
    Q_OBJECT

public:
    explicit Preferences(const QString &path);

    [[nodiscard]] QVariant value(const QString &key, const QVariant &otherwise = {}) const;
    void setValue(const QString &key, const QVariant &value);
    void setValues(const QVariantMap &values);

    [[nodiscard]] QString note(const QString &key) const override { return value(key).toString(); }
    void setNote(const QString &key, const QString &text) override { setValue(key, text); }

    [[nodiscard]] SettingsWriter &writer() { return m_writer; }
    /// What has yet to be written, but for where the window was left, which nobody would miss.
    [[nodiscard]] QVariantMap unsavedChoices() const;

    /// Who takes the first seat of every game, until that game is told otherwise.
    [[nodiscard]] PlayerId currentPlayer() const;
    void setCurrentPlayer(PlayerId player);

    /// The last choice for a seat: a PlayerBox's, or nothing.
    [[nodiscard]] QVariant seat(const QString &game, Seat seat) const;
    void setSeat(const QString &game, Seat seat, qint64 choice);

    /// How long an animation or a computer's pause lasts, from its usual length in milliseconds.
    [[nodiscard]] int paced(int milliseconds) const;
    /// 100 is the usual length, and 0 none at all.
    [[nodiscard]] int pacePercent() const;
    void setPacePercent(int percent);

    [[nodiscard]] Theme theme() const;
    void setTheme(Theme theme);

    /// From 100 to 200.
    [[nodiscard]] int textPercent() const;
    void setTextPercent(int percent);

    /// No shaking and no flashing.
    [[nodiscard]] bool reducedMotion() const;
    void setReducedMotion(bool reduced);

signals:
    void currentPlayerChanged();
    void changed(const QString &key);

private:
    QVariantMap m_values;
    SettingsWriter m_writer;
};

} // namespace sobremesa
