#pragma once

#include "core/muertos/contest.h"
#include "ui/common/avatar.h"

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

private:
    struct Entry {
        Avatar avatar;
        contest::Progress progress;
        int place = 0; ///< None during a round.
    };

    [[nodiscard]] static QString wordsFor(const Entry &entry);
    void paintEntry(QPainter &painter, const QRectF &cell, const Entry &entry) const;

    QList<Entry> m_entries;
};

} // namespace sobremesa::muertos
