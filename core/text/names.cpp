#include "core/text/names.h"

#include "core/text/error.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace sobremesa {
namespace {

struct Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
};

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
    if (!typed.isValidUtf16())
        throw Error(Names::tr("A name cannot hold control characters."));
    QString name = withoutStrayMarks(typed).normalized(QString::NormalizationForm_C).simplified();
    static const QRegularExpression control(R"(\p{Cc})");
    static const QRegularExpression visible(R"([^\p{Cf}\p{Z}])");
    if (name.contains(control))
        throw Error(Names::tr("A name cannot hold control characters."));
    if (!name.contains(visible))
        throw Error(Names::tr("A name cannot be empty."));
    if (name.toUcs4().size() > longestName)
        throw Error(Names::tr("A name can have %1 characters at most.").arg(longestName));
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

} // namespace sobremesa
