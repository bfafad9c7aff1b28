#pragma once

#include "core/match/player_book.h"

namespace sobremesa {

/// What adding one name to the roster comes to.
struct Enrolment {
    enum class Kind : std::uint8_t {
        New,
        Namesake, ///< New, though someone in another group has the name.
        Joins,    ///< Is there already, and joins the group or comes out of the archive.
        There,
    };
    struct Terms {
        QString group; ///< As it is or will be stored; or none.
        bool namesakesAreTheSame = false;
    };

    Kind kind = Kind::New;
    Player player; ///< As they will be.
    Player before; ///< As they were; or for a namesake, the other.

    [[nodiscard]] bool isNew() const { return kind == Kind::New || kind == Kind::Namesake; }

    /// For clean names that are all different. It changes nothing.
    static QList<Enrolment> plan(const QList<Player> &everyone, const QStringList &names,
                                 const Terms &terms);
};

/// The player in one group more.
Player withGroup(Player player, const QString &group);

} // namespace sobremesa
