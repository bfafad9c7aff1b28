#pragma once

#include "core/viuda/view.h"

#include <QCoreApplication>

namespace sobremesa::viuda {

/// What a computer player says. It is made from one public event, and reads none of its cards, so
/// it cannot give a hand away.
struct Remark {
    Q_DECLARE_TR_FUNCTIONS(Remark)

public:
    /// `count` is any number that grows with the match: it varies the words, and keeps most
    /// moments quiet.
    static std::optional<Remark> on(const Event &event, const QList<Participant> &seats, int count);

    Seat seat;
    QString text;
};

} // namespace sobremesa::viuda
