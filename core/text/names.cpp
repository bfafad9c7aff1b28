#include "core/text/names.h"

#include "core/text/error.h"

#include <QCoreApplication>
#include <QRegularExpression>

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
