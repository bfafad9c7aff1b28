#pragma once

#include "core/match/seat.h"
#include "core/phones/sheet.h"

#include <functional>
#include <optional>

namespace sobremesa {

/// A text that is worded later, in the language of whoever is to read it.
using Phrase = std::function<QString()>;

/// The match that a room's phones are playing, as the room and its lobby see it.
class PhoneTable
{
public:
    /// Who plays a seat: a member's id, or one of these.
    static constexpr int atScreen = 0;
    static constexpr int byComputer = -1;

    struct Place {
        QString name;
        int player = atScreen;
    };

    PhoneTable() = default;
    virtual ~PhoneTable() = default;
    Q_DISABLE_COPY_MOVE(PhoneTable)

    /// Nothing for a member who has no seat.
    [[nodiscard]] virtual std::optional<Sheet> sheetFor(int member) = 0;
    /// Why it was refused, or nothing.
    virtual Phrase act(int member, const PhoneAction &action) = 0;
    /// A PNG, or nothing for a name that the game does not have.
    [[nodiscard]] virtual QByteArray art(const QString &name) = 0;

    /// None once the match is over.
    [[nodiscard]] virtual QList<Place> places() const = 0;
    /// Of the seats that are waiting for a phone which is out of touch.
    [[nodiscard]] virtual QStringList absentNames() const = 0;
    virtual void hand(Seat seat, int player) = 0;
};

} // namespace sobremesa
