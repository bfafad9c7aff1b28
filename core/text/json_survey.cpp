#include "core/text/json_survey.h"

#include "core/text/error.h"

#include <algorithm>

namespace sobremesa {
namespace {

constexpr qsizetype codeDigits = 4;

bool isJsonSpace(QChar character)
{
    return character == u' ' || character == u'\n' || character == u'\t' || character == u'\r';
}

bool isPartOfWord(QChar character)
{
    return character.isLetterOrNumber() || character == u'-' || character == u'+' ||
           character == u'.';
}

bool isHexDigit(QChar character)
{
    return QStringView(u"0123456789abcdefABCDEF").contains(character);
}

/// As Qt reads them: an escape that means nothing stands for its own letter.
QStringView withoutEscapes(QStringView written, QString &plain)
{
    if (std::find(written.begin(), written.end(), u'\\') == written.end())
        return written;
    plain.resize(0);
    for (qsizetype i = 0; i < written.size(); ++i) {
        if (written[i] != u'\\') {
            plain += written[i];
        } else if (written[++i] == u'u') {
            plain += QChar(written.sliced(i + 1, codeDigits).toUShort(nullptr, 16));
            i += codeDigits;
        } else {
            const qsizetype control = QStringView(u"bfnrt").indexOf(written[i]);
            plain += control < 0 ? written[i] : QStringView(u"\b\f\n\r\t")[control];
        }
    }
    return plain;
}

} // namespace

JsonSurvey::Span JsonSurvey::check(QStringView longList)
{
    if (m_text.trimmed().isEmpty())
        throw Error(tr("The file is empty."));
    if (peek() != u'{')
        throw Error(tr("The file is not a JSON object."));
    m_longKey = longList;
    takeValue(0);
    m_position =
        std::find_if_not(m_text.begin() + m_position, m_text.end(), isJsonSpace) - m_text.begin();
    if (m_position < m_text.size())
        fail(tr("there is more after the last “}”."));
    if (m_cost.values - m_longCost.values > mostValues)
        throw Error(tr("The file has more values than the limit of %L1.").arg(mostValues));
    if (m_cost.characters - m_longCost.characters > mostCharacters) {
        throw Error(
            tr("The file has more text than the limit of %L1 characters.").arg(mostCharacters));
    }
    return m_longList;
}

void JsonSurvey::forEachText(Span items, const std::function<void(QStringView)> &use)
{
    m_position = items.first;
    QString plain;
    for (bool more = peek() != u']'; more; more = hasMore(u']')) {
        if (peek() == u'"') {
            use(withoutEscapes(takeText(), plain));
        } else {
            use({});
            takeValue(2);
        }
    }
}

QChar JsonSurvey::peek()
{
    while (m_position < m_text.size() && isJsonSpace(m_text[m_position]))
        ++m_position;
    if (m_position == m_text.size())
        throw Error(tr("The file is cut short."));
    return m_text[m_position];
}

bool JsonSurvey::hasMore(QChar closer)
{
    const QChar next = peek();
    if (next != u',' && next != closer)
        fail(tr("a comma or “%1” is missing.").arg(closer));
    const qsizetype place = m_position++;
    if (next == u',' && peek() == closer) {
        m_position = place;
        fail(tr("there must be no comma before “%1”.").arg(closer));
    }
    return next == u',';
}

void JsonSurvey::takeValue(int depth)
{
    ++m_cost.values;
    const QChar first = peek();
    if (first == u'"')
        takeText();
    else if (first != u'[' && first != u'{')
        takeWord();
    else if (depth == deepest)
        fail(tr("lists and objects are nested deeper than the limit of %1.").arg(deepest));
    else if (++m_position; peek() == (first == u'[' ? u']' : u'}'))
        ++m_position;
    else if (first == u'[')
        takeList(depth + 1);
    else
        takeObject(depth + 1);
}

void JsonSurvey::takeList(int depth)
{
    do
        takeValue(depth);
    while (hasMore(u']'));
}

void JsonSurvey::takeObject(int depth)
{
    QString plain;
    do {
        if (peek() != u'"')
            fail(tr("a key in double quotation marks is missing."));
        const QStringView key = takeText();
        if (peek() != u':')
            fail(tr("a colon is missing."));
        ++m_position;
        const bool isList = peek() == u'[';
        const qsizetype inside = m_position + 1;
        const Cost before = m_cost;
        takeValue(depth);
        // Of keys that are repeated, the last one counts.
        if (depth == 1 && !m_longKey.isEmpty() && withoutEscapes(key, plain) == m_longKey) {
            m_longList = isList ? Span{inside, m_position - 1 - inside} : Span{};
            m_longCost =
                isList ? Cost{m_cost.values - before.values, m_cost.characters - before.characters}
                       : Cost{};
        }
    } while (hasMore(u'}'));
}

QStringView JsonSurvey::takeText()
{
    const qsizetype first = ++m_position;
    for (; m_position < m_text.size() && m_text[m_position] != u'"'; ++m_position) {
        if (m_text[m_position] != u'\\')
            continue;
        const QStringView escape = m_text.mid(m_position + 1, 1 + codeDigits);
        if (escape.startsWith(u'u') && !std::all_of(escape.begin() + 1, escape.end(), isHexDigit))
            fail(tr("“\\u” must be followed by four hexadecimal digits."));
        ++m_position;
    }
    if (m_position >= m_text.size())
        throw Error(tr("The file is cut short."));
    m_cost.characters += m_position - first;
    return m_text.sliced(first, m_position++ - first);
}

void JsonSurvey::takeWord()
{
    const QStringView rest = m_text.sliced(m_position);
    const QStringView word(rest.begin(), std::find_if_not(rest.begin(), rest.end(), isPartOfWord));
    if (word.size() == rest.size())
        throw Error(tr("The file is cut short."));
    if (word.isEmpty() && QStringView(u",]}").contains(rest.front()))
        fail(tr("a value is missing."));
    // Whether it is a number in every detail is left to Qt.
    const bool isNumeric = !word.isEmpty() && !word.front().isLetter();
    if (!isNumeric && word != u"true" && word != u"false" && word != u"null")
        failAt(m_position);
    m_cost.characters += word.size();
    m_position += word.size();
}

void JsonSurvey::failAt(qsizetype position)
{
    constexpr qsizetype enoughForExcerpt = 100;
    m_position = std::min(position, m_text.size() - 1);
    while (m_position > 0 && isPartOfWord(m_text[m_position - 1]))
        --m_position;
    const QStringView rest = m_text.mid(m_position, enoughForExcerpt);
    const QStringView word(rest.begin(),
                           std::find_if_not(rest.begin() + 1, rest.end(), isPartOfWord));
    fail(tr("“%1” is not a value. Text goes in double quotation marks.")
             .arg(excerpt(word.toString())));
}

void JsonSurvey::fail(const QString &cause) const
{
    const QStringView before = m_text.first(m_position);
    const QStringView inLine = before.sliced(before.lastIndexOf(u'\n') + 1);
    const auto column = 1 + std::count_if(inLine.begin(), inLine.end(),
                                          [](QChar c) { return !c.isLowSurrogate(); });
    throw Error(tr("The JSON goes wrong at line %1, column %2: %3")
                    .arg(QString::number(1 + std::count(before.begin(), before.end(), u'\n')),
                         QString::number(column), cause));
}

} // namespace sobremesa
