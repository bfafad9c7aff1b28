#pragma once

#include "core/muertos/contest.h"
#include "ui/common/avatar.h"

#include <QBasicTimer>
#include <QLabel>

namespace sobremesa::muertos {

/// Everyone's lives in a round, or the standings after one, as large as the room allows.
class ContestBoard : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

    void showContest(const contest::View &view, const QList<Avatar> &avatars, bool onlyLeaders);

protected:
    void paintEvent(QPaintEvent *event) override;
    void timerEvent(QTimerEvent *event) override;

private:
    struct Entry {
        Avatar avatar;
        contest::Progress progress;
        int place = 0; ///< None during a round.
    };

    [[nodiscard]] static QString wordsFor(const Entry &entry);
    [[nodiscard]] QList<QRectF> cells() const;
    void paintEntry(QPainter &painter, const QRectF &cell, const Entry &entry) const;

    QList<Entry> m_entries;
    QStringList m_lines; ///< Each entry in words.
    QList<int> m_stale;
    QBasicTimer m_touchingUp;
};

} // namespace sobremesa::muertos
