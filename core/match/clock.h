#pragma once

#include <QDateTime>
#include <QTimer>

#include <optional>

namespace sobremesa {

/// The date and time, for all that depends on them. Rules have no clock.
class Clock : public QObject
{
    Q_OBJECT

public:
    Clock();

    [[nodiscard]] QDateTime now() const;
    [[nodiscard]] QDate today() const { return now().date(); }

    /// For tests. It runs on from there.
    void setNow(const QDateTime &now);

signals:
    void dayChanged();

private:
    void look();

    qint64 m_offset = 0; ///< In milliseconds, from the system's.
    QDate m_day;
    QTimer m_timer{this};
};

} // namespace sobremesa
