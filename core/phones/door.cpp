#include "core/phones/door.h"

#include "core/match/evening.h"
#include "core/text/error.h"
#include "core/text/names.h"

#include <QRandomGenerator>

namespace sobremesa {
namespace {

constexpr auto recentKey = "phones/recent";
constexpr int codeLetters = 4;
constexpr int mostNamesOffered = 200;
/// A roster this small is a family's, and all of it counts as recent.
constexpr int familySize = 12;

} // namespace

QString Door::newCode()
{
    // With no vowels it spells nothing, and no two of these are easily mistaken.
    const QString letters = "BCDFGHJKLMNPQRSTVWXZ";
    QString made;
    while (made.size() < codeLetters)
        made += letters[QRandomGenerator::system()->bounded(letters.size())];
    return made;
}

QString Door::objectionTo(const QHostAddress &from, const QString &typedCode)
{
    constexpr int freeTries = 3;
    constexpr int longestWait = 60;
    constexpr int mostRemembered = 4096;
    const QDateTime now = m_books.clock.now();
    if (const Tries tries = m_tries.value(from);
        tries.notBefore.isValid() && now < tries.notBefore) {
        return tr("Too many wrong codes. Wait %n second(s).", nullptr,
                  static_cast<int>(now.secsTo(tries.notBefore)) + 1);
    }
    if (typedCode.toUpper().remove(u' ') == code)
        return {};
    if (m_tries.size() > mostRemembered)
        m_tries.removeIf([&](const auto &entry) { return entry.value().notBefore < now; });
    Tries &tries = m_tries[from];
    if (++tries.wrong >= freeTries)
        tries.notBefore =
            now.addSecs(std::min(2 << std::min(tries.wrong - freeTries, 8), longestWait));
    return tr("That is not the code on the big screen.");
}

Door::Answer Door::knock(const QHostAddress &from, const QString &typedCode,
                         const PhoneAction &action)
{
    Answer answer;
    if (!typedCode.isEmpty())
        answer.refusal = objectionTo(from, typedCode);
    if (answer.refusal.isEmpty() && !typedCode.isEmpty() && isLocked)
        answer.refusal = tr("The room is locked. Ask the host to open it.");
    if (typedCode.isEmpty() || !answer.refusal.isEmpty()) {
        answer.sheet.heading = tr("Join the table");
        answer.sheet.detail = tr("Type the four letters that are on the big screen.");
        answer.sheet.addField(tr("Room code"), {tr("Go in"), "code", true}, true);
        return answer;
    }
    answer.sheet = namesSheet();
    for (const Player &player : offeredPlayers()) {
        if (action.name == "player " + QString::number(player.id))
            answer.newcomer = player.seated();
    }
    try {
        if (action.name == "name")
            answer.newcomer = m_members.personNamed(action.value);
        else if (action.name == "guest")
            answer.newcomer = m_members.nextGuest();
        else if (action.name.startsWith("player") && !answer.newcomer)
            answer.refusal = tr("That name has just been taken.");
    } catch (const Error &error) {
        answer.refusal = error.message();
    }
    return answer;
}

Sheet Door::namesSheet() const
{
    Sheet sheet;
    sheet.heading = tr("Who are you?");
    QList<Sheet::Button> names;
    for (const Player &player : offeredPlayers())
        names.append({isolated(player.name), "player " + QString::number(player.id)});
    if (!names.isEmpty())
        sheet.addButtons(names);
    sheet.addField(names.isEmpty() ? tr("Your name") : tr("Or type your name"),
                   {tr("Join"), "name", true});
    sheet.addButtons({{tr("Play as a guest"), "guest"}});
    return sheet;
}

QList<PlayerId> Door::recent() const
{
    QList<PlayerId> ids;
    for (const QString &word : m_books.local.note(recentKey).split(u' ', Qt::SkipEmptyParts))
        ids.append(word.toLongLong());
    return ids;
}

void Door::noteRecent(const QList<PlayerId> &players) const
{
    QStringList words;
    for (const PlayerId id : players + recent())
        words << QString::number(id);
    words.removeDuplicates();
    words.removeAll(QString::number(noPlayer));
    m_books.local.setNote(recentKey, words.mid(0, Members::most).join(u' '));
}

QList<Player> Door::offeredPlayers() const
{
    if (offered == NamesOffered::None)
        return {};
    QList<Player> players = m_books.players.players();
    if (offered == NamesOffered::Recent && players.size() > familySize) {
        QList<PlayerId> ids = recent();
        for (const Evening::Row &row : Evening(m_books).rows())
            ids.append(row.player);
        players.removeIf([&](const Player &player) { return !ids.contains(player.id); });
    }
    players = players.mid(0, mostNamesOffered);
    players.removeIf(
        [this](const Player &one) { return m_members.whoIs(one.seated()) != nullptr; });
    return players;
}

} // namespace sobremesa
