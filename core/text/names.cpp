#include "core/text/names.h"

#include "core/text/error.h"
#include "core/text/invisibles.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace sobremesa {
namespace {

struct Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
};

/// No amount of cleaning is tried on more, because normalising is quadratic.
constexpr qsizetype longestUncleaned = 1000;
/// Twice as many as a stack of Tibetan or Burmese has.
constexpr int mostMarksInARow = 12;

[[noreturn]] void refuseAsTooLong()
{
    throw Error(Names::tr("A name can have %1 characters at most.").arg(longestName));
}

QString spacedPlainly(const QString &text)
{
    QString spaced = text.simplified();
    if (spaced.size() > longestUncleaned)
        refuseAsTooLong();
    const auto isControl = [](QChar each) { return each.category() == QChar::Other_Control; };
    if (!spaced.isValidUtf16() || std::any_of(spaced.cbegin(), spaced.cend(), isControl))
        throw Error(Names::tr("A name cannot hold control characters."));
    return spaced;
}

/// It must have a character that passes the test, and not too many in all.
void requireLength(const QString &name, bool (*counts)(char32_t))
{
    const QList<uint> codes = name.toUcs4();
    if (std::none_of(codes.begin(), codes.end(), counts))
        throw Error(Names::tr("A name cannot be empty."));
    if (codes.size() > longestName)
        refuseAsTooLong();
}

void requireWritable(const QString &name)
{
    int marks = 0;
    for (const char32_t code : name.toUcs4()) {
        if (QChar::isNonCharacter(code)) {
            throw Error(Names::tr("A name cannot hold U+%1, which is not a character.")
                            .arg(QString::number(code, 16).toUpper()));
        }
        marks = QChar::isMark(code) ? marks + 1 : 0;
        if (marks > mostMarksInARow) {
            throw Error(Names::tr("A name can have %1 accents on one letter at most.")
                            .arg(mostMarksInARow));
        }
    }
}

bool takesRoom(char32_t code)
{
    return !QChar::isSpace(code) && QChar::category(code) != QChar::Other_Format;
}

QString withoutStrayMarks(QString text)
{
    // Zero-width spaces and soft hyphens come along with text pasted from the web.
    static const QRegularExpression stray(R"([\x{200B}\x{FEFF}\x{00AD}\x{2060}])");
    return text.remove(stray);
}

/// The marks, embeddings, overrides and isolates of Unicode's bidirectional algorithm.
bool steersDirection(QChar character)
{
    const char16_t code = character.unicode();
    return code == 0x061C || code == 0x200E || code == 0x200F ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

bool runsRightToLeft(char32_t code)
{
    const QChar::Direction direction = QChar::direction(code);
    return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN;
}

} // namespace

QString cleanName(const QString &typed)
{
    QString name = spacedPlainly(typed);
    // Each step can give the others more to do, and a clean name must stay as it is.
    for (QString before; name != before;) {
        before = name;
        name = withoutInvisibles(name).simplified();
        requireWritable(name);
        name = name.normalized(QString::NormalizationForm_C);
    }
    requireLength(name, [](char32_t code) { return takesRoom(code) && !QChar::isMark(code); });
    return name;
}

QString storedName(const QString &stored)
{
    QString name = withoutStrayMarks(spacedPlainly(stored))
                       .normalized(QString::NormalizationForm_C)
                       .simplified();
    requireLength(name, takesRoom);
    return name;
}

QString isolated(const QString &name)
{
    // A name stored before these were cleaned away may have them, and unbalanced.
    QString shown = name;
    shown.removeIf(steersDirection);
    const QList<uint> codes = shown.toUcs4();
    const bool leansOnTextBefore = !codes.isEmpty() && QChar::isMark(codes.first());
    if (!leansOnTextBefore && std::none_of(codes.begin(), codes.end(), runsRightToLeft))
        return shown;
    // QTextDocument takes a paragraph's direction from its first letter, even an isolated one.
    constexpr QChar leftToRightMark(0x200E);
    constexpr QChar firstStrongIsolate(0x2068);
    constexpr QChar popIsolate(0x2069);
    return QString(leftToRightMark) + firstStrongIsolate + shown + popIsolate;
}

QString nameKey(const QString &name)
{
    // Going through upper case first makes ß and SS one.
    return name.toUpper().toCaseFolded().normalized(QString::NormalizationForm_C).remove(u' ');
}

QString searchKey(const QString &text)
{
    static const QRegularExpression accents(R"(\p{Mn})");
    return nameKey(text.simplified()).normalized(QString::NormalizationForm_D).remove(accents);
}

Search::Search(const QString &typed)
{
    for (const QString &word :
         QString(typed).replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts))
        m_words << searchKey(word);
}

bool Search::finds(const QString &text) const
{
    const QString key = m_words.isEmpty() ? QString() : searchKey(text);
    return std::ranges::all_of(m_words, [&](const QString &word) { return key.contains(word); });
}

} // namespace sobremesa
