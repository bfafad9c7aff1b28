#pragma once

#include "core/match/player_book.h"
#include "ui/common/drawing.h"

#include <QCoreApplication>

namespace sobremesa {

struct Character;

/// A name as every sentence, list and chart has it: whole if it is of a usual width, or else cut.
QString shortened(const QString &name);

void paintPhone(QPainter &painter, const QRectF &rect);

/// How someone in a seat is shown: a name, and an emblem on a coloured disc.
class Avatar
{
    Q_DECLARE_TR_FUNCTIONS(Avatar)

public:
    /// A guest.
    Avatar();
    explicit Avatar(const Player &player);
    /// One of several, from 1.
    static Avatar guest(int number);
    /// With its own face, if the name is a Character's.
    static Avatar computer(const QString &name = {});

    /// Of each seat of a match. Several guests are numbered.
    static QList<Avatar> ofSeats(const QList<Participant> &seats, PlayerBook &players);

    /// For showing only: it is isolated().
    [[nodiscard]] const QString &name() const { return m_name; }
    [[nodiscard]] QString shortName() const { return shortened(m_name); }
    void paint(QPainter &painter, const QRectF &rect) const;
    [[nodiscard]] QIcon icon() const;

    static QStringList emblemNames();
    static QStringList colourNames();

private:
    QString m_name;
    int m_emblem;
    QColor m_colour;
    const Character *m_character = nullptr;
};

} // namespace sobremesa
