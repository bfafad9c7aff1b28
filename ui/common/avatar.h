#pragma once

#include "core/match/player_book.h"
#include "ui/common/drawing.h"

#include <QCoreApplication>

namespace sobremesa {

/// How someone in a seat is shown: a name, and an emblem on a coloured disc.
class Avatar
{
    Q_DECLARE_TR_FUNCTIONS(Avatar)

public:
    /// A guest.
    Avatar();
    explicit Avatar(const Player &player);
    static Avatar computer(const QString &name = {});

    /// Of each seat of a match. Several guests are numbered.
    static QList<Avatar> ofSeats(const QList<Participant> &seats, PlayerBook &players);

    /// For showing only: it is isolated().
    [[nodiscard]] const QString &name() const { return m_name; }
    void paint(QPainter &painter, const QRectF &rect) const;
    [[nodiscard]] QIcon icon() const;

    static QStringList emblemNames();
    static QStringList colourNames();

private:
    QString m_name;
    int m_emblem;
    QColor m_colour;
};

} // namespace sobremesa
