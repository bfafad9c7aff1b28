#include "ui/common/avatar.h"

#include "core/text/names.h"
#include "ui/common/characters.h"
#include "ui/common/theme.h"

#include <QGuiApplication>

namespace sobremesa {
namespace {

struct Emblem {
    const char *body;
    const char *cutOut = "";
};

constexpr int guestEmblem = Player::avatarCount;
constexpr int computerEmblem = Player::avatarCount + 1;

constexpr std::array<Emblem, Player::avatarCount + 2> emblems{{
    {"O50 50 16 M50 14 L57 29 L43 29 Z M50 86 L43 71 L57 71 Z M14 50 L29 43 L29 57 Z M86 50 L71 57 "
     "L71 43 Z M25 25 L40 30 L30 40 Z M75 25 L70 40 L60 30 Z M75 75 L60 70 L70 60 Z M25 75 L30 60 "
     "L40 70 Z"},
    {"M24 20 L42 33 Q50 31 58 33 L76 20 L77 50 C82 86 18 86 23 50 Z",
     "O38 52 4 O62 52 4 M45 61 L55 61 L50 68 Z"},
    {"M50 16 L59 39 L84 40 L64 56 L71 80 L50 66 L29 80 L36 56 L16 40 L41 39 Z"},
    {"M16 50 C30 24 56 26 68 45 L84 32 L80 50 L84 68 L68 55 C56 74 30 76 16 50 Z",
     "O32 46 4 M44 36 Q54 50 44 64 Q48 50 44 36 Z"},
    {"O50 31 13 O68 44 13 O61 66 13 O39 66 13 O32 44 13 O50 50 14", "O50 50 8"},
    {"M55 18 C10 18 10 82 55 82 Q70 81 79 68 C42 76 32 34 55 18 Z M66 32 L69 40 L77 43 L69 46 L66 54 "
     "L63 46 L55 43 L63 40 Z"},
    {"R42 18 16 64 8 M22 38 Q27 31 33 38 L33 49 Q33 53 44 53 L44 63 Q22 64 22 50 Z M78 30 L78 42 "
     "Q78 56 56 55 L56 45 Q67 45 67 41 L67 30 Q73 23 78 30 Z"},
    {"M14 40 L27 35 C32 20 50 24 52 40 L84 36 C80 62 66 76 48 76 C32 76 24 62 26 44 Z",
     "O37 36 3 M42 52 L68 47 Q58 70 42 52 Z"},
    {"M50 80 C8 52 18 22 37 25 Q46 27 50 37 Q54 27 63 25 C82 22 92 52 50 80 Z"},
    {"M48 48 C36 16 10 24 22 46 Q26 53 35 53 C16 66 36 90 48 60 Z M52 48 C64 16 90 24 78 46 Q74 53 "
     "65 53 C84 66 64 90 52 60 Z R47 36 6 34 3",
     "O31 39 4 O69 39 4"},
    {"M58 14 L26 55 L46 55 L41 86 L74 43 L54 43 Z"},
    {"M27 73 C14 36 44 22 78 22 C78 56 64 86 27 73 Z", "M24 74 L62 38 L30 77 Z"},
    {"O50 37 15 M22 76 C24 48 76 48 78 76 Q50 90 22 76 Z"},
    {"R24 32 52 42 10 R48 20 4 14 0 O50 19 5 R17 45 8 16 3 R75 45 8 16 3",
     "O39 49 6 O61 49 6 R38 62 24 5 2"},
}};

constexpr std::array<QColor, Player::colourCount> discColours{
    paint::clay, paint::teal, paint::plum, QColor(0x9A, 0x6A, 0x00),
    paint::blue, paint::rose, paint::leaf, paint::wood};

} // namespace

QString shortened(const QString &name)
{
    constexpr int widestInLines = 9;
    const QFontMetrics metrics(QGuiApplication::font());
    const QString cut = metrics.elidedText(name, Qt::ElideRight, widestInLines * metrics.height());
    return cut == name ? name : isolated(cut);
}

void paintPhone(QPainter &painter, const QRectF &rect)
{
    const Sketch sketch(painter, rect);
    sketch.fill("R22 2 56 96 12", paint::teal);
    sketch.fill("R29 13 42 66 4 O50 88 4", paint::paper);
}

Avatar::Avatar() : m_name(tr("Guest")), m_emblem(guestEmblem), m_colour(0x80, 0x6E, 0x5C) {}

Avatar::Avatar(const Player &player)
    : m_name(isolated(player.name)),
      m_emblem(std::clamp(player.avatar, 0, Player::avatarCount - 1)),
      m_colour(discColours[std::clamp(player.colour, 0, Player::colourCount - 1)])
{}

Avatar Avatar::guest(int number)
{
    Avatar avatar;
    avatar.m_name = tr("Guest %1").arg(number);
    return avatar;
}

Avatar Avatar::computer(const QString &name)
{
    Avatar avatar;
    avatar.m_name = name.isEmpty() ? tr("Computer") : isolated(name);
    avatar.m_emblem = computerEmblem;
    avatar.m_character = Character::named(name);
    avatar.m_colour = QColor(0x4A, 0x5A, 0x68);
    return avatar;
}

QList<Avatar> Avatar::ofSeats(const QList<Participant> &seats, PlayerBook &players)
{
    const auto guests = std::ranges::count(seats, Participant::Kind::Guest, &Participant::kind);
    int numbered = 0;
    QList<Avatar> avatars;
    for (const Participant &seat : seats) {
        if (seat.isComputer()) {
            avatars.append(computer(seat.name));
        } else if (const auto player = players.player(seat.player)) {
            avatars.append(Avatar(*player));
        } else if (!seat.name.isEmpty()) {
            avatars.emplace_back().m_name = isolated(seat.name);
        } else {
            avatars.append(guests > 1 ? guest(++numbered) : Avatar());
        }
    }
    return avatars;
}

void Avatar::paint(QPainter &painter, const QRectF &rect) const
{
    if (m_character != nullptr) {
        m_character->paint(painter, rect);
        return;
    }
    const Sketch sketch(painter, rect);
    sketch.fill("O50 50 49", m_colour);
    sketch.fill(emblems[m_emblem].body, paint::paper);
    sketch.fill(emblems[m_emblem].cutOut, m_colour);
}

QIcon Avatar::icon() const
{
    return drawnIcon([*this](QPainter &painter, const QRectF &rect) { paint(painter, rect); });
}

QStringList Avatar::emblemNames()
{
    return {tr("Sun"),    tr("Cat"),  tr("Star"),  tr("Fish"),      tr("Flower"),    tr("Moon"),
            tr("Cactus"), tr("Bird"), tr("Heart"), tr("Butterfly"), tr("Lightning"), tr("Leaf")};
}

QStringList Avatar::colourNames()
{
    return {tr("Clay"), tr("Teal"), tr("Plum"),  tr("Ochre"),
            tr("Blue"), tr("Pink"), tr("Green"), tr("Brown")};
}

} // namespace sobremesa
