#include "core/text/phrase_table.h"

namespace sobremesa {
namespace {

QString withCapital(const QString &phrase)
{
    return phrase.left(1).toUpper() + phrase.mid(1);
}

} // namespace

PhraseTable::PhraseTable(const QString &rules)
{
    QStringList contexts;
    for (const QString &written : rules.split(u'\n')) {
        const QString line = written.trimmed();
        const QStringList sides = line.split(" = ");
        if (line.startsWith(u'['))
            contexts = line.mid(1).chopped(1).split(u' ', Qt::SkipEmptyParts);
        if (line.startsWith(u'#') || sides.size() != 2)
            continue;
        m_rules[sides[0]] = {sides[1], contexts};
        if (!sides[0].front().isLower())
            continue;
        for (const auto &[from, to] : {std::pair(withCapital(sides[0]), withCapital(sides[1])),
                                       std::pair(sides[0].toUpper(), sides[1].toUpper())}) {
            if (!m_rules.contains(from))
                m_rules[from] = {to, contexts};
        }
    }
    QStringList phrases = m_rules.keys();
    std::ranges::sort(phrases, std::greater(), &QString::size);
    for (QString &phrase : phrases)
        phrase = QRegularExpression::escape(phrase);
    m_any.setPattern(R"((?<![\p{L}\p{N}])(?:)" + phrases.join(u'|') + R"()(?![\p{L}\p{N}]))");
}

QString PhraseTable::applied(const QString &text, const QString &context) const
{
    QString changed;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : m_any.globalMatch(text)) {
        const auto rule = m_rules.find(match.captured());
        if (rule == m_rules.end() ||
            !(rule->contexts.isEmpty() || rule->contexts.contains(context)))
            continue;
        changed += text.mid(copied, match.capturedStart() - copied) + rule->to;
        copied = match.capturedEnd();
    }
    return copied == 0 ? text : changed + text.mid(copied);
}

} // namespace sobremesa
